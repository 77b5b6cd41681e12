// What main tells the window about entities. The fold of all receipts is the whole visible world.

import type { Clip } from '../assets/motion.ts';
import type { Position } from '../space/position.ts';
import type { Cue } from './cues.ts';
import type { BlipColour } from './radar.ts';

/** Changes that a server makes to a Setup's own look. */
export interface Dressing {
  /** The palette that `subPalettes` are laid over, or 0 for each texture's own. */
  readonly palette: number;
  /** Ranges in single colours, copied from the same positions of `palette`. */
  readonly subPalettes: readonly {
    readonly palette: number;
    readonly offset: number;
    readonly count: number;
  }[];
  /** SurfaceTexture ids. */
  readonly textureSwaps: readonly {
    readonly part: number;
    readonly from: number;
    readonly to: number;
  }[];
  readonly partSwaps: readonly { readonly part: number; readonly gfxObj: number }[];
}

export interface Appearance {
  readonly setup: number;
  /** 0 for the Setup's default. */
  readonly motionTable: number;
  /** Which of the Setup's placement frames poses it when nothing animates it. */
  readonly placement: number;
  readonly scale: number;
  /** From 0, solid, to 1, invisible. */
  readonly translucency: number;
  readonly dressing: Dressing;
  /** Each is 0 for the Setup's own. */
  readonly soundTable: number;
  readonly effectTable: number;
  /** The entry of its effect table that plays on a scripted collision or a DefaultScript hook. */
  readonly defaultEffect: number;
  readonly defaultEffectIntensity: number;
}

/** What a body plays from a moment on. It holds for as long as nothing new is asked of the body. */
export interface Playback {
  /** On the simulation's clock. */
  readonly sinceMs: number;
  /** How far into the first clip it was then. */
  readonly framesPlayed: number;
  /** Played one after another, at their own rates. The last repeats. */
  readonly clips: readonly Clip[];
}

/** For a body with no motion table, which takes its Setup's own pose or animation. */
export const NOTHING_PLAYING: Playback = { sinceMs: 0, framesPlayed: 0, clips: [] };

export type Site =
  /** `overlaps` has the other loaded cells that it reaches into. It is drawn if any is in view. */
  | { readonly kind: 'cell'; readonly position: Position; readonly overlaps: readonly number[] }
  | { readonly kind: 'held'; readonly parent: number; readonly location: number };

interface Stamp {
  readonly guid: number;
  /** Rises each time that the guid is created anew. */
  readonly incarnation: number;
  /** Rises with every receipt. */
  readonly number: number;
}

/** Everything needed to show an entity. It replaces whatever was shown for the guid. */
export interface PlaceReceipt extends Stamp {
  readonly kind: 'place';
  readonly name: string;
  /** Players and other creatures, as opposed to things. */
  readonly role: 'player' | 'creature' | 'object';
  readonly selectable: boolean;
  /** Its blip's, whether or not it has one. */
  readonly colour: BlipColour;
  /** Whether the lights of its Setup shine. */
  readonly lit: boolean;
  readonly appearance: Appearance;
  readonly site: Site;
  readonly playback: Playback;
}

export interface MoveReceipt extends Stamp {
  readonly kind: 'move';
  readonly position: Position;
  /** These two come only when they are new. */
  readonly overlaps?: readonly number[];
  readonly playback?: Playback;
  /** The entity was put here and did not travel, so the picture must not glide. */
  readonly snap: boolean;
}

export interface WithdrawReceipt extends Stamp {
  readonly kind: 'withdraw';
}

export type Receipt = PlaceReceipt | MoveReceipt | WithdrawReceipt;

/** One tick's receipts. */
export interface ReceiptBatch {
  /** The simulation's clock at that tick, for smoothing between ticks. */
  readonly timeMs: number;
  readonly receipts: readonly Receipt[];
  readonly cues?: readonly Cue[];
}

export const TICK_MS = 1000 / 30;
export const TICK_S = TICK_MS / 1000;
