import type { BlipColour } from '../../shared/ipc/radar.ts';

/** Retail's palette. */
const RGB: Readonly<Record<BlipColour, readonly [number, number, number]>> = {
  blue: [0.25, 0.66, 1],
  gold: [1, 0.67, 0],
  white: [1, 1, 1],
  purple: [0.75, 0.39, 1],
  red: [1, 0.25, 0.39],
  pink: [1, 0.66, 0.75],
  green: [0, 0.5, 0.25],
  yellow: [1, 1, 0.5],
  cyan: [0, 1, 1],
  'bright-green': [0, 1, 0],
};

export function cssColour(colour: BlipColour, brightness = 1): string {
  return `rgb(${RGB[colour].map((level) => Math.round(level * brightness * 255)).join(' ')})`;
}
