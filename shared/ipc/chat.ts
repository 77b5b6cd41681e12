export interface ChatLine {
  readonly channel: 'speech' | 'tell' | 'emote' | 'group' | 'system' | 'problem';
  /** The whole line as it is shown. Plain text, whatever it looks like. */
  readonly text: string;
  /** Who said it aloud, and their words alone. */
  readonly speech?: { readonly guid: number; readonly words: string };
  /** The entity that it explains. The page adds what only the scene knows. */
  readonly explains?: number;
}
