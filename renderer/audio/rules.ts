// How the game decides whether a sound plays, how loudly, and in which ear.

import type { SoundChoice } from '../../shared/assets/sound.ts';
import {
  headingOf,
  headingOfVector,
  length,
  RADIANS_PER_DEGREE,
} from '../../shared/space/frame.ts';
import { displacement, type Position } from '../../shared/space/position.ts';

/** Nearer than this, a sound is at its full volume and in both ears alike. */
const NEAR_M = 5;
const FAR_EAR_DB = -15;
const QUIETEST_DB = -50;

/** From 0 up to 1. */
export type Random = () => number;
export type Ears = readonly [left: number, right: number];

const gainOf = (decibels: number) => 10 ** (decibels / 20);

/** It falls with the square of the distance. A volume over 1 only carries further. */
export function gainAt(distanceM: number, volume: number): number {
  const gain = Math.min(1, volume * Math.min(1, (NEAR_M / distanceM) ** 2));
  return gain >= gainOf(QUIETEST_DB) ? gain : 0;
}

/** The near ear gets the whole gain, and the far one less the further round the sound is. */
export function earsFor(listener: Position, source: Position, volume: number): Ears {
  const offset = displacement(listener, source);
  const distanceM = length(offset);
  const gain = gainAt(distanceM, volume);
  if (gain === 0 || distanceM < NEAR_M) return [gain, gain];
  const bearingDeg = headingOfVector(offset) - headingOf(listener.rotation);
  const rightward = Math.sin(bearingDeg * RADIANS_PER_DEGREE);
  const far = gain * gainOf(FAR_EAR_DB * Math.abs(rightward));
  return rightward > 0 ? [far, gain] : [gain, far];
}

/** Picks one and rolls its probability. As in retail, the last of several is never picked. */
export function choose(choices: readonly SoundChoice[], random: Random): SoundChoice | undefined {
  const choice = choices[Math.floor(random() * (choices.length - 1))];
  return choice?.wave && random() < choice.probability ? choice : undefined;
}

export interface Claim {
  readonly priority: number;
  readonly ears: Ears;
}

function compare(a: Claim, b: Claim): number {
  return a.priority - b.priority || Math.max(...a.ears) - Math.max(...b.ears);
}

/** The voice that gives way to a newcomer: the lowest in priority, then the quietest. */
export function outranked<Voice extends Claim>(
  voices: Iterable<Voice>,
  newcomer: Claim,
): Voice | undefined {
  const [least] = [...voices].sort(compare);
  return least && compare(least, newcomer) < 0 ? least : undefined;
}
