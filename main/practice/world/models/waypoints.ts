// Portals and lifestones, which servers place, and the stonework that stands round them.

import { setup } from '../../../../shared/records/index.ts';
import { ZERO, type Vec3 } from '../../../../shared/space/frame.ts';
import { RED_COBBLES } from '../art/building.ts';
import { DEVICES } from '../art/heraldry.ts';
import { GLOW } from '../art/indoors.ts';
import { halo, whirl } from '../art/magic.ts';
import { rising, tint } from '../art/paint.ts';
import { plain, type Swatch } from '../art/swatches.ts';
import { EMITTERS, indraught } from '../effects/emitters.ts';
import { cardCorners, sprite } from '../mesh/cards.ts';
import { lathe, lump, tube, type Profile } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { spinning } from '../mesh/parts.ts';
import { box, circle, cuboid, draw, panel, prism } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';
import { itemAt, randomFrom } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { SOUND_SCRIPTS, SOUND_TABLES } from '../sound/ids.ts';
import { LIFESTONE, PORTAL, PORTAL_SETUPS } from '../waypoints.ts';
import { fir } from './far-lands.ts';
import { BLOOMS, fern, flower } from './plants.ts';
import { TORCH } from './props.ts';
import { shard } from './relics.ts';

type Destination = keyof typeof PORTAL_SETUPS;

const COLOURS = {
  hub: { deep: 0x34148c, bright: 0xc878ff, stone: 'stone' },
  larkhaven: { deep: 0x085c50, bright: 0x7cf0a0, stone: 'stone' },
  sand: { deep: 0x9c2c10, bright: 0xffc448, stone: 'straw' },
  snow: { deep: 0x143c9c, bright: 0x8ce4ff, stone: 'steel' },
  meadow: { deep: 0x8c1858, bright: 0xffa0c8, stone: 'rock' },
} as const satisfies Record<Destination, { deep: number; bright: number; stone: Swatch }>;

const VEIL_RADIUS_M = 1.42;
const VEIL_MIDDLE_M = 1.45;

/** A point in the portal's plane, at an angle from its right. */
function onRing(radiusM: number, angleDeg: number, y = 0): Vec3 {
  const angle = (angleDeg * Math.PI) / 180;
  return [Math.cos(angle) * radiusM, y, Math.sin(angle) * radiusM];
}

/** The picture is wound round the middle, so scrolling it makes a whirlpool. */
function veil(to: Destination): Design {
  const paint = whirl(COLOURS[to].deep, COLOURS[to].bright);
  const [rings, spokes] = [6, 24];
  const corner = (ring: number, spoke: number) => ({
    point: onRing((ring / rings) * VEIL_RADIUS_M, (spoke / spokes) * 360 + Math.sqrt(ring) * 75),
    along: [(spoke / spokes) * 2, (ring / rings) * 0.8] as const,
  });
  return (mesh) => {
    for (let ring = 0; ring < rings; ring++) {
      for (let n = 0; n < spokes; n++) {
        const [a, b] = [corner(ring, n), corner(ring + 1, n + 1)];
        mesh.face([a, corner(ring + 1, n), b], paint, 'alike');
        mesh.face([a, b, corner(ring, n + 1)], paint, 'alike');
      }
    }
    mesh.flow([0.12, 0.3]);
  };
}

function portal(to: Destination): Design {
  const { bright } = COLOURS[to];
  const [gem, glare] = [tint(bright, { finish: 'glowing' }), halo(bright)];
  const motes: Design = (mesh) => {
    for (let n = 0; n < 7; n++) {
      const angleDeg = (n * 360) / 7;
      shard(mesh.at(onRing(1.2, angleDeg), turned(0, -angleDeg)), 0.3, [gem, GLOW.white]);
    }
  };
  const heart: Design = (mesh) => {
    for (const y of [-0.06, 0.06])
      mesh.at([0, y, 0], y > 0 ? 180 : 0).face(cardCorners(1.1, -1.1, 1.1), glare);
  };
  return (mesh) => {
    const middle = mesh.at([0, 0, VEIL_MIDDLE_M]);
    middle.part(veil(to));
    middle.part(heart);
    middle.part(motes, spinning(8, [0, 1, 0]));
    middle.emit(indraught(bright));
    middle.at([0, 0.8, 0]).light(bright, 7);
    mesh.sound(SOUND_SCRIPTS.portal);
    mesh.post(PORTAL.radiusM, PORTAL.heightM);
  };
}

