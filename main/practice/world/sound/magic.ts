// Spells, portals and lifestones. Their notes all come from one pentatonic scale, so any go together.

import { between, itemAt } from '../random.ts';
import { slide, struck, swell, wander, type Recipe, type Track } from './signal.ts';

const SEMITONES = [0, 2, 4, 7, 9];
const D3_HZ = 146.83;
const GLASS = [1, 2.01, 2.99];

function note(step: number): number {
  const octave = Math.floor(step / SEMITONES.length);
  return D3_HZ * 2 ** (octave + itemAt(SEMITONES, step) / 12);
}

function chimes(
  track: Track,
  startS: number,
  gapS: number,
  steps: readonly number[],
  level: number,
): Track {
  steps.forEach((step, n) => track.ring(startS + n * gapS, note(step), GLASS, 1.1, level));
  return track;
}

/** Breathy notes, like air over the mouths of bottles. */
function choir(
  track: Track,
  steps: readonly number[],
  level: number,
  shape: (atS: number) => number,
): Track {
  for (const step of steps) track.noise({ hz: note(step), sharpness: 45, level, shape });
  return track;
}

export const MAGIC = {
  cast: {
    lengthS: 1.6,
    peak: 0.32,
    play(track) {
      const gather = swell(1.2, 0.75);
      choir(track, [5, 8], 0.25, gather).noise({
        hz: slide(400, 2800, 1.1),
        sharpness: 4,
        level: 0.14,
        shape: gather,
      });
      chimes(track, 0.25, 0.11, [10, 12, 13, 15, 17, 18], 0.22).hall(0.9, 0.5);
    },
  },
  bolt: {
    lengthS: 0.9,
    peak: 0.5,
    play(track, random) {
      const [flutter, rush] = [wander(random, 0.55, 1, 0.02), struck(1.3, 0.04)];
      track
        .noise({
          hz: slide(2200, 450, 0.7),
          sharpness: 1.6,
          shape: (atS) => rush(atS) * flutter(atS),
        })
        .burst(0, slide(260, 110, 0.4), 0.7, 0.9, 0.02)
        .tone({ hz: slide(note(8), note(0), 0.5), level: 0.25, shape: struck(0.7, 0.02) });
    },
  },
  explosion: {
    lengthS: 1.7,
    peak: 0.8,
    play(track, random) {
      track
        .tone({ hz: slide(120, 42, 0.25), shape: struck(0.9, 0.004) })
        .burst(0, slide(2600, 260, 0.45), 1, 0.7)
        .burst(0.01, slide(220, 70, 1), 2, 0.8, 0.02)
        .scatter(26, 0.15, 1.2, (atS) =>
          track.burst(atS, between(random, 1200, 3800), 0.025, 0.1 * (1.3 - atS)),
        )
        .hall(0.9, 0.3);
    },
  },
  fizzle: {
    lengthS: 0.7,
    peak: 0.28,
    play(track, random) {
      const [sputter, dying] = [wander(random, 0, 1, 0.014), struck(1.2, 0.01)];
      track
        .noise({
          hz: slide(4200, 900, 0.6),
          sharpness: 2,
          shape: (atS) => dying(atS) * sputter(atS) ** 2,
        })
        .tone({ hz: slide(note(10), note(3), 0.5), level: 0.15, shape: dying });
    },
  },
  lifestone: {
    lengthS: 2.6,
    peak: 0.4,
    play: (track) =>
      chimes(
        choir(track, [0, 5, 8, 12], 0.2, swell(2.4, 0.25)),
        0,
        0.16,
        [10, 13, 15, 17, 20],
        0.5,
      ).hall(1.8, 0.6),
  },
  enterPortal: {
    lengthS: 2.8,
    peak: 0.5,
    play(track) {
      const rush = swell(2.7, 0.3);
      choir(track, [0, 3, 5, 8], 0.3, rush)
        .burst(0, slide(70, 160, 1), 2.2, 0.5, 0.06)
        .noise({ hz: slide(220, 3600, 2.2), sharpness: 3, level: 0.4, shape: rush });
      chimes(track, 0.1, 0.13, [5, 8, 10, 12, 13, 15, 17, 18], 0.25).hall(1.5, 0.5);
    },
  },
  exitPortal: {
    lengthS: 2.2,
    peak: 0.45,
    play(track) {
      choir(track, [0, 5, 7], 0.22, swell(2, 0.25)).noise({
        hz: slide(3400, 240, 1),
        sharpness: 3,
        level: 0.45,
        shape: swell(1.3, 0.15),
      });
      chimes(track, 0.08, 0.1, [18, 15, 13, 12, 10], 0.3).hall(1.4, 0.5);
    },
  },
  portalHum: {
    lengthS: 4,
    overlapS: 1,
    peak: 0.2,
    play(track, random) {
      choir(track, [-5, 0], 0.8, () => 1);
      for (const step of [3, 5, 8, 12]) choir(track, [step], 0.4, wander(random, 0.1, 1, 0.8));
      track.noise({ hz: wander(random, 900, 2200, 0.9), sharpness: 5, level: 0.08 });
    },
  },
} satisfies Record<string, Recipe>;
