// The voices of monsters, and the small sounds of eating, unlocking and getting better.

import { between } from '../random.ts';
import { slide, struck, swell, type Recipe, type Track } from './signal.ts';

const CHIME = [1, 2, 3.01];

/** A call that slides from one pitch to another. `rasp` is how much breath is in it. */
function call(
  track: Track,
  startS: number,
  lengthS: number,
  [from, to]: readonly [number, number],
  rasp: number,
): Track {
  const [pitch, shape] = [slide(from, to, lengthS), swell(lengthS, 0.25, 1)];
  const trembling = (atS: number) => shape(atS) * (1 - (rasp * (1 + Math.sin(atS * 190))) / 2);
  for (const overtone of [1, 2, 3, 4]) {
    const hz = (atS: number) => pitch(atS) * overtone;
    track.tone({ startS, lengthS, hz, level: overtone ** (rasp - 1.6), shape: trembling });
  }
  return track.noise({ startS, lengthS, hz: from * 4, level: rasp * 0.7, shape: trembling });
}

function voice(hz: number, rasp: number) {
  return {
    attack: {
      ...{ lengthS: 0.35, peak: 0.3 },
      play: (track) => call(track, 0, 0.3, [hz, hz * 1.5], rasp),
    },
    wound: {
      ...{ lengthS: 0.25, peak: 0.3 },
      play: (track) => call(track, 0, 0.2, [hz * 1.9, hz * 1.2], rasp),
    },
    death: {
      ...{ lengthS: 1.1, peak: 0.4 },
      play: (track) =>
        call(track, 0, 0.7, [hz * 1.7, hz * 0.5], rasp).burst(0.75, 140, 0.3, 1.5, 0.005),
    },
  } satisfies Record<string, Recipe>;
}

export const VOICES = {
  puffcap: voice(520, 0.1),
  thistlehog: voice(170, 0.7),
  mossback: voice(58, 1),
};

export const LIVING = {
  eat: {
    ...{ lengthS: 0.7, peak: 0.25 },
    play(track, random) {
      for (const atS of [0, 0.22, 0.42])
        track.scatter(9, atS, atS + 0.1, (crunchS) =>
          track.burst(crunchS, between(random, 900, 3200), 0.04, 1 - atS),
        );
    },
  },
  drink: {
    ...{ lengthS: 0.7, peak: 0.25 },
    play(track) {
      for (const [n, startS] of [0, 0.2, 0.4].entries())
        track.tone({
          startS,
          lengthS: 0.18,
          hz: slide(170 + n * 25, 430, 0.12),
          shape: struck(0.25, 0.02),
        });
    },
  },
  unlock: {
    ...{ lengthS: 0.45, peak: 0.3 },
    play: (track) =>
      track.ring(0, 1300, CHIME, 0.05, 0.5).ring(0.16, 760, CHIME, 0.2).burst(0.16, 2400, 0.04),
  },
  rattle: {
    ...{ lengthS: 0.4, peak: 0.25 },
    play: (track) =>
      [0, 0.09, 0.2].forEach((atS) => track.ring(atS, 480, CHIME, 0.07).burst(atS, 1500, 0.04)),
  },
  improve: {
    ...{ lengthS: 0.9, peak: 0.22 },
    play: (track) => [523, 659, 784, 1047].forEach((hz, n) => track.ring(n * 0.08, hz, CHIME, 0.6)),
  },
} satisfies Record<string, Recipe>;
