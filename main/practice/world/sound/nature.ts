// Wind, water, fire and wildlife.

import { between, pick, type Random } from '../random.ts';
import { BED_PERIODS_S } from './ambiences.ts';
import { slide, struck, swell, wander, type Curve, type Recipe, type Track } from './signal.ts';

const OVERLAP_S = 1.5;

/** A drop traps a bubble, whose note rises as it nears the surface. */
function bubble(track: Track, startS: number, hz: number, lengthS: number, level: number): Track {
  return track.tone({
    startS,
    lengthS,
    hz: slide(hz, hz * 1.7, lengthS),
    level,
    shape: struck(lengthS),
  });
}

/** One note of a call, with overtones at the given levels. */
function cry(
  track: Track,
  startS: number,
  lengthS: number,
  hz: Curve,
  levels: readonly number[],
): void {
  const shape = swell(lengthS, 0.3, 1.5);
  levels.forEach((level, n) =>
    track.tone({ startS, lengthS, hz: (atS) => hz(atS) * (n + 1), level, shape }),
  );
}

/** A figure of a few like notes. Gives the time at which it ends. */
function figure(track: Track, random: Random, startS: number): number {
  const { lengthS, count, bend } = pick(random, [
    { lengthS: 0.04, count: 7, bend: 0.72 },
    { lengthS: 0.09, count: 3, bend: 1.35 },
    { lengthS: 0.13, count: 2, bend: 0.68 },
    { lengthS: 0.24, count: 1, bend: 1.12 },
  ]);
  const hz = between(random, 2300, 3600);
  const stepS = lengthS + 0.025;
  for (let n = 0; n < count; n++) {
    const sweep = slide(hz * 0.985 ** n, hz * bend, lengthS);
    const warbled: Curve = (atS) => sweep(atS) * (1 + 0.025 * Math.sin(atS * 260));
    cry(track, startS + n * stepS, lengthS, warbled, [between(random, 0.6, 1), 0.05]);
  }
  return startS + count * stepS;
}

export const NATURE = {
  wind: {
    lengthS: BED_PERIODS_S.wind + OVERLAP_S,
    overlapS: OVERLAP_S,
    peak: 0.3,
    takes: 2,
    play(track, random) {
      const gust = wander(random, 0.4, 1, 1.4);
      track.noise({ hz: (atS) => 130 + 260 * gust(atS), sharpness: 0.6, shape: gust }).noise({
        hz: (atS) => 380 + 520 * gust(atS),
        sharpness: 6,
        level: 0.3,
        shape: (atS) => gust(atS) ** 2,
      });
    },
  },
  leaves: {
    lengthS: BED_PERIODS_S.leaves + OVERLAP_S,
    overlapS: OVERLAP_S,
    peak: 0.16,
    play(track, random) {
      const [gust, flutter] = [wander(random, 0.4, 1, 1.1), wander(random, 0.6, 1, 0.045)];
      track
        .noise({ hz: 2600, sharpness: 0.7, shape: (atS) => gust(atS) * flutter(atS) })
        .noise({ hz: 700, sharpness: 0.6, level: 0.6, shape: gust });
    },
  },
  surf: {
    lengthS: BED_PERIODS_S.surf + OVERLAP_S,
    overlapS: OVERLAP_S,
    peak: 0.45,
    takes: 2,
    play(track, random) {
      const breakS = between(random, 2, 3);
      const [roll, wash] = [swell(7, breakS / 7, 3), swell(5.5, 0.18)];
      const foam = wander(random, 0.75, 1, 0.06);
      track
        .noise({
          hz: (atS) => 170 + 520 * roll(atS),
          sharpness: 0.5,
          shape: (atS) => 0.25 + 0.75 * roll(atS),
        })
        .noise({
          startS: breakS - 0.5,
          hz: slide(1300, 3800, 4),
          sharpness: 0.6,
          level: 0.4,
          shape: (atS) => wash(atS) * foam(atS),
        });
    },
  },
  songbird: {
    lengthS: 1.9,
    peak: 0.16,
    takes: 5,
    play(track, random) {
      for (let atS = 0; atS < 1.05;) atS = figure(track, random, atS) + between(random, 0.03, 0.12);
      track.hall(0.4, 0.15);
    },
  },
  dove: {
    lengthS: 2.2,
    peak: 0.12,
    play(track) {
      for (const [startS, lengthS] of [
        [0, 0.22],
        [0.32, 0.55],
        [1.05, 0.28],
        [1.45, 0.28],
      ] as const) {
        const arch = swell(lengthS, 0.25, 1);
        cry(track, startS, lengthS, (atS) => 440 + 150 * lengthS * arch(atS), [1, 0.16, 0.04]);
      }
      track.hall(0.6, 0.25);
    },
  },
  gull: {
    lengthS: 1.8,
    peak: 0.13,
    takes: 2,
    play(track, random) {
      const hz = between(random, 780, 940);
      for (let n = 0, atS = 0; n < 4; n++) {
        const lengthS = n === 0 ? 0.42 : between(random, 0.15, 0.22);
        const [arch, rasp] = [swell(lengthS, 0.2, 0.7), wander(random, 0.985, 1.015, 0.006)];
        const pitch: Curve = (sinceS) =>
          hz * 0.97 ** n * (0.75 + 0.4 * arch(sinceS)) * rasp(sinceS);
        cry(track, atS, lengthS, pitch, [0.5, 1, 0.55, 0.2]);
        atS += lengthS + 0.09;
      }
      track.hall(0.5, 0.2);
    },
  },
  cricket: {
    lengthS: 1.7,
    peak: 0.05,
    play(track) {
      for (let n = 0; n < 16; n++) {
        cry(track, (n >> 2) * 0.4 + (n & 3) * 0.034, 0.024, slide(4500, 4300, 0.024), [
          0.6 + 0.1 * (n & 3),
        ]);
      }
    },
  },
  fountain: {
    lengthS: 4,
    overlapS: 1,
    peak: 0.26,
    play: (track, random) =>
      track
        .noise({ hz: 2400, sharpness: 0.6, level: 0.11, shape: wander(random, 0.6, 1, 0.03) })
        .noise({ hz: 600, level: 0.08, shape: wander(random, 0.5, 1, 0.08) })
        .scatter(420, 0, 3.95, (atS) =>
          bubble(
            track,
            atS,
            500 * 6 ** random(),
            between(random, 0.02, 0.06),
            0.1 + 0.5 * random() ** 3,
          ),
        ),
  },
  fire: {
    lengthS: 4,
    overlapS: 1,
    peak: 0.26,
    play: (track, random) =>
      track
        .noise({ hz: 130, sharpness: 0.6, level: 0.2, shape: wander(random, 0.5, 1, 0.15) })
        .noise({ hz: 3200, level: 0.025, shape: wander(random, 0.2, 1, 0.07) })
        .scatter(70, 0, 3.95, (atS) =>
          track.burst(
            atS,
            between(random, 1200, 4800),
            between(random, 0.008, 0.03),
            0.25 + random() ** 3,
            0.0005,
          ),
        ),
  },
  drip: {
    lengthS: 1.2,
    peak: 0.2,
    takes: 3,
    play: (track, random) =>
      bubble(track.burst(0, 3000, 0.008, 0.15), 0.01, between(random, 750, 1400), 0.11, 1).hall(
        1.3,
        0.6,
      ),
  },
} satisfies Record<string, Recipe>;
