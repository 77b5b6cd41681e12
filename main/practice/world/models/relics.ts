// What stands in the dungeon's halls.

import { GLOW, STONEWORK } from '../art/indoors.ts';
import { halo } from '../art/magic.ts';
import type { Paint } from '../art/paint.ts';
import { plain } from '../art/swatches.ts';
import { EMITTERS } from '../effects/emitters.ts';
import { sprite } from '../mesh/cards.ts';
import { lathe, lump } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { spinning } from '../mesh/parts.ts';
import { beam, box, circle, cuboid, prism } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';
import { between, itemAt, randomFrom } from '../random.ts';
import { SOUND_SCRIPTS } from '../sound/ids.ts';
import { FIRE_GLOW, FIRELIGHT, flame } from './fire.ts';

const MARBLE = plain('white', 0.45);
const GOLD = plain('gold', 0.6);

export function column(heightM: number): Design {
  return (mesh) => {
    const foot = [
      [0.75, 0],
      [0.75, 0.3],
      [0.55, 0.5],
      [0.5, 0.65],
    ] as const;
    const head = [
      [0.42, -1],
      [0.5, -0.85],
      [0.8, -0.35],
      [0.8, 0],
    ] as const;
    const profile = [...foot, ...head.map(([radius, z]) => [radius, heightM + z] as const)];
    lathe(mesh, profile, 8, (band) => (band === 2 || band === 4 ? GOLD : MARBLE), 0.4);
    mesh.post(0.65, heightM);
  };
}

export function pier(heightM: number, stone: Paint): Design {
  return (mesh) => {
    box(mesh, [0, 0, 0], [0.9, 0.9, heightM], stone);
    for (const z of [0, heightM - 1.2]) box(mesh, [0, 0, z], [1.06, 1.06, 0.35], plain('rock'));
    mesh.solid(cuboid([0, 0, 0], [1, 1, heightM - 0.6]));
  };
}

export const BRAZIER: Design = (mesh) => {
  const bowl = [
    [0.35, 0],
    [0.1, 0.2],
    [0.1, 0.75],
    [0.5, 1.05],
    [0.5, 1.12],
    [0, 1.02],
  ] as const;
  lathe(mesh, bowl, 6, (band) => (band === 3 ? GOLD : plain('iron')));
  flame(mesh.at([0, 0, 1]), 0.9);
  for (const [x, y] of circle(0.24, 0, 3)) flame(mesh.at([x, y, 1.02], 45), 0.5);
  mesh.at([0, 0, 1.4]).part(FIRE_GLOW);
  for (const emitter of [EMITTERS.blaze, EMITTERS.embers]) mesh.at([0, 0, 1.2]).emit(emitter);
  mesh.at([0, 0, 1.8]).light(FIRELIGHT, 9);
  mesh.sound(SOUND_SCRIPTS.fire);
  mesh.post(0.45, 1.1);
};

export function shard(mesh: Mesh, heightM: number, facets: readonly Paint[]): void {
  const profile = [
    [0, 0],
    [heightM * 0.17, heightM * 0.3],
    [heightM * 0.17, heightM * 0.7],
    [0, heightM],
  ] as const;
  lathe(mesh, profile, 6, (band, side) => itemAt(facets, band + side));
}

function cluster(sizeM: number): Design {
  return (mesh) => {
    const random = randomFrom(7);
    shard(mesh.at([0, 0, -sizeM * 0.3]), sizeM * 1.3, [GLOW.lilac, GLOW.violet]);
    for (let n = 0; n < 5; n++) {
      const leaning = mesh
        .at([0, 0, 0], n * 72)
        .at([0, sizeM * 0.1, -sizeM * 0.1], turned(-between(random, 22, 40)));
      shard(leaning, sizeM * between(random, 0.45, 0.75), [GLOW.violet, GLOW.lilac]);
    }
    mesh.at([0, 0, sizeM * 1.1]).light(0xc0a0ff, 4 + sizeM * 2);
    mesh.post(sizeM * 0.4, sizeM);
  };
}

export const CRYSTALS = { small: cluster(1.4), great: cluster(4) };

function hoop(radiusM: number): Design {
  return (mesh) => {
    const tilted = mesh.at([0, 0, 0], turned(24));
    const ring = circle(radiusM, 0, 16);
    for (const [k, point] of ring.entries()) beam(tilted, point, itemAt(ring, k + 1), 0.1, GOLD);
    lump(tilted.at(itemAt(ring, 0)), { radii: [0.24, 0.24, 0.24], sides: 6, bands: 4 }, GLOW.sky);
  };
}

