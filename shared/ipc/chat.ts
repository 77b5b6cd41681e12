import { CHAT_HISTORY_LINES, CHAT_HISTORY_LINES_A_CHANNEL } from './limits.ts';

/** Where players talk to many at once, each with the name that its lines begin with. */
export const GROUP_NAMES = {
  fellowship: 'Fellowship',
  allegiance: 'Allegiance',
  patron: 'Patron',
  vassals: 'Vassals',
  'co-vassals': 'Co-vassals',
  monarch: 'Monarch',
  general: 'General',
  trade: 'Trade',
  lfg: 'LFG',
  roleplay: 'Roleplay',
  society: 'Society',
  olthoi: 'Olthoi',
} as const;

export type Group = keyof typeof GROUP_NAMES;

/** Decides a line's colour, and the tabs that show it. */
export type Channel =
  | 'speech'
  | 'tell'
  | 'emote'
  | Group
  /** Any other channel, such as those of a server's staff. */
  | 'group'
  | 'system'
  /** To the whole server. */
  | 'announcement'
  /** What a server wants shown in a box of its own. */
  | 'notice'
  | 'problem'
  /** Deaths, and whatever else in a fight is neither of the next two. */
  | 'combat'
  /** The player's own blows and shots. */
  | 'attack'
  /** Those aimed at the player. */
  | 'defence'
  | 'magic'
  /** The words that a caster speaks. */
  | 'incantation'
  | 'advancement'
  | 'appraisal'
  | 'recall'
  /** Crafting and salvaging. */
  | 'craft';

export interface ChatLine {
  readonly channel: Channel;
  /** The whole line as it is shown. Plain text, whatever it looks like. */
  readonly text: string;
  /** A player to whom a click starts a tell, and where their name is in `text`. */
  readonly speaker?: { readonly name: string; readonly from: number; readonly to: number };
  /** Who said it aloud, and their words alone. */
  readonly speech?: { readonly guid: number; readonly words: string };
  /** By the wall clock. It is added on the way to a page. */
  readonly heardAtMs?: number;
  /** The entity that it explains. The page adds what only the scene knows. */
  readonly explains?: number;
}

/** Those that the chat box keeps. */
export function keptOf<Line extends ChatLine>(lines: readonly Line[]): Line[] {
  const counts = new Map<Channel, number>();
  const isKept = ({ channel }: Line, age: number) => {
    const count = (counts.get(channel) ?? 0) + 1;
    counts.set(channel, count);
    return age < CHAT_HISTORY_LINES || count <= CHAT_HISTORY_LINES_A_CHANNEL;
  };
  return lines.toReversed().filter(isKept).reverse();
}

/** Slash commands that the chat box carries out itself, with what each does. */
export const WINDOW_VERBS = {
  clear: 'Empties the chat box.',
  timestamps: 'Shows or hides the time of each line.',
  lockui: 'Locks or unlocks the panels.',
  day: 'Keeps the sky at noon, or lets it turn again.',
} as const;

export interface TypedLine {
  /** In lower case. */
  readonly verb: string;
  readonly rest: string;
}

/** Plain words are for `say`, and those after a colon or semicolon are for `emote`. */
export function splitLine(typed: string): TypedLine {
  const line = typed.trim();
  if (/^[:;]/.test(line)) return { verb: 'emote', rest: line.slice(1).trim() };
  const [, verb = 'say', rest = line] = /^[/@](\S+)\s*(.*)$/s.exec(line) ?? [];
  return { verb: verb.toLowerCase(), rest };
}
