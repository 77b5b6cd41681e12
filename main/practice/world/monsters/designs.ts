// What the monsters look like. Each limb is drawn from its own joint, and faces ahead.

import { ZERO, type Vec3 } from '../../../../shared/space/frame.ts';
import { GLOW } from '../art/indoors.ts';
import { rising } from '../art/paint.ts';
import { plain } from '../art/swatches.ts';
import { lump } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { ball, BOTH_SIDES, hoop, rod, spun } from '../mesh/trinkets.ts';
import { turned } from '../mesh/vectors.ts';
import { STRAW_MAN } from '../models/creatures.ts';
import { quill, toadstoolCap } from '../models/goods.ts';
import { BLOOMS, flower } from '../models/plants.ts';
import { shard } from '../models/relics.ts';
import { randomFrom } from '../random.ts';
import type { MonsterName } from './bodies.ts';
import type { Anatomy, Limb } from './bearing.ts';

const INK = plain('iron', 0.05);

function eyes(mesh: Mesh, [x, y, z]: Vec3, sizeM: number): void {
  for (const side of BOTH_SIDES) {
    ball(mesh, [side * x, y, z], [sizeM * 0.8, sizeM * 0.6, sizeM], INK, 7);
    ball(
      mesh,
      [side * x + sizeM * 0.25, y + sizeM * 0.48, z + sizeM * 0.35],
      sizeM * 0.28,
      GLOW.white,
      5,
    );
  }
}

function pair(joint: Limb['joint'], design: Design, [x, y, z]: Vec3, lead = 1): Limb[] {
  return BOTH_SIDES.map((side) => ({ joint, design, at: [side * x, y, z], beat: side * lead }));
}

const whole = (joint: Limb['joint'], design: Design, at: Vec3 = ZERO): Limb => ({
  joint,
  design,
  at,
  beat: 0,
});

const stalk: Design = (mesh) => {
  const flesh = plain('white', rising(0.15, 0.7, 0.35, 0.62));
  spun(mesh, [0, 0.2, 0.3, 0.29, 0.23, 0.19], [0.13, 0.15, 0.3, 0.48, 0.7, 0.92], flesh, 12);
  eyes(mesh, [0.1, 0.228, 0.6], 0.058);
  for (const side of BOTH_SIDES)
    ball(mesh, [side * 0.18, 0.21, 0.5], [0.05, 0.025, 0.03], plain('blossom', 0.45), 6);
  hoop(mesh.at([0, 0.282, 0.505], turned(0, 180)), 0.04, 0.009, INK, 0.5);
};

const puffcap: Anatomy = {
  limbs: [
    whole('body', stalk),
    whole('head', (mesh) => toadstoolCap(mesh.at(ZERO, turned(12, 5)), 0.56), [0, 0, 0.8]),
    ...pair(
      'arm',
      (mesh) => ball(mesh, [0, 0.02, -0.08], [0.055, 0.06, 0.12], plain('white', 0.45), 6),
      [0.31, 0, 0.5],
    ),
    ...pair(
      'leg',
      (mesh) => ball(mesh, [0, 0.05, -0.17], [0.09, 0.14, 0.085], plain('straw', 0.4), 7),
      [0.14, 0, 0.25],
    ),
  ],
  middleM: 0.4,
  stepsPerM: 1.3,
  waddleDeg: 9,
  windUp: { lean: -24, nod: -18, arms: 70, rise: 0.05 },
  strike: { lean: 48, nod: 22, arms: -60, ahead: 0.45, rise: 0.16 },
  dead: { lean: -84, nod: 24, arms: 110, rise: -0.08, ahead: -0.2, step: 0.5 },
};

const bristles: Design = (mesh) => {
  ball(mesh, [0, -0.08, 0.52], [0.42, 0.55, 0.37], plain('bark', rising(0.2, 0.8, 0.75, 0.3)), 10);
  const rows = [
    [12, 6],
    [38, 8],
    [64, 8],
    [90, 7],
    [116, 5],
  ] as const;
  for (const [backDeg, count] of rows) {
    for (let n = 0; n < count; n++) {
      const acrossDeg = (n / (count - 1) - 0.5) * (backDeg > 100 ? 120 : 170);
      const root = mesh
        .at([0, 0.16 - backDeg * 0.004, 0.52], turned(0, acrossDeg))
        .at(ZERO, turned(backDeg * 0.68));
      quill(root.at([0, 0, 0.26]), 0.52);
    }
  }
};

const snout: Design = (mesh) => {
  const fur = plain('straw', 0.7);
  ball(mesh, [0, 0.06, 0], [0.29, 0.26, 0.25], fur, 10);
  rod(mesh, [0, 0.2, -0.05], [0, 0.44, -0.06], [0.15, 0.09], fur, 8);
  ball(mesh, [0, 0.44, -0.055], [0.1, 0.045, 0.08], plain('blossom', 0.4));
  eyes(mesh, [0.135, 0.255, 0.09], 0.048);
  for (const side of BOTH_SIDES) {
    ball(mesh, [side * 0.036, 0.478, -0.055], [0.016, 0.012, 0.026], INK, 5);
    rod(
      mesh,
      [side * 0.11, 0.32, -0.11],
      [side * 0.2, 0.42, 0.06],
      [0.032, 0],
      plain('white', 0.7),
    );
    ball(
      mesh.at([side * 0.22, 0.04, 0.21], turned(0, side * 35)),
      ZERO,
      [0.07, 0.03, 0.1],
      plain('blossom', 0.35),
      6,
    );
  }
};