/** A ring of stones on two plinths, under the device of where it leads. */
function gate(mesh: Mesh, to: Destination): void {
  const { stone, bright } = COLOURS[to];
  const [middle, rune] = [mesh.at([0, 0, VEIL_MIDDLE_M]), tint(bright, { finish: 'glowing' })];
  const [stones, stepDeg, firstDeg] = [13, 20.4, -42.6];
  for (let n = 0; n < stones; n++) {
    const [fromDeg, toDeg] = [firstDeg + n * stepDeg, firstDeg + (n + 1) * stepDeg];
    const [outerM, halfM] = n % 2 ? [1.82, 0.22] : [1.92, 0.28];
    const outline = [
      onRing(1.4, fromDeg, -halfM),
      onRing(outerM, fromDeg, -halfM),
      onRing(outerM, toDeg, -halfM),
      onRing(1.4, toDeg, -halfM),
    ];
    draw(middle, prism(outline, [0, halfM * 2, 0]), plain(stone, n % 2 ? 0.36 : 0.52));
    if (n % 2 || n === stones >> 1) continue;
    const [x, , z] = onRing(1.65, fromDeg + stepDeg / 2);
    for (const way of [1, -1]) {
      const lozenge = [
        [way * x - 0.08, z],
        [way * x, z - 0.12],
        [way * x + 0.08, z],
        [way * x, z + 0.12],
      ] as const;
      panel(middle.at(ZERO, way > 0 ? 0 : 180), lozenge, halfM + 0.015, rune);
    }
  }
  for (const side of [-1, 1]) {
    box(mesh, [side * 1.4, 0, 0], [1, 0.85, 0.5], plain(stone, 0.3));
    mesh.solid(cuboid([side * 1.6, 0, 0], [0.6, 0.6, 2.6]));
  }
  const crest = middle.at([0, 0, 1.85]);
  const disc = circle(0.5, 0, 16).map(([x, z]) => [x, z] as const);
  draw(
    crest,
    prism(
      disc.map(([x, z]) => [x, -0.32, z]),
      [0, 0.64, 0],
    ).slice(0, -2),
    plain('gold', 0.45),
  );
  for (const headingDeg of [0, 180]) panel(crest.at(ZERO, headingDeg), disc, 0.32, DEVICES[to]);
}

function mound(mesh: Mesh, swatch: Swatch): void {
  lathe(
    mesh,
    [
      [0.6, 0],
      [0.42, 0.14],
      [0, 0.22],
    ],
    8,
    plain(swatch, 0.55),
    1,
  );
}

/** A little of each town, to stand on both sides of its portal in the hub. */
const KEEPSAKES = {
  larkhaven(mesh) {
    const random = randomFrom(5);
    mound(mesh, 'leaf');
    fern(mesh.at([0, 0, 0.18]), 0.62);
    for (const [n, [x, y]] of circle(0.4, 0, 7).entries())
      flower(mesh.at([x, y, 0.16]), itemAt(Object.values(BLOOMS), n), random);
  },
  sand(mesh) {
    const urn: Profile = [
      [0.16, 0.1],
      [0.34, 0.55],
      [0.33, 0.68],
      [0.16, 0.95],
      [0.22, 1.05],
      [0, 1],
    ];
    mound(mesh, 'straw');
    lathe(mesh, urn, 8, (band) => plain(band === 1 ? 'teal' : 'amber', 0.45), 0.7);
    fern(mesh.at([0, 0, 1]), 0.62);
  },
  snow(mesh) {
    mound(mesh, 'white');
    fir(mesh.at([0, 0, 0.5]), 1.9);
  },
} satisfies Record<string, Design>;

