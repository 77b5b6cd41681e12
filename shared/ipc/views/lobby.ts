export interface CharacterEntry {
  readonly guid: number;
  readonly name: string;
  /** It waits to be deleted, and can't be played. */
  readonly deleting: boolean;
}

export interface LobbyScreen {
  readonly kind: 'characters';
  readonly server: string;
  readonly characters: readonly CharacterEntry[];
  readonly slots: number;
  readonly canCreate: boolean;
  /** What the server has been asked and has yet to answer, such as `Deleting Ann`. */
  readonly awaited?: string;
  readonly problem?: string;
}