/** A crystal that floats in turning brass rings, round its origin. */
export const LODESTAR: Design = (mesh) => {
  shard(mesh.at([0, 0, -1.6]), 3.2, [GLOW.sky, GLOW.azure]);
  for (const [n, turns] of [2, -1, 1].entries())
    mesh.at([0, 0, 0], n * 120).part(hoop(1.9 + n * 0.4), spinning(20, [0, 0, turns]));
  mesh.part(sprite(halo(0x58b4ec, 0.5), 5.4));
  mesh.light(0xc0e4ff, 18);
};

export const TOADSTOOLS: Design = (mesh) => {
  for (const [x, y, sizeM] of [
    [0, 0, 2.2],
    [0.75, 0.3, 1.1],
    [-0.6, 0.5, 0.7],
    [-0.3, -0.7, 1.4],
  ] as const) {
    const shape = [
      [0.13, 0],
      [0.07, 0.7],
      [0.42, 0.66],
      [0.34, 0.86],
      [0.16, 0.98],
      [0, 1],
    ] as const;
    const paints = [plain('white'), GLOW.mint];
    lathe(
      mesh.at([x, y, 0], turned(-y * 14, x * 14)),
      shape.map(([radius, z]) => [radius * sizeM, z * sizeM]),
      7,
      (band) => paints[band] ?? plain(sizeM > 1.2 ? 'teal' : 'red', 0.35 + band * 0.08),
      0.8,
    );
  }
  mesh.at([0, 0, 1]).light(0x90f0c0, 6);
  mesh.sound(SOUND_SCRIPTS.drips);
  mesh.post(0.7, 2);
};

/** A hooded wayfarer with a staff and a light. */
export const STATUE: Design = (mesh) => {
  box(mesh, [0, 0, 0], [1.2, 1.2, 0.8], STONEWORK.honey);
  const robe = [
    [0.5, 0.8],
    [0.34, 1.7],
    [0.42, 2.35],
    [0.16, 2.6],
    [0.27, 2.8],
    [0.2, 3.05],
    [0, 3.25],
  ] as const;
  lathe(mesh, robe, 8, MARBLE, 0.7);
  lump(
    mesh.at([0, 0.16, 2.82]),
    { radii: [0.15, 0.12, 0.17], sides: 6, bands: 3 },
    plain('rock', 0.25),
  );
  beam(mesh, [0.32, 0.05, 2.3], [0.5, 0.45, 2], 0.2, MARBLE);
  beam(mesh, [0.5, 0.45, 0.8], [0.5, 0.45, 3.2], 0.06, GOLD);
  shard(mesh.at([0.5, 0.45, 3.15]), 0.5, [GLOW.sky, GLOW.azure]);
  mesh.solid(cuboid([0, 0, 0], [1.2, 1.2, 3]));
};

export const TOMB: Design = (mesh) => {
  box(mesh, [0, 0, 0], [1.1, 2.2, 0.75], STONEWORK.dusky);
  box(mesh, [0, 0, 0.75], [1.26, 2.36, 0.16], MARBLE);
  box(mesh, [0, 0.1, 0.91], [0.1, 1.5, 0.04], GOLD);
  box(mesh, [0, -0.35, 0.91], [0.5, 0.1, 0.05], GOLD);
  mesh.solid(cuboid([0, 0, 0], [1.26, 2.36, 0.91]));
};

export const HOARD: Design = (mesh) => {
  lump(
    mesh,
    { radii: [1, 0.9, 0.55], sides: 8, bands: 6, smoothness: 0.3, random: randomFrom(3) },
    GOLD,
  );
  for (const [x, y] of circle(0.55, 0, 4))
    shard(mesh.at([x, y, 0.35], turned(y * 60, x * 60)), 0.35, [GLOW.mint, GLOW.azure]);
  mesh.post(0.8, 0.5);
};

export const WELL: Design = (mesh) => {
  const rim = [
    [1.9, 0],
    [1.9, 0.8],
    [1.55, 0.8],
    [1.55, 0.6],
    [0, 0.6],
  ] as const;
  lathe(mesh, rim, 8, (band) => (band === 3 ? GLOW.azure : STONEWORK.mossy));
  mesh.sound(SOUND_SCRIPTS.drips);
  mesh.at([0, 0, 1.6]).light(0x80c8ff, 10);
  mesh.solid(prism(circle(1.9, 0, 8), [0, 0, 0.8]));
};
