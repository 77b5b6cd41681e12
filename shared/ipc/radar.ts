export type BlipShape = 'plus' | 'cross' | 'box' | 'triangle' | 'inverted-triangle';

/** In the order of a server's overrides, which count from 1. */
export const BLIP_COLOURS = [
  'blue',
  'gold',
  'white',
  'purple',
  'red',
  'pink',
  'green',
  'yellow',
  'cyan',
  'bright-green',
] as const;

export type BlipColour = (typeof BLIP_COLOURS)[number];

export interface Blip {
  readonly guid: number;
  readonly name: string;
  /** From the player, to a tenth of a metre. */
  readonly eastM: number;
  readonly northM: number;
  readonly shape: BlipShape;
  readonly colour: BlipColour;
  /** It is well above or below the player. */
  readonly dim: boolean;
}

export interface Radar {
  readonly rangeM: number;
  readonly blips: readonly Blip[];
}
