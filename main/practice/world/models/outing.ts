// The outfitter's stall, and what stands in the meadow.

import { setup } from '../../../../shared/records/index.ts';
import { IDENTITY, ZERO, type Frame, type Vec3 } from '../../../../shared/space/frame.ts';
import { PLANKS } from '../art/building.ts';
import { smoothstep } from '../art/colour.ts';
import { DEVICES } from '../art/heraldry.ts';
import { rising } from '../art/paint.ts';
import { plain, type Swatch } from '../art/swatches.ts';
import { EMITTERS } from '../effects/emitters.ts';
import { CHEST, SIGN } from '../goods.ts';
import type { Design } from '../mesh/mesh.ts';
import { beam, box, circle, cuboid, draw, leaf, oblong, panel, prism } from '../mesh/shapes.ts';
import { ball, BOTH_SIDES, rod, spun } from '../mesh/trinkets.ts';
import { turned } from '../mesh/vectors.ts';
import { randomFrom } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { SOUND_TABLES } from '../sound/ids.ts';
import { addSwinging } from './door.ts';
import { GEAR_MODELS } from './gear.ts';
import { GOODS, toadstoolCap } from './goods.ts';
import { stall } from './plaza.ts';
import { menhir } from './waysides.ts';

/** Weapons hang on a board behind the counter. */
export const OUTFITTERS_STALL: Design = (mesh) => {
  const { sword, bow, shield } = GEAR_MODELS;
  stall('violet', [])(mesh);
  box(mesh, [0, -0.9, 0], [3, 0.06, 2.2], PLANKS);
  for (const side of BOTH_SIDES)
    sword.design(mesh.at([side * 0.42, -0.84, 1.05], turned(0, side * -40)).at(ZERO, side * 90));
  shield.design(mesh.at([0, -0.8, 1.45]));
  for (const x of [-0.95, 1.15]) bow.design(mesh.at([x, -0.82, 1.45], -90));
  const counter = (x: number, y: number, headingDeg = 0) => mesh.at([x, y, 0.85], headingDeg);
  GOODS.pack(counter(-1.1, 0.5, 15));
  GOODS.book(counter(-0.55, 0.6, -20));
  GOODS.healingKit(counter(0.05, 0.5));
  for (const [n, x] of [0.6, 0.8, 1, 1.2].entries())
    (n % 2 ? GOODS.manaPotion : GOODS.healthPotion)(counter(x, 0.62 - (n % 2) * 0.15));
};

export const TENT: Design = (mesh) => {
  for (const side of BOTH_SIDES) {
    for (let n = 0; n < 5; n++) {
      const [near, far] = [1.5 - n * 0.6, 0.9 - n * 0.6];
      const cloth: Vec3[] = [
        [side * 1.5, near, 0],
        [side * 1.5, far, 0],
        [0, far, 2.1],
        [0, near, 2.1],
      ];
      leaf(mesh, cloth, plain(n % 2 ? 'white' : 'pine', 0.55));
    }
    beam(mesh, [0, side * 1.52, 0], [0, side * 1.52, 2.4], 0.08, plain('timber'));
    leaf(
      mesh,
      [
        [side * 1.5, 1.5, 0],
        [side * 0.8, 1.6, 0],
        [0, 1.5, 2.1],
      ],
      plain('white', 0.5),
    );
  }
  leaf(
    mesh,
    [
      [-1.5, -1.5, 0],
      [1.5, -1.5, 0],
      [0, -1.5, 2.1],
    ],
    plain('pine', 0.3),
  );
  mesh.solid(cuboid([0, 0, -0.3], [2.4, 3, 2.2]));
};

function toadstools(skin: Swatch, sizeM: number): Design {
  return (mesh) => {
    for (const [x, y, share] of [
      [0, 0, 1],
      [0.75, 0.3, 0.55],
      [-0.5, 0.55, 0.36],
    ] as const) {
      const [one, heightM] = [
        mesh.at([x * sizeM, y * sizeM, 0], turned(y * -14, x * 14)),
        sizeM * share,
      ];
      const radii = [0.2, 0.13, 0.11].map((radius) => radius * heightM);
      spun(one, radii, [-0.1, heightM * 0.4, heightM * 1.1], plain('white', 0.45), 7);
      toadstoolCap(one.at([0, 0, heightM]), heightM * 0.6, skin);
    }
    if (sizeM > 1) mesh.post(sizeM * 0.18, sizeM);
    else mesh.beyond(120);
  };
}

export const TOADSTOOLS = {
  small: toadstools('amber', 0.32),
  giant: toadstools('violet', 2.6),
};

