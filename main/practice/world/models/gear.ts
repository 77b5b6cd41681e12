// Things to hold and to shoot. The origin is the grip, z is up by the thumb, and y is ahead.

import { packFrames, setup } from '../../../../shared/records/index.ts';
import {
  composeFrames,
  IDENTITY,
  ZERO,
  type Frame,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import { DEVICES } from '../art/heraldry.ts';
import { GLOW } from '../art/indoors.ts';
import { halo } from '../art/magic.ts';
import { rising } from '../art/paint.ts';
import { plain } from '../art/swatches.ts';
import { EMITTERS } from '../effects/emitters.ts';
import { GEAR, PLACEMENT } from '../gear.ts';
import { sprite } from '../mesh/cards.ts';
import { lathe, lump, skin, tube, type Profile } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { poseOf } from '../mesh/parts.ts';
import { beam, circle, leaf, panel } from '../mesh/shapes.ts';
import { spun } from '../mesh/trinkets.ts';
import { turned } from '../mesh/vectors.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { SOUND_TABLES } from '../sound/ids.ts';

const GOLD = plain('gold', 0.6);
const LEATHER = plain('red', 0.25);

function bead(mesh: Mesh, radiusM: number, paint = GOLD): void {
  lump(mesh, { radii: [radiusM, radiusM, radiusM], sides: 6, bands: 4 }, paint);
}

/** A sabre, whose edge and knuckle guard are ahead. */
const sword: Design = (mesh) => {
  const sections = [
    [0.08, 0, 0.03],
    [0.4, -0.008, 0.032],
    [0.68, -0.035, 0.038],
    [0.8, -0.06, 0.034],
    [0.94, -0.125, 0],
  ] as const;
  const rows = sections.map(([z, y, half]): Vec3[] => [
    [0, y + half, z],
    [-half / 4, y, z],
    [0, y - half, z],
    [half / 4, y, z],
  ]);
  skin(mesh, rows, (_, side) => plain('steel', side % 3 ? 0.42 : 0.8), { smoothness: 0 });
  tube(
    mesh,
    [
      [0, -0.1, 0.115, 0],
      [0, -0.07, 0.08, 0.016],
      [0, 0, 0.075, 0.022],
      [0, 0.07, 0.06, 0.014],
      [0, 0.085, -0.02, 0.01],
      [0, 0.05, -0.085, 0.01],
      [0, 0, -0.1, 0.012],
    ],
    5,
    GOLD,
  );
  tube(
    mesh,
    [
      [0, 0, -0.09, 0.017],
      [0, 0, 0.07, 0.02],
    ],
    6,
    LEATHER,
  );
  bead(mesh.at([0, 0, -0.11]), 0.028);
  for (const x of [-0.018, 0.018]) bead(mesh.at([x, 0, 0.078]), 0.014, GLOW.azure);
};

/** A recurve, with a red ribbon at its upper tip. */
const bow: Design = (mesh) => {
  const limb = [
    [0, 0.07, 0.02],
    [-0.015, 0.2, 0.021],
    [-0.075, 0.38, 0.018],
    [-0.155, 0.53, 0.014],
    [-0.18, 0.62, 0.011],
    [-0.15, 0.7, 0.006],
  ] as const;
  for (const way of [1, -1]) {
    const path = limb.map(([y, z, radius]) => [0, y, z * way, radius] as const);
    tube(mesh, path, 5, (band) => plain(band < 4 ? 'wood' : 'white', 0.5 + band * 0.03));
    bead(mesh.at([0, 0, way * 0.075]), 0.027);
  }
  tube(
    mesh,
    [
      [0, 0, -0.07, 0.024],
      [0, 0, 0.07, 0.024],
    ],
    6,
    LEATHER,
  );
  beam(mesh, [0, -0.19, -0.62], [0, -0.19, 0.62], 0.007, plain('white', 0.7));
  leaf(
    mesh,
    [
      [0, -0.17, 0.65],
      [0.02, -0.3, 0.5],
      [0.02, -0.33, 0.56],
    ],
    plain('red', 0.55),
  );
};

/** Its moon is open ahead, round a star. */
const wand: Design = (mesh) => {
  const shaft: Profile = [
    [0, -0.13],
    [0.022, -0.1],
    [0.014, -0.07],
    [0.012, 0.3],
    [0.024, 0.33],
    [0.01, 0.37],
  ];
  lathe(
    mesh,
    shaft,
    6,
    (band) => (band === 2 ? plain('violet', rising(0, 0.3, 0.15, 0.4)) : GOLD),
    0.7,
  );
  const moon = Array.from({ length: 9 }, (_, n) => {
    const angle = 1.2 + n * 0.58;
    return [
      0,
      Math.cos(angle) * 0.085,
      0.45 + Math.sin(angle) * 0.085,
      Math.sin((n / 8) * Math.PI) * 0.02,
    ] as const;
  });
  tube(mesh, moon, 5, GOLD);
  bead(mesh.at([0, 0.01, 0.455]), 0.032, GLOW.sky);
  mesh.at([0, 0.01, 0.455]).part(sprite(halo(0x58b4ec, 0.8), 0.36));
};

/** A charred stick, with a live coal in three copper claws. */
const emberWand: Design = (mesh) => {
  const copper = plain('copper', 0.6);
  const charred = plain('timber', rising(-0.1, 0.3, 0.6, 0.1));
  spun(
    mesh,
    [0, 0.022, 0.015, 0.013, 0.028, 0],
    [-0.13, -0.1, -0.07, 0.3, 0.35, 0.36],
    (band) => (band === 2 ? charred : copper),
    6,
  );
  const claw = [
    [0, 0.015, 0.34, 0.012],
    [0, 0.06, 0.39, 0.012],
    [0, 0.062, 0.46, 0.009],
    [0, 0.035, 0.51, 0],
  ] as const;
  for (const headingDeg of [0, 120, 240]) tube(mesh.at(ZERO, headingDeg), claw, 4, copper);
  spun(
    mesh,
    [0, 0.046, 0.03, 0],
    [0.37, 0.42, 0.48, 0.57],
    (band) => (band === 1 ? GLOW.ember : GLOW.flame),
    6,
  );
  mesh.at([0, 0, 0.44]).part(sprite(halo(0xff7820, 0.8), 0.36));
};

/** It faces ahead. */
const shield: Design = (mesh) => {
  const rim: Profile = [
    [0, -0.005],
    [0.29, -0.005],
    [0.325, 0],
    [0.325, 0.035],
    [0.295, 0.045],
    [0.29, 0.03],
  ];
  lathe(
    mesh.at(ZERO, turned(-90)),
    rim,
    16,
    (band) => (band === 0 ? plain('wood', 0.35) : plain('steel', 0.45)),
    0.4,
  );
  panel(
    mesh,
    circle(0.295, 0, 16).map(([x, z]) => [x, z]),
    0.032,
    DEVICES.larkhaven,
  );
  for (const [x, z] of circle(0.31, 0, 8)) bead(mesh.at([x, 0.04, z]), 0.014);
};

const ARROW_M = 0.8;

/** The origin is just behind its head, which is what strikes. The cock feather is red, and on top. */
const arrow: Design = (mesh) => {
  const along = mesh.at(ZERO, turned(-90));
  const profile: Profile = [
    [0, -ARROW_M],
    [0.009, -ARROW_M],
    [0.009, -0.02],
    [0.028, -0.03],
    [0, 0.07],
  ];
  lathe(along, profile, 4, (band) => plain(band < 2 ? 'straw' : 'steel', 0.55));
  for (const n of [0, 1, 2]) {
    const vane: Vec3[] = [
      [0, 0.02, 0],
      [0, 0.18, 0],
      [0, 0.08, 0.045],
      [0, 0.005, 0.05],
    ];
    leaf(
      mesh.at([0, -ARROW_M, 0], turned(0, n * 120)),
      vane,
      plain(n === 0 ? 'red' : 'white', 0.6),
    );
  }
};

const FIRE = halo(0xff7820);

/** A streak that rolls about the line of flight to face the viewer. */
const streak: Design = (mesh) => {
  const corners = [
    { point: [0, -1.5, -0.25], along: [0, 1] },
    { point: [0, 0, -0.25], along: [0.5, 1] },
    { point: [0, 0, 0.25], along: [0.5, 0] },
    { point: [0, -1.5, 0.25], along: [0, 0] },
  ] as const;
  for (const rollDeg of [0, 90]) mesh.at(ZERO, turned(0, rollDeg)).face(corners, FIRE, 'alike');
  mesh.billboard('aboutY');
};

const bolt: Design = (mesh) => {
  const drop: Profile = [
    [0, -0.6],
    [0.07, -0.22],
    [0.12, -0.02],
    [0.085, 0.09],
    [0, 0.14],
  ];
  lathe(mesh.at(ZERO, turned(-90)), drop, 7, (band) => (band < 2 ? GLOW.flame : GLOW.ember), 1);
  mesh.part(sprite(FIRE, 1));
  mesh.part(streak);
  mesh.emit(EMITTERS.boltTrail);
  mesh.emit(EMITTERS.boltSparks);
  mesh.light(0xff9040, 6);
};

const tipped = (degrees: number): Frame => ({ origin: ZERO, rotation: turned(-degrees) });
const ON_ITS_SIDE: Frame = { origin: [-0.2, 0, 0.03], rotation: turned(0, 90) };
const { rightHandCombat, rightHandNonCombat, leftHand, missileFlight, resting } = PLACEMENT;
const WAND_POSES = { [rightHandCombat]: tipped(20), [resting]: ON_ITS_SIDE };

/** How each lies in each of its placements. */
export const GEAR_MODELS: Record<
  keyof typeof GEAR,
  { design: Design; poses: Record<number, Frame> }
> = {
  sword: {
    design: sword,
    poses: {
      [rightHandCombat]: tipped(25),
      [rightHandNonCombat]: tipped(35),
      [resting]: ON_ITS_SIDE,
    },
  },
  bow: { design: bow, poses: { [leftHand]: IDENTITY, [resting]: ON_ITS_SIDE } },
  wand: { design: wand, poses: WAND_POSES },
  emberWand: { design: emberWand, poses: WAND_POSES },
  shield: {
    design: shield,
    poses: {
      // The forearm lies across it, and it leans out so as to stand upright on guard.
      [PLACEMENT.shield]: { origin: [0, 0.03, 0], rotation: turned(-22, 90) },
      [resting]: { origin: [0, 0, 0.02], rotation: turned(90) },
    },
  },
  arrow: {
    design: arrow,
    poses: {
      [rightHandCombat]: { ...IDENTITY, origin: [0, ARROW_M - 0.02, 0.03] },
      [missileFlight]: IDENTITY,
      [resting]: { ...IDENTITY, origin: [0, ARROW_M / 2, 0.03] },
    },
  },
  bolt: { design: bolt, poses: { [resting]: IDENTITY } },
};

export function addGear(records: PortalRecords): void {
  for (const name of Object.keys(GEAR) as (keyof typeof GEAR)[]) {
    const [item, { design, poses }] = [GEAR[name], GEAR_MODELS[name]];
    const parts = poseOf(records.partsOf(design), 0);
    const placements = Object.entries({ [PLACEMENT.default]: IDENTITY, ...poses }).map(
      ([id, frame]) => {
        const partFrames = packFrames(parts.map((part) => composeFrames(frame, part)));
        return [Number(id), { partFrames, hooks: [] }] as const;
      },
    );
    // A projectile's sphere is round its origin, since servers aim that. Others rest on theirs.
    const flies = name === 'arrow' || name === 'bolt';
    records.add(setup, {
      ...records.setupOf(design, item.setup),
      placements: new Map(placements),
      spheres: [{ center: [0, 0, flies ? 0 : item.radiusM], radius: item.radiusM }],
      radiusM: item.radiusM,
      heightM: item.radiusM * 2,
      defaultSoundTable: SOUND_TABLES.thing,
      defaultScriptTable: 'effectTable' in item ? item.effectTable : 0,
    });
  }
}
