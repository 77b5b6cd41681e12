// What the interface shows. Main sends a view whole whenever it changes.

export interface CharacterEntry {
  readonly guid: number;
  readonly name: string;
  /** It waits to be deleted, and can't be played. */
  readonly deleting: boolean;
}

export type TransitState = 'tunnel' | 'off';

export type Screen =
  | { readonly kind: 'launcher'; readonly problem?: string }
  | { readonly kind: 'waiting'; readonly label: string; readonly fraction?: number }
  | {
      readonly kind: 'characters';
      readonly server: string;
      readonly characters: readonly CharacterEntry[];
      readonly canCreate: boolean;
      readonly problem?: string;
    }
  | {
      readonly kind: 'world';
      readonly player: number;
      readonly transit: TransitState;
      readonly loggingOut: boolean;
    }
  | { readonly kind: 'dropped'; readonly problem: string };

/** A stay's chat and receipts end with it. */
export function leavesWorld(before: Screen, next: Screen | undefined): boolean {
  return before.kind === 'world' && next !== undefined && next.kind !== 'world';
}

/** What the login form starts with. It never holds a password. */
export interface LoginDefaults {
  readonly server: string;
  readonly account: string;
  readonly datDir: string;
}

export interface Whereabouts {
  readonly name: string;
  /** Such as `42.1N, 33.6E`. There are none indoors. */
  readonly coordinates: string | undefined;
  readonly headingDeg: number;
}

export interface Views {
  readonly screen: Screen;
  readonly login: LoginDefaults;
  /** The view window, nearest first. */
  readonly landblocks: readonly number[];
  readonly whereabouts: Whereabouts | null;
  /** From 0 to 1 while a jump is being charged. */
  readonly jumpPower: number | null;
}

export const FIRST_VIEWS: Views = {
  screen: { kind: 'waiting', label: 'Starting' },
  login: { server: '', account: '', datDir: '' },
  landblocks: [],
  whereabouts: null,
  jumpPower: null,
};

export interface ChatLine {
  readonly channel: 'speech' | 'tell' | 'emote' | 'group' | 'system' | 'problem';
  /** The whole line as it is shown. Plain text, whatever it looks like. */
  readonly text: string;
  /** Who said it aloud, and their words alone. */
  readonly speech?: { readonly guid: number; readonly words: string };
}