export function hubGate(to: keyof typeof KEEPSAKES): Design {
  return (mesh) => {
    gate(mesh, to);
    for (const x of [-1.62, 1.62]) KEEPSAKES[to](mesh.at([x, 1.3, 0]));
  };
}

/** Like all paving, it has no collision. */
function roundel(mesh: Mesh, radiusM: number, inlay: Swatch): void {
  const radiiM = [radiusM, radiusM - 0.3, radiusM * 0.56, radiusM * 0.5, 0];
  const paints = [plain('stone', 0.62), RED_COBBLES, plain(inlay, 0.45), plain('stone', 0.5)];
  for (const [band, paint] of paints.entries()) {
    const [outer, inner] = [
      circle(itemAt(radiiM, band), 0.04, 20),
      circle(itemAt(radiiM, band + 1), 0.04, 20),
    ];
    for (const [n, point] of outer.entries())
      mesh.polygon([itemAt(inner, n), point, itemAt(outer, n + 1), itemAt(inner, n + 1)], paint);
  }
}

export function outdoorGate(to: Destination, inlay: Swatch): Design {
  return (mesh) => {
    roundel(mesh, 3.4, inlay);
    gate(mesh, to);
  };
}

export const TOWN_GATE: Design = (mesh) => {
  outdoorGate('hub', 'violet')(mesh);
  for (const x of [-2.7, 2.7]) mesh.at([x, 0.9, 0]).annex(TORCH);
};

export const LIFESTONE_COURT: Design = (mesh) => roundel(mesh, 3.2, 'blue');

const FACETS = [0x3c8cf0, 0x78c8ff, 0x2c64d8].map((colour) =>
  tint(colour, { finish: 'glowing', translucency: 0.3 }),
);

const crystal: Design = (mesh) => {
  const profile: Profile = [
    [0, -0.75],
    [0.42, -0.2],
    [0.34, 0.5],
    [0, 1.05],
  ];
  lathe(mesh, profile, 6, (band, side) => itemAt(FACETS, band * 2 + side));
  shard(mesh.at([0, 0, -0.4]), 0.95, [GLOW.white, GLOW.sky]);
};

const lifestone: Design = (mesh) => {
  const plinth: Profile = [
    [0.85, 0],
    [0.8, 0.25],
    [0.62, 0.3],
    [0.55, 0.55],
    [0.4, 0.55],
    [0, 0.5],
  ];
  lathe(mesh, plinth, 9, (band) => (band === 4 ? GLOW.azure : plain('rock', 0.35 + band * 0.08)));
  for (const headingDeg of [60, 180, 300]) {
    const claw = mesh.at(ZERO, headingDeg);
    const path = [
      [0, 0.5, 0.2, 0.2],
      [0, 0.72, 0.75, 0.16],
      [0, 0.78, 1.3, 0.11],
      [0, 0.66, 1.8, 0.06],
      [0, 0.5, 2.1, 0],
    ] as const;
    tube(claw, path, 5, plain('white', rising(0.2, 2, 0.25, 0.6)));
    lump(
      claw.at([0, 0.72, 0.75]),
      { radii: [0.2, 0.2, 0.07], sides: 6, bands: 3 },
      plain('gold', 0.6),
    );
  }
  const heart = mesh.at([0, 0, 1.65]);
  heart.part(crystal, spinning(10, [0, 0, 1], 0.07));
  heart.part(sprite(halo(0x3c8cf0, 0.55), 3));
  heart.light(0x80b8ff, 8);
  mesh.at([0, 0, 0.5]).emit(EMITTERS.lifestone);
  mesh.post(LIFESTONE.radiusM, LIFESTONE.heightM);
};

export function addWaypoints(records: PortalRecords): void {
  const add = (
    design: Design,
    id: number,
    { radiusM, heightM }: typeof PORTAL | typeof LIFESTONE,
  ) =>
    records.add(setup, {
      ...records.setupOf(design, id),
      radiusM,
      heightM,
      defaultSoundTable: SOUND_TABLES.thing,
    });
  for (const [to, id] of Object.entries(PORTAL_SETUPS)) add(portal(to as Destination), id, PORTAL);
  add(lifestone, LIFESTONE.setup, LIFESTONE);
}
