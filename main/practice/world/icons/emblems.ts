// The pictures that stand for spells, skills and the choices of a new character.

import { ZERO } from '../../../../shared/space/frame.ts';
import type { SPELL } from '../../tables/magic.ts';
import type { SKILL } from '../../tables/skills.ts';
import { DEVICES } from '../art/heraldry.ts';
import { GLOW } from '../art/indoors.ts';
import type { Paint } from '../art/paint.ts';
import { plain } from '../art/swatches.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { box, circle, panel } from '../mesh/shapes.ts';
import { ball, BOTH_SIDES, hoop, rod, slab, spun } from '../mesh/trinkets.ts';
import { turned } from '../mesh/vectors.ts';
import { FEATHER } from '../models/components.ts';
import { GEAR_MODELS } from '../models/gear.ts';
import { GOODS } from '../models/goods.ts';
import { HATS } from '../person/head.ts';
import type { BADGES } from './ids.ts';
import type { View } from './studio.ts';

export type Sitter = readonly [Design, View?];
/** With the colour of its plaque. */
export type Emblem = readonly [field: number, ...Sitter];

export const FIELD = {
  war: 0x8c2c28,
  life: 0x2c8058,
  creature: 0x5c44a0,
  item: 0x2c64a4,
  combat: 0x343c54,
  other: 0x3c7078,
  grim: 0x484458,
} as const;

const GOLD = plain('gold', 0.65);
const { sword, bow, wand, emberWand, shield, arrow } = GEAR_MODELS;

export const GEAR_SITTERS = {
  sword: [sword.design, { turnDeg: 90, leanDeg: 45, stretch: [1, 1.6, 1] }],
  bow: [bow.design, { turnDeg: 90, leanDeg: -45, stretch: [2.4, 2.2, 1] }],
  wand: [wand.design, { turnDeg: 90, leanDeg: 45, stretch: [1.5, 1.5, 1] }],
  emberWand: [emberWand.design, { turnDeg: 90, leanDeg: 45, stretch: [1.7, 1.7, 1] }],
  shield: [shield.design, { turnDeg: -12 }],
  arrow: [arrow.design, { tipDeg: -90, leanDeg: 45, stretch: [2.6, 1, 2.6] }],
} as const satisfies Record<string, Sitter>;

function halfHeart(mesh: Mesh, side: number, paint: Paint): void {
  ball(mesh, [side * 0.42, 0, 0.35], [0.52, 0.3, 0.5], paint, 12);
  slab(mesh, [0, side * 0.82, 0], [-0.95, 0.03, 0.4], 0.3, paint);
}

function heart(mesh: Mesh, paint = plain('red', 0.6)): void {
  for (const side of BOTH_SIDES) halfHeart(mesh, side, paint);
}

function flame(mesh: Mesh, size = 1): void {
  const tongues = [plain('red', 0.7), GLOW.flame, GLOW.ember];
  for (const [n, paint] of tongues.entries()) {
    const sized = (shares: number[]) => shares.map((share) => share * size * (1 - n * 0.27));
    spun(
      mesh.at([0, n * size, 0]),
      sized([0, 0.4, 0.52, 0.3, 0]),
      sized([-0.5, -0.35, 0.05, 0.7, 1.7]),
      paint,
    );
  }
}

function chevrons(mesh: Mesh, count: number, paint = GOLD): void {
  for (let n = 0; n < count; n++) {
    for (const side of BOTH_SIDES)
      slab(
        mesh.at([0, 0, n * 0.62]),
        [0, side * 0.8, side * 0.8, 0],
        [0.3, -0.25, 0.1, 0.7],
        0.1,
        paint,
      );
  }
}

const boot: Design = (mesh) => {
  const leather = plain('wood', 0.65);
  rod(mesh, [0.2, 0, 0], [0.25, 0, 1], [0.27, 0.33], leather, 8);
  rod(mesh, [0.25, 0, 0.85], [0.26, 0, 1.1], [0.38, 0.4], plain('straw', 0.7), 8);
  ball(mesh, [-0.15, 0, 0.08], [0.62, 0.28, 0.26], leather, 10);
};

const wingedBoot: Design = (mesh) => {
  boot(mesh);
  for (const deg of [35, 62, 90])
    ball(mesh.at([0.3, 0.4, 0.4], turned(0, deg)), [0, 0, 0.45], [0.13, 0.05, 0.5], GLOW.white);
};

const springingBoot: Design = (mesh) => {
  boot(mesh.at([0, 0, 0.1], turned(0, 12)));
  for (const n of [0, 1, 2])
    rod(
      mesh,
      [n % 2 ? 0.4 : -0.4, 0, -0.2 - n * 0.2],
      [n % 2 ? -0.4 : 0.4, 0, -0.4 - n * 0.2],
      [0.07],
      GOLD,
    );
};

const arm: Design = (mesh) => {
  const flesh = plain('amber', 0.75);
  rod(mesh, [0.8, 0, -0.5], [-0.6, 0, -0.55], [0.3, 0.25], flesh, 8);
  ball(mesh, [0.3, 0, -0.28], [0.46, 0.35, 0.4], flesh, 10);
  rod(mesh, [-0.55, 0, -0.65], [-0.4, 0, 0.5], [0.3, 0.18], flesh, 8);
  ball(mesh, [-0.26, 0, 0.62], [0.34, 0.25, 0.27], flesh);
};

