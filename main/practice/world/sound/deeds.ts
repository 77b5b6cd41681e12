// The sounds of people and the things that they handle.

import { between } from '../random.ts';
import { slide, struck, swell, wander, type Recipe, type Track } from './signal.ts';

const WOOD = [1, 2.3, 3.9];
const METAL = [1, 1.47, 2.09, 2.76];

/** Something heavy and soft meets the ground. */
function thud(track: Track, startS: number, hz: number, level: number): Track {
  return track
    .tone({
      startS,
      lengthS: 0.25,
      hz: slide(hz * 1.5, hz, 0.04),
      level,
      shape: struck(0.25, 0.004),
    })
    .burst(startS, hz * 3, 0.16, level * 0.7, 0.004);
}

function rustle(track: Track, startS: number, lengthS: number, level: number): Track {
  return track.noise({
    startS,
    lengthS,
    hz: slide(1500, 2600, lengthS),
    level,
    shape: swell(lengthS, 0.35),
  });
}

/** A hinge sticks and slips, and each slip rings the wood. */
function creak(
  track: Track,
  startS: number,
  lengthS: number,
  slipsHz: (atS: number) => number,
): Track {
  const shape = swell(lengthS, 0.4, 1);
  for (let atS = 0; atS < lengthS; atS += 1 / slipsHz(atS)) {
    track.ring(startS + atS, 410, [1, 1.9, 3.1], 0.03, 0.55 * shape(atS));
  }
  return track;
}

/** The heel, then the toe, with a little grit. */
function step(peak: number, rollS: number): Recipe {
  return {
    lengthS: 0.24,
    peak,
    takes: 5,
    play: (track, random) =>
      track
        .burst(0, between(random, 130, 180), 0.11, 1, 0.004)
        .burst(0, between(random, 500, 700), 0.07, 0.4, 0.003)
        .burst(rollS * between(random, 0.8, 1.2), between(random, 900, 1300), 0.17, 0.22, 0.012)
        .scatter(9, 0.005, 0.11, (atS) =>
          track.burst(atS, between(random, 2000, 4200), 0.014, 0.07),
        ),
  };
}

export const DEEDS = {
  footstep: step(0.16, 0.06),
  runningStep: step(0.24, 0.025),
  jump: {
    lengthS: 0.35,
    peak: 0.2,
    play: (track) =>
      rustle(track.burst(0, 220, 0.12, 0.9, 0.01).burst(0.01, 1100, 0.14, 0.4), 0.04, 0.3, 0.16),
  },
  landing: {
    lengthS: 0.4,
    peak: 0.4,
    play(track) {
      thud(thud(track, 0, 75, 1), 0.045, 95, 0.6).burst(0.02, 1200, 0.25, 0.2, 0.01);
      rustle(track, 0.05, 0.25, 0.05);
    },
  },
  swing: {
    lengthS: 0.4,
    peak: 0.4,
    takes: 3,
    play(track, random) {
      const [speed, topHz] = [swell(0.38, 0.42, 3), between(random, 1000, 1500)];
      track
        .noise({ hz: (atS) => 350 + topHz * speed(atS), sharpness: 3, shape: speed })
        .noise({ hz: (atS) => 150 + 250 * speed(atS), level: 0.5, shape: speed });
    },
  },
  blow: {
    lengthS: 0.3,
    peak: 0.5,
    takes: 2,
    play: (track, random) => thud(track, 0, between(random, 95, 125), 1).burst(0, 1500, 0.06, 0.7),
  },
  bowPull: {
    lengthS: 0.5,
    peak: 0.16,
    play: (track) => rustle(creak(track, 0, 0.45, slide(28, 70, 0.45)), 0, 0.45, 0.03),
  },
  bowRelease: {
    lengthS: 0.5,
    peak: 0.45,
    play: (track) =>
      track
        .ring(0, 118, [1, 2.01, 3.03, 4.06, 5.1, 6.2, 7.3], 0.45)
        .burst(0, 1800, 0.03, 0.7)
        .noise({
          hz: slide(3400, 1200, 0.35),
          sharpness: 4,
          level: 0.14,
          shape: swell(0.35, 0.12),
        }),
  },
  arrowHit: {
    lengthS: 0.45,
    peak: 0.5,
    play(track) {
      track.burst(0, 2400, 0.025, 0.8).ring(0, 210, WOOD, 0.12);
      // The shaft quivers.
      for (let n = 1; n < 12; n++) track.ring(n * 0.031, 330, WOOD, 0.035, 0.9 * 0.78 ** n);
    },
  },
  doorOpen: {
    lengthS: 0.9,
    peak: 0.35,
    play(track, random) {
      const waver = wander(random, 0.85, 1.15, 0.07);
      const pace = slide(45, 105, 0.65);
      track.ring(0, 1500, METAL, 0.06, 0.4).ring(0.07, 190, WOOD, 0.14, 0.7);
      creak(track, 0.16, 0.65, (atS) => pace(atS) * waver(atS));
    },
  },
  doorClose: {
    lengthS: 1,
    peak: 0.45,
    play(track) {
      thud(creak(track, 0, 0.4, slide(90, 50, 0.4)), 0.45, 80, 0.9)
        .ring(0.45, 160, WOOD, 0.25, 0.7)
        .ring(0.51, 1700, METAL, 0.07, 0.3)
        .hall(0.4, 0.2);
    },
  },
  pickUp: {
    lengthS: 0.45,
    peak: 0.22,
    play: (track) =>
      rustle(track, 0, 0.2, 0.4)
        .ring(0.12, 1900, METAL, 0.16, 0.4)
        .ring(0.18, 2400, METAL, 0.24, 0.3),
  },
  drop: {
    lengthS: 0.4,
    peak: 0.3,
    play: (track) =>
      thud(track, 0, 130, 0.8)
        .ring(0, 420, WOOD, 0.1, 0.5)
        .ring(0.13, 460, WOOD, 0.07, 0.25)
        .ring(0.2, 480, WOOD, 0.05, 0.1),
  },
  draw: {
    lengthS: 0.6,
    peak: 0.22,
    play: (track) =>
      track
        .noise({ hz: slide(2200, 4600, 0.22), sharpness: 3, level: 0.4, shape: swell(0.24, 0.7) })
        .ring(0.19, 2100, METAL, 0.4, 0.35),
  },
  death: {
    lengthS: 2.4,
    peak: 0.5,
    play(track) {
      // A last breath, the fall, and a low bell.
      track.noise({
        hz: slide(1000, 420, 0.7),
        sharpness: 2.5,
        level: 0.16,
        shape: swell(0.7, 0.15),
      });
      thud(thud(track, 0.55, 90, 0.6), 0.85, 62, 1)
        .ring(0.85, 110, [1, 2, 2.38, 3, 4.02], 2.6, 0.4)
        .hall(1.2, 0.3);
    },
  },
} satisfies Record<string, Recipe>;
