export type WaveAsset =
  | {
      readonly kind: 'pcm';
      readonly sampleRateHz: number;
      readonly channels: number;
      /** The channels take turns. */
      readonly samples: Int16Array;
    }
  | { readonly kind: 'mp3'; readonly bytes: Uint8Array };

export interface SoundChoice {
  readonly wave: number;
  readonly priority: number;
  readonly probability: number;
  readonly volume: number;
}

/** A sound table: the waves that may play for each kind of sound. */
export type Sounds = ReadonlyMap<number, readonly SoundChoice[]>;

export interface AmbientSound {
  /** The same for one sound at one pace, in whichever ambience it comes. */
  readonly key: string;
  readonly choices: readonly SoundChoice[];
  readonly volume: number;
  /** Of playing at each turn. With 0 it is a bed, which starts again every `minIntervalS`. */
  readonly chance: number;
  readonly minIntervalS: number;
  readonly maxIntervalS: number;
}

/** What the land of one landblock sounds like. */
export interface LandSounds {
  readonly ambiences: readonly (readonly AmbientSound[])[];
  /** For each cell's south-west corner, column by column: an index of `ambiences`, or -1. */
  readonly cells: Int8Array;
  /** The low halves of the rooms in which the outdoors can be heard. */
  readonly airyRooms: Uint16Array;
}