const trotter: Design = (mesh) =>
  spun(
    mesh,
    [0, 0.075, 0.07, 0.11],
    [-0.32, -0.32, -0.24, 0.05],
    (band) => (band < 2 ? plain('iron', 0.6) : plain('bark', 0.65)),
    6,
  );

const thistlehog: Anatomy = {
  limbs: [
    whole('body', bristles),
    whole('head', snout, [0, 0.36, 0.52]),
    ...pair('leg', trotter, [0.23, 0.2, 0.32]),
    ...pair('leg', trotter, [0.23, -0.34, 0.32], -1),
  ],
  middleM: 0.5,
  stepsPerM: 1.3,
  waddleDeg: 4,
  windUp: { lean: 10, nod: 26, ahead: -0.2, step: 0.6 },
  strike: { lean: -20, nod: -30, ahead: 0.5, rise: 0.14, step: -0.8 },
  dead: { roll: 104, nod: -12, rise: -0.04, step: 0.5 },
};

function stone(mesh: Mesh, at: Vec3, radii: Vec3, seed: number): void {
  const shape = { radii, sides: 7, bands: 5, smoothness: 0.15, random: randomFrom(seed) };
  lump(mesh.at(at), shape, plain('rock', rising(at[2] - radii[2], at[2] + radii[2], 0.25, 0.65)));
}

function moss(mesh: Mesh, at: Vec3, radii: Vec3): void {
  const shape = { radii, sides: 9, bands: 4, smoothness: 0.7, random: randomFrom(3) };
  lump(mesh.at(at), shape, plain('leaf', rising(at[2] - radii[2], at[2] + radii[2], 0.2, 0.7)));
}

/** A garden has grown on it while it sat. */
const boulder: Design = (mesh) => {
  const random = randomFrom(11);
  stone(mesh, [0, -0.05, 1.15], [0.68, 0.55, 0.68], 1);
  moss(mesh, [0, -0.17, 1.6], [0.66, 0.52, 0.32]);
  shard(mesh.at([0, 0.47, 0.8], turned(-8)), 0.36, [GLOW.flame, GLOW.ember]);
  flower(mesh.at([-0.3, -0.2, 1.8]), BLOOMS.daisy, random);
  flower(mesh.at([-0.1, -0.35, 1.82]), BLOOMS.poppy, random);
  const sprout = mesh.at([0.32, -0.15, 1.82], turned(0, 16));
  spun(sprout, [0.05, 0.035], [0, 0.22], plain('white'), 6);
  toadstoolCap(sprout.at([0, 0, 0.18]), 0.15, 'amber');
};

const cairn: Design = (mesh) => {
  stone(mesh, [0, 0.1, 0], [0.33, 0.28, 0.25], 2);
  moss(mesh, [0, 0.14, 0.16], [0.35, 0.29, 0.1]);
  for (const side of BOTH_SIDES) {
    ball(mesh, [side * 0.125, 0.335, 0.02], [0.075, 0.045, 0.06], INK, 6);
    ball(mesh, [side * 0.12, 0.365, 0.02], [0.042, 0.03, 0.038], GLOW.ember, 6);
  }
  rod(mesh, [-0.1, 0.345, -0.11], [0.1, 0.345, -0.1], [0.018], INK, 4);
};

const club: Design = (mesh) => {
  stone(mesh, ZERO, [0.27, 0.28, 0.27], 3);
  moss(mesh, [0, 0, 0.18], [0.25, 0.26, 0.13]);
  stone(mesh, [0, 0.04, -0.42], [0.17, 0.18, 0.26], 4);
  stone(mesh, [0, 0.12, -0.88], [0.28, 0.3, 0.32], 5);
};

const stump: Design = (mesh) => {
  stone(mesh, [0, 0, -0.18], [0.2, 0.21, 0.28], 6);
  stone(mesh, [0, 0.07, -0.5], [0.25, 0.32, 0.16], 7);
};

const mossback: Anatomy = {
  limbs: [
    whole('body', boulder),
    whole('head', cairn, [0, 0.36, 1.5]),
    ...pair('arm', club, [0.8, 0, 1.42]),
    ...pair('leg', stump, [0.33, -0.05, 0.64]),
  ],
  middleM: 0.8,
  stepsPerM: 0.7,
  waddleDeg: 6,
  windUp: { lean: -14, nod: -14, arms: 160, rise: 0.05 },
  strike: { lean: 26, nod: 8, arms: 75, ahead: 0.3, rise: -0.06 },
  dead: { lean: 82, nod: -40, arms: 165, rise: -0.36, ahead: -0.3 },
};

const dummy: Anatomy = {
  limbs: [whole('body', STRAW_MAN)],
  middleM: 0,
  stepsPerM: 1,
  waddleDeg: 5,
  windUp: { lean: -10 },
  strike: { lean: 20 },
  dead: { lean: -86, rise: 0.1 },
};

export const ANATOMIES: Record<MonsterName, Anatomy> = { puffcap, thistlehog, mossback, dummy };