const thistles =
  (tufts: Swatch): Design =>
  (mesh) => {
    for (const [n, [x, y]] of circle(0.45, 0, 5).entries()) {
      const [stem, topM] = [
        mesh.at([x, y, 0], turned(y * -20, x * 20, n * 70)),
        0.6 + (n % 3) * 0.17,
      ];
      rod(stem, ZERO, [0, 0, topM], [0.018, 0.012], plain('pine', 0.6), 3);
      ball(stem, [0, 0, topM], 0.06, plain('pine', 0.7), 5);
      const tuft = plain(tufts, rising(topM, topM + 0.15, 0.45, 0.9));
      spun(stem.at([0, 0, topM]), [0.03, 0.1, 0], [0.04, 0.15, 0.17], tuft, 5);
      for (const side of BOTH_SIDES)
        leaf(
          stem,
          [
            [0, 0, 0.1],
            [side * 0.26, 0, 0.38],
            [0, 0.04, 0.26],
          ],
          plain('pine', 0.65),
        );
    }
    mesh.beyond(120);
  };

export const THISTLES = thistles('violet');

/** These have gone to seed, and fill the air round them. */
export const SEEDING_THISTLES: Design = (mesh) => {
  thistles('white')(mesh);
  mesh.at([0, 0, 0.4]).emit(EMITTERS.thistledown);
};

export const FOOTSTONE: Design = (mesh) => {
  spun(mesh, [0.5, 0.42, 0], [-0.01, 0.025, 0.03], plain('stone', 0.55), 7);
  spun(mesh.at([0.62, 0.3, 0]), [0.2, 0.15, 0], [-0.01, 0.02, 0.025], plain('stone', 0.4), 5);
  mesh.beyond(120);
};

export function standingStone(heightM: number): Design {
  return (mesh) => {
    menhir(mesh, heightM, randomFrom(heightM * 10));
    ball(mesh, [0.3, 0.3, 0.05], [0.9, 0.6, 0.35], plain('leaf', 0.4), 7);
  };
}

export const NOTICE: Design = (mesh) => {
  beam(mesh, [0, -0.07, 0], [0, -0.07, SIGN.heightM], 0.11, plain('timber'));
  box(mesh, [0, 0, 1], [1.05, 0.06, 0.72], PLANKS);
  box(mesh, [0, 0, 1.72], [1.2, 0.26, 0.06], plain('pine', 0.45));
  panel(mesh, oblong(-0.2, 1.08, 0.5, 0.56), 0.04, plain('white'));
  for (const n of [0, 1, 2, 3])
    panel(mesh, oblong(-0.2, 1.52 - n * 0.11, n % 2 ? 0.3 : 0.38, 0.025), 0.05, plain('iron'));
  panel(
    mesh,
    circle(0.18, 0, 12).map(([x, z]) => [x + 0.29, z + 1.36]),
    0.04,
    DEVICES.meadow,
  );
  mesh.post(SIGN.radiusM, SIGN.heightM);
};

const HINGE: Vec3 = [0, -0.32, 0.5];
const BANDS = [-0.36, 0.36];

const lid: Design = (mesh) => {
  const arched = (x: number, widthM: number, radiusM: number) =>
    prism(
      [0, 1, 2, 3, 4, 5].map((n): Vec3 => {
        const angle = (n / 5) * Math.PI;
        return [x - widthM / 2, 0.32 + Math.cos(angle) * radiusM, Math.sin(angle) * radiusM * 0.85];
      }),
      [widthM, 0, 0],
    );
  draw(mesh, arched(0, 1.04, 0.32), plain('wood', 0.42));
  for (const x of BANDS) draw(mesh, arched(x, 0.1, 0.34), plain('gold', 0.45));
  ball(mesh, [-0.12, 0.26, 0.25], [0.2, 0.16, 0.05], plain('leaf'), 6);
};

export const OLD_CHEST: Design = (mesh) => {
  box(mesh, ZERO, [1.04, 0.64, 0.5], PLANKS);
  for (const x of BANDS) box(mesh, [x, 0, 0], [0.1, 0.68, 0.49], plain('gold', 0.45));
  box(mesh, [0, 0, 0.5], [0.92, 0.52, 0.004], plain('iron', 0.1));
  box(mesh, [0, 0.33, 0.3], [0.17, 0.04, 0.2], plain('gold', 0.65));
  panel(mesh, oblong(0, 0.35, 0.04, 0.09), 0.355, plain('iron', 0.1));
  mesh.at(HINGE).part(lid);
  mesh.post(CHEST.radiusM, CHEST.heightM);
};

export function addFurniture(records: PortalRecords): void {
  const poseAt = (share: number): Frame[] => [
    IDENTITY,
    { origin: HINGE, rotation: turned(smoothstep(0, 1, share) * 100) },
  ];
  addSwinging(records, CHEST, poseAt);
  records.add(setup, {
    ...records.setupOf(OLD_CHEST, CHEST.setup),
    radiusM: CHEST.radiusM,
    defaultMotionTable: CHEST.motionTable,
    defaultSoundTable: SOUND_TABLES.door,
  });
  records.add(setup, { ...records.setupOf(NOTICE, SIGN.setup), radiusM: SIGN.radiusM });
}