const cottage: Design = (mesh) => {
  box(mesh, ZERO, [1.3, 0.6, 0.9], plain('white', 0.6));
  slab(mesh, [-0.95, 0.95, 0], [0.85, 0.85, 1.7], 0.8, plain('red', 0.55));
  box(mesh, [0.2, 0.3, 0], [0.36, 0.05, 0.62], plain('timber'));
  box(mesh, [-0.32, 0.3, 0.35], [0.3, 0.05, 0.3], GLOW.flame);
  box(mesh, [-0.5, 0, 1.1], [0.22, 0.2, 0.55], plain('stone'));
};

const warding: Design = (mesh) => {
  hoop(mesh, 0.9, 0.11, GLOW.lilac);
  for (const deg of [0, 90, 180, 270])
    slab(mesh.at(ZERO, turned(0, deg)), [-0.22, 0.22, 0], [0, 0, 0.75], 0.01, GLOW.white);
};

const device =
  (paint: Paint): Design =>
  (mesh) =>
    panel(
      mesh,
      circle(1, 0, 24).map(([x, z]) => [x, z]),
      0,
      paint,
    );

/** The ring that the signs for the sexes share, with a stem on a bearing from it. */
function sign(bearingDeg: number, finish: Design): Design {
  return (mesh) => {
    const stem = mesh.at(ZERO, turned(0, -bearingDeg));
    hoop(mesh, 0.5, 0.13, GOLD);
    rod(stem, [0, 0, 0.5], [0, 0, 1.35], [0.12], GOLD);
    finish(stem);
  };
}

export const SPELL_EMBLEMS: Record<keyof typeof SPELL, Emblem> = {
  mend: [FIELD.life, (mesh) => heart(mesh)],
  mendAnother: [
    FIELD.life,
    (mesh) => {
      heart(mesh.at([0.45, -1, 0.4]), plain('blossom', 0.6));
      heart(mesh.at([-0.45, 0, -0.4]));
    },
  ],
  emberBolt: [FIELD.war, (mesh) => flame(mesh), { leanDeg: -90 }],
  emberArc: [
    FIELD.war,
    (mesh) => {
      hoop(mesh, 0.8, 0.08, GLOW.ember, 0.45);
      flame(mesh.at([-0.8, 0.2, -0.15], turned(0, 14)), 0.75);
    },
  ],
  blazeBolt: [
    FIELD.war,
    (mesh) => {
      for (const side of BOTH_SIDES)
        flame(mesh.at([side * 0.4, -3, 0.15], turned(0, side * 16)), 0.75);
      flame(mesh, 1.15);
    },
    { leanDeg: -50 },
  ],
  brawn: [FIELD.creature, arm],
  hardiness: [
    FIELD.creature,
    (mesh) => {
      heart(mesh);
      chevrons(mesh.at([0, 1, -0.25]), 1);
    },
  ],
  swordplay: [FIELD.creature, ...GEAR_SITTERS.sword],
  springHeels: [FIELD.creature, springingBoot],
  dash: [FIELD.creature, wingedBoot],
  homeward: [FIELD.item, cottage],
  vitae: [
    FIELD.grim,
    (mesh) => {
      for (const side of BOTH_SIDES)
        halfHeart(mesh.at([side * 0.2, 0, 0], turned(0, side * 12)), side, plain('steel', 0.55));
    },
  ],
};

export const SKILL_EMBLEMS = {
  meleeDefense: [FIELD.combat, ...GEAR_SITTERS.shield],
  missileDefense: [FIELD.combat, HATS.helm, { tipDeg: 12 }],
  magicDefense: [FIELD.combat, warding],
  heavyWeapons: [FIELD.combat, ...GEAR_SITTERS.sword],
  lightWeapons: [FIELD.combat, arm],
  missileWeapons: [FIELD.combat, ...GEAR_SITTERS.bow],
  manaConversion: [FIELD.item, GOODS.manaPotion],
  creatureMagic: [FIELD.creature, (mesh) => chevrons(mesh, 2)],
  itemMagic: [FIELD.item, GOODS.ring],
  lifeMagic: SPELL_EMBLEMS.mend,
  warMagic: [FIELD.war, (mesh) => flame(mesh)],
  healing: [FIELD.other, GOODS.healingKit, { turnDeg: 15, tipDeg: 12 }],
  jump: [FIELD.other, springingBoot],
  run: [FIELD.other, wingedBoot],
  salvaging: [FIELD.other, GOODS.salvageTool, { tipDeg: 90, leanDeg: 40 }],
} satisfies Partial<Record<keyof typeof SKILL, Emblem>>;

export const BADGE_EMBLEMS: Record<keyof typeof BADGES, Emblem> = {
  islander: [FIELD.life, device(DEVICES.larkhaven)],
  sandfolk: [FIELD.war, device(DEVICES.sand)],
  snowfolk: [FIELD.item, device(DEVICES.snow)],
  male: [
    FIELD.other,
    sign(45, (stem) => slab(stem, [-0.42, 0.42, 0], [1.1, 1.1, 1.65], 0.2, GOLD)),
  ],
  female: [FIELD.other, sign(180, (stem) => rod(stem, [-0.38, 0, 1], [0.38, 0, 1], [0.12], GOLD))],
  wanderer: [FIELD.other, GOODS.pack, { turnDeg: 15 }],
  soldier: [FIELD.war, ...GEAR_SITTERS.sword],
  archer: [FIELD.life, ...GEAR_SITTERS.bow],
  witch: [FIELD.creature, ...GEAR_SITTERS.wand],
  custom: [FIELD.grim, FEATHER],
};
