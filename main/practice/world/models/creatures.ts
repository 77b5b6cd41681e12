// The straw man and the ghost. Each has one loop, which serves for everything but dying.

import { MOTION, STANCE } from '../../../../shared/motion-commands.ts';
import {
  motionKey,
  motionTable,
  setup,
  type MotionData,
  type Setup,
} from '../../../../shared/records/index.ts';
import { composeFrames, ZERO, type Frame, type Vec3 } from '../../../../shared/space/frame.ts';
import { smoothstep } from '../art/colour.ts';
import { BULLSEYE } from '../art/heraldry.ts';
import { GLOW } from '../art/indoors.ts';
import { GHOST_FACE, halo, SHROUD } from '../art/magic.ts';
import { rising, type Paint } from '../art/paint.ts';
import { plain } from '../art/swatches.ts';
import { GHOST, TARGET } from '../creatures.ts';
import { EMITTERS } from '../effects/emitters.ts';
import { sprite } from '../mesh/cards.ts';
import { lathe, loft, lump, oval, skin, tube, type Slice } from '../mesh/curves.ts';
import type { Design } from '../mesh/mesh.ts';
import { FRAMES_PER_S, loopOf, poseOf, swaying } from '../mesh/parts.ts';
import { beam, box, circle, draw, panel, prism } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { SOUND_TABLES } from '../sound/ids.ts';

const STRAW = plain('straw', rising(0.5, 1.9, 0.35, 0.7));

export const STRAW_MAN: Design = (mesh) => {
  beam(mesh, ZERO, [0, 0, 1.5], 0.09, plain('timber'));
  loft(
    mesh,
    [
      [0.62, 0, 0],
      [0.55, 0.32, 0.24],
      [0.85, 0.19, 0.14],
      [0.92, 0.19, 0.14],
      [1.3, 0.28, 0.18],
      [1.48, 0.08, 0.08],
    ],
    9,
    (band) => (band === 2 ? plain('red', 0.4) : STRAW),
  );
  for (const side of [-1, 1]) {
    const arm = [
      [0.15, 0.1],
      [0.55, 0.06],
      [0.6, 0.06],
      [0.76, 0.12],
      [0.7, 0],
    ] as const;
    const path = arm.map(([x, radius]) => [side * x, 0, 1.33 + side * x * 0.12, radius] as const);
    tube(mesh, path, 6, (band) => (band === 1 ? plain('red', 0.4) : STRAW));
  }
  lump(
    mesh.at([0, 0, 1.62]),
    { radii: [0.16, 0.16, 0.17], sides: 8, bands: 5 },
    plain('stone', 0.65),
  );
  for (const x of [-0.06, 0.06]) box(mesh, [x, 0.14, 1.61], [0.035, 0.03, 0.035], plain('iron'));
  lathe(
    mesh.at([0, 0, 1.7], turned(6, 12)),
    [
      [0, 0],
      [0.3, 0],
      [0.15, 0.05],
      [0.11, 0.19],
      [0, 0.2],
    ],
    8,
    plain('teal', 0.4),
    0.5,
  );
  const board = circle(0.34, 0, 16).map(([x, z]) => [x, z + 1.12] as const);
  draw(
    mesh,
    prism(
      board.map(([x, z]) => [x, 0.17, z]),
      [0, 0.05, 0],
    ),
    plain('wood'),
  );
  panel(mesh, board, 0.23, BULLSEYE);
};

const target: Design = (mesh) => {
  mesh.part(STRAW_MAN, swaying(3, [0.8, 1.2, 0]));
  mesh.post(TARGET.radiusM, TARGET.heightM);
};

/** Shroud that is whole at `topM` and has faded away by `hemM`. */
function shroud(topM: number, hemM: number): Paint {
  return {
    material: SHROUD.material,
    uv: ({ point, along }) => [along[0] * 0.6, 0.02 + smoothstep(topM, hemM, point[2]) * 0.96],
  };
}

const robe: Design = (mesh) => {
  const slices: Slice[] = [
    [-1.4, 0.3, 0.3, -0.32],
    [-1, 0.36, 0.3, -0.13],
    [-0.55, 0.24, 0.19, -0.02],
    [-0.15, 0.29, 0.19],
    [0, 0.22, 0.15],
    [0.08, 0.08, 0.08],
  ];
  loft(mesh, slices, 12, shroud(0.1, -1.45));
};

/** It is open in front, so that the face shows in whatever order the two are blended. */
const hood: Design = (mesh) => {
  const brow: Slice = [0.34, 0.16, 0.19, -0.01];
  const cheeks: Slice[] = [[-0.02, 0.19, 0.16], [0.16, 0.21, 0.2], brow];
  const cloth = shroud(0.5, -1.5);
  const rows = cheeks.map((slice) => oval(slice, 12));
  skin(
    mesh,
    rows.map((row) => row.slice(1, -1)),
    cloth,
    { closed: false },
  );
  loft(mesh, [brow, [0.44, 0.07, 0.11, -0.07], [0.5, 0, 0, -0.26]], 12, cloth);
  const opening = [
    [-0.135, 0],
    [0.135, 0],
    [0.15, 0.16],
    [0.115, 0.34],
    [-0.115, 0.34],
    [-0.15, 0.16],
  ] as const;
  panel(mesh, opening, 0.12, GHOST_FACE);
};

