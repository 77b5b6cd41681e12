import type { Calendar } from '../sky/calendar.ts';
import type { TextureStack } from './landscape.ts';
import type { Rgb } from './model.ts';

/** Times are fractions of the day. */
export interface SkyObject {
  /** A GfxObj or a Setup, or 0. */
  readonly model: number;
  /** An object whose times are equal is always there. */
  readonly begin: number;
  readonly end: number;
  /** How far it has swung about the north axis, from the east up over to the west. */
  readonly beginAngleDeg: number;
  readonly endAngleDeg: number;
  /** How far its textures slide in a second. */
  readonly scroll: readonly [u: number, v: number];
  /** Drawn over the land, as near rain is. */
  readonly inFront: boolean;
  /** Follows the viewer about but stays at one height. The rest are centred on the eye. */
  readonly grounded: boolean;
}

/** What a time of day changes in an object. Shares are from 0 to 1, or undefined for no change. */
export interface SkyChange {
  readonly object: number;
  /** 0 keeps its own. */
  readonly model: number;
  readonly headingDeg: number;
  readonly opacity: number | undefined;
  readonly luminosity: number | undefined;
  /** How much of the sunlight it takes. */
  readonly diffusion: number | undefined;
}

export interface Daylight {
  /** Where the light comes from: degrees clockwise from north, and above the horizon. */
  readonly sunHeadingDeg: number;
  readonly sunPitchDeg: number;
  /** Colour times brightness. */
  readonly sunlight: Rgb;
  readonly ambient: Rgb;
  readonly fog: Rgb;
  readonly fogStartM: number;
  readonly fogEndM: number;
}

export interface SkyTime extends Daylight {
  readonly begin: number;
  readonly changes: readonly SkyChange[];
}

/** One kind of weather. */
export interface DayGroup {
  readonly name: string;
  /** From the farthest to the nearest. */
  readonly objects: readonly SkyObject[];
  /** In order. */
  readonly times: readonly [SkyTime, ...SkyTime[]];
}

/** The region's calendar, and its sky for every hour and weather. */
export interface Almanac {
  readonly calendar: Calendar;
  /** How often the light moves. */
  readonly lightTickS: number;
  readonly dayGroups: readonly [DayGroup, ...DayGroup[]];
}

/** Retail's rainy days have 19 objects. */
export const MAX_SKY_PIECES = 32;

/** All the models of one day group, as one mesh whose triangles are in the order of drawing. */
export interface SkyArt {
  /** Each object, with each model that it may show. */
  readonly pieces: readonly { readonly object: number; readonly model: number }[];
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** Four numbers a vertex: u, v, a layer of `textures`, and an index into `pieces`. */
  readonly mappings: Float32Array;
  /** Four numbers a vertex: opacity, luminosity, an index into `SKY_BLENDS`, and 1 if it tiles. */
  readonly finishes: Float32Array;
  readonly indices: Uint32Array;
  /** RGBA. */
  readonly textures: TextureStack;
}

export const SKY_BLENDS = ['opaque', 'alpha', 'additive'] as const;
