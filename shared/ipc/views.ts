// What the interface shows. Main sends a view whole whenever it changes.

import type { Position } from '../space/position.ts';
import type { BugReportState, Diagnostics, ReplayState } from './diagnostics.ts';
import type { BlipColour, Radar } from './radar.ts';
import type { Appearance } from './receipts.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import type { Passage, TransitState } from './transit.ts';

export interface CharacterEntry {
  readonly guid: number;
  readonly name: string;
  /** It waits to be deleted, and can't be played. */
  readonly deleting: boolean;
}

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

/** Where the camera stands while the player is not drawn, and what they will look like. */
export interface Vantage {
  readonly position: Position;
  readonly appearance: Appearance;
}

export interface Selection {
  readonly guid: number;
  readonly name: string;
  readonly colour: BlipColour;
  /** In whole metres. */
  readonly distanceM: number;
}

/** The views that come out of the client's step function. */
export interface GameViews {
  readonly screen: Screen;
  /** The view window, nearest first. */
  readonly landblocks: readonly number[];
  readonly whereabouts: Whereabouts | null;
  /** From 0 to 1 while a jump is being charged. */
  readonly jumpPower: number | null;
  readonly passage: Passage | null;
  readonly vantage: Vantage | null;
  readonly radar: Radar | null;
  readonly selection: Selection | null;
  /** The server's clock in whole seconds, on which day and night turn. */
  readonly serverTimeS: number | null;
}

export interface Views extends GameViews {
  readonly login: LoginDefaults;
  readonly settings: Settings;
  /** Only while the page has asked for it. */
  readonly diagnostics: Diagnostics | null;
  readonly replay: ReplayState | null;
  readonly bugReport: BugReportState | null;
}

/** The game's views when there is no world to show. */
export const NO_WORLD: Omit<GameViews, 'screen'> = {
  landblocks: [],
  whereabouts: null,
  jumpPower: null,
  passage: null,
  vantage: null,
  radar: null,
  selection: null,
  serverTimeS: null,
};

export const FIRST_VIEWS: Views = {
  ...NO_WORLD,
  screen: { kind: 'waiting', label: 'Starting' },
  login: { server: '', account: '', datDir: '' },
  settings: DEFAULT_SETTINGS,
  diagnostics: null,
  replay: null,
  bugReport: null,
};

export interface ChatLine {
  readonly channel: 'speech' | 'tell' | 'emote' | 'group' | 'system' | 'problem';
  /** The whole line as it is shown. Plain text, whatever it looks like. */
  readonly text: string;
  /** Who said it aloud, and their words alone. */
  readonly speech?: { readonly guid: number; readonly words: string };
  /** The entity that it explains. The page adds what only the scene knows. */
  readonly explains?: number;
}
