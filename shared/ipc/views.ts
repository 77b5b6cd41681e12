// What the interface shows. Main sends a view whole whenever it changes.

import type { Position } from '../space/position.ts';
import type { BugReportState, Diagnostics, ReplayState } from './diagnostics.ts';
import type { Radar } from './radar.ts';
import type { Appearance } from './receipts.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import type { Passage, TransitState } from './transit.ts';
import { NO_CHARACTER_VIEWS, type CharacterViews } from './views/character.ts';
import { NO_FIGHTING_VIEWS, type FightingViews } from './views/fighting.ts';
import { NO_ITEM_VIEWS, type ItemViews } from './views/items.ts';
import { FIRST_LAUNCHER_VIEWS, type LauncherViews } from './views/launcher.ts';
import type { LobbyScreen } from './views/lobby.ts';
import { NO_MARKET_VIEWS, type MarketViews } from './views/market.ts';
import { NO_SOCIAL_VIEWS, type SocialViews } from './views/social.ts';

export type Screen =
  | { readonly kind: 'launcher'; readonly problem?: string }
  | { readonly kind: 'waiting'; readonly label: string; readonly fraction?: number }
  | LobbyScreen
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

/** The views that come out of the client's step function. */
export interface GameViews
  extends CharacterViews, ItemViews, MarketViews, FightingViews, SocialViews {
  readonly screen: Screen;
  /** The view window, nearest first. */
  readonly landblocks: readonly number[];
  readonly whereabouts: Whereabouts | null;
  /** From 0 to 1 while a jump is being charged. */
  readonly jumpPower: number | null;
  readonly passage: Passage | null;
  readonly vantage: Vantage | null;
  readonly radar: Radar | null;
  /** The server's clock in whole seconds, on which day and night turn. */
  readonly serverTimeS: number | null;
}

export interface Views extends GameViews, LauncherViews {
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
  serverTimeS: null,
  ...NO_CHARACTER_VIEWS,
  ...NO_ITEM_VIEWS,
  ...NO_MARKET_VIEWS,
  ...NO_FIGHTING_VIEWS,
  ...NO_SOCIAL_VIEWS,
};

export const FIRST_VIEWS: Views = {
  ...NO_WORLD,
  ...FIRST_LAUNCHER_VIEWS,
  screen: { kind: 'waiting', label: 'Starting' },
  settings: DEFAULT_SETTINGS,
  diagnostics: null,
  replay: null,
  bugReport: null,
};
