/** What a word between asterisks makes a player do. */
export interface Pose {
  /** A whole motion command. There is none for a motion whose name we don't know. */
  readonly command: number | undefined;
  /** What follows the player's name, such as `waves.` */
  readonly text: string;
}

/** By each word or phrase, in lower case. */
export type Poses = ReadonlyMap<string, Pose>;