const sleeve: Design = (mesh) => {
  loft(
    mesh,
    [
      [-0.7, 0.12, 0.18, -0.05],
      [-0.35, 0.09, 0.1],
      [-0.04, 0.08, 0.08],
      [0.04, 0, 0],
    ],
    8,
    shroud(0, -0.95),
  );
};

const wispLight: Design = (mesh) =>
  lump(mesh, { radii: [0.06, 0.06, 0.08], sides: 6, bands: 4 }, GLOW.mint);

/** It holds a light out over its right hand. */
const ghost: Design = (mesh) => {
  const floating = (sway: Vec3, lag: number) => swaying(4, sway, 0.08, lag);
  const [neck, light] = [mesh.at([0, 0, 1.62]), mesh.at([0.36, 0.62, 1.5])];
  neck.part(robe, floating([5, 4, 0], 0.25));
  neck.part(hood, floating([3, 0, 12], 0.1));
  neck.at([-0.25, 0, -0.08], turned(12, 22)).part(sleeve, floating([8, 4, 0], 0.4));
  neck.at([0.25, 0, -0.08], turned(68, -20)).part(sleeve, floating([4, 0, 0], 0.15));
  light.part(wispLight, floating(ZERO, 0));
  light.part(sprite(halo(0x70f0c0, 0.9), 0.8), floating(ZERO, 0));
  light.light(0x90f0e0, 6);
  mesh.at([0, -0.15, 0.6]).emit(EMITTERS.wisps);
};

const DYING_S = 0.9;

interface Creature {
  readonly ids: typeof TARGET | typeof GHOST;
  readonly design: Design;
  /** Where the whole body is, a share of the way through dying. */
  readonly dying: (share: number) => Frame;
  readonly travels: readonly (readonly [command: number, speedMPerS: number])[];
  readonly body: Partial<Setup>;
}

function addCreature(
  records: PortalRecords,
  { ids, design, dying, travels, body }: Creature,
): void {
  const parts = records.partsOf(design);
  const loop = loopOf(parts).map((frames) => ({ parts: frames }));
  const fallen = (share: number) => ({
    parts: poseOf(parts, 0).map((frame) => composeFrames(dying(share), frame)),
  });
  const frames = Math.round(DYING_S * FRAMES_PER_S);
  const fall = records.motion(Array.from({ length: frames }, (_, n) => fallen((n / frames) ** 2)));
  const ready = records.motion(loop);
  const cycles: (readonly [number, MotionData])[] = [
    [MOTION.ready, ready],
    [MOTION.turnRight, { ...ready, omega: [0, 0, -1.5] }],
    [MOTION.dead, records.motion([fallen(1)])],
    ...travels.map(([command, speed]) => [command, records.motion(loop, [0, speed, 0])] as const),
  ];
  const stances = [STANCE.nonCombat, STANCE.unarmed];
  records.add(motionTable, {
    id: ids.motionTable,
    defaultStance: STANCE.nonCombat,
    stanceDefaults: new Map(stances.map((stance) => [stance, MOTION.ready])),
    cycles: new Map(
      stances.flatMap((stance) =>
        cycles.map(([command, cycle]) => [motionKey(stance, command), cycle]),
      ),
    ),
    modifiers: new Map(),
    links: new Map(
      stances.map((stance) => [motionKey(stance, MOTION.ready), new Map([[MOTION.dead, fall]])]),
    ),
  });
  records.add(setup, {
    ...records.setupOf(design, ids.setup, { isAnimated: false }),
    radiusM: ids.radiusM,
    heightM: ids.heightM,
    stepUpM: 0.6,
    stepDownM: 1.5,
    defaultMotionTable: ids.motionTable,
    ...body,
  });
}

export function spheresOf({
  radiusM,
  heightM,
}: Pick<Setup, 'radiusM' | 'heightM'>): Setup['spheres'] {
  return [radiusM, heightM - radiusM].map((z) => ({ center: [0, 0, z], radius: radiusM }));
}

export function addCreatures(records: PortalRecords): void {
  addCreature(records, {
    ids: TARGET,
    design: target,
    dying: (share) => ({ origin: [0, 0, share * 0.1], rotation: turned(share * 86) }),
    travels: [],
    body: { spheres: spheresOf(TARGET), defaultSoundTable: SOUND_TABLES.thing },
  });
  addCreature(records, {
    ids: GHOST,
    design: ghost,
    dying: (share) => ({ origin: [0, 0, share * -1.6], rotation: turned(0, 0, share * 170) }),
    travels: [
      [MOTION.walkForward, GHOST.driftMPerS],
      [MOTION.runForward, 4],
    ],
    body: {
      spheres: spheresOf(GHOST),
      defaultSoundTable: SOUND_TABLES.person,
      defaultScriptTable: GHOST.effectTable,
    },
  });
}
