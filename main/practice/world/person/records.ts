import {
  clothingTable,
  palette,
  paletteSet,
  setup,
  tableOf,
} from '../../../../shared/records/index.ts';
import type { Frame, Vec3 } from '../../../../shared/space/frame.ts';
import { HOLD } from '../gear.ts';
import { built, type Design } from '../mesh/mesh.ts';
import { turned } from '../mesh/vectors.ts';
import { itemAt } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { stillSetup } from '../records/setup-record.ts';
import { SOUND_TABLES } from '../sound/ids.ts';
import { ARMS, OUTFITS } from './body.ts';
import { paletteColours } from './colours.ts';
import { FACE_STRIPS } from './face.ts';
import { AT_EASE } from './gaits.ts';
import { HATS, HEADS, NO_HAT } from './head.ts';
import { motionSteps } from './motions.ts';
import { framesOf, GRIP, PARENTS } from './skeleton.ts';
import {
  DYES,
  EYE_COLOURS,
  FOOTWEAR,
  HAIR_COLOURS,
  HAIR_STYLES,
  HEADGEAR,
  PARTS,
  PERSON,
  RANGES,
  SHIRTS,
  SKIN,
  TROUSERS,
  type Garment,
  type HairStyle,
  type Part,
  type Shade,
} from './wardrobe.ts';

/** What a person looks like when no dressing says otherwise. */
const BASE_SHADES: Record<keyof typeof RANGES, readonly Shade[]> = {
  skin: SKIN.shades.slice(1),
  hair: HAIR_COLOURS.chestnut.shades,
  eyes: EYE_COLOURS,
  shirt: DYES.woad.shades,
  trousers: DYES.slate.shades,
  footwear: DYES.bark.shades,
  headgear: DYES.moss.shades,
  armour: DYES.bark.shades,
};

const HOLDING_LOCATIONS: readonly (readonly [location: number, Part, Frame])[] = [
  [HOLD.rightHand, 'rightHand', GRIP],
  [HOLD.leftHand, 'leftHand', GRIP],
  [HOLD.shield, 'leftForearm', { origin: [-0.06, 0, -0.14], rotation: turned(0, 0, 90) }],
  [HOLD.belt, 'hips', { origin: [-0.19, 0, 0.05], rotation: turned(0) }],
  [HOLD.quiver, 'chest', { origin: [0, -0.15, 0.22], rotation: turned(0) }],
  [HOLD.leftWeapon, 'leftHand', GRIP],
  [HOLD.leftUnarmed, 'leftHand', GRIP],
];

function keysOf<T extends object>(table: T): (keyof T)[] {
  return Object.keys(table) as (keyof T)[];
}

function addPalettes(records: PortalRecords): void {
  const baseAt = (index: number) => {
    const range = keysOf(RANGES).findLast((name) => RANGES[name].offset <= index) ?? 'skin';
    return itemAt(BASE_SHADES[range], 0).colour;
  };
  records.add(palette, { id: PERSON.basePalette, colors: paletteColours(baseAt) });
  const sets = [SKIN, ...Object.values(HAIR_COLOURS), ...Object.values(DYES)];
  for (const shade of [...sets.flatMap(({ shades }) => shades), ...EYE_COLOURS]) {
    records.add(palette, { id: shade.palette, colors: paletteColours(() => shade.colour) });
  }
  for (const set of sets) {
    records.add(paletteSet, {
      id: set.paletteSet,
      palettes: set.shades.map((shade) => shade.palette),
    });
  }
}

function addGarment(
  records: PortalRecords,
  garment: Garment,
  designs: Partial<Record<Part, Design>>,
): void {
  for (const { part, gfxObj } of garment.parts) {
    const design = designs[itemAt(PARTS, part)];
    if (!design) throw new RangeError(`The ${garment.name} has no design for part ${part}.`);
    records.mesh(built(design), gfxObj);
  }
  records.add(clothingTable, {
    id: garment.clothingTable,
    fits: tableOf([[PERSON.setup, garment.parts.map((change) => ({ ...change, textures: [] }))]]),
    dyes: tableOf(
      Object.values(DYES).map((dye) => [
        dye.template,
        { icon: 0, recolorings: [{ ranges: [garment.range], paletteSet: dye.paletteSet }] },
      ]),
    ),
  });
}

function addSetup(records: PortalRecords): void {
  const worn = [SHIRTS.tunic, TROUSERS.breeches, FOOTWEAR.boots].flatMap(({ parts }) => parts);
  const bare: Partial<Record<Part, Design>> = ARMS;
  const parts = PARTS.map((name, index) => {
    if (name === 'head') return HAIR_STYLES.tousled;
    return worn.find(({ part }) => part === index)?.gfxObj ?? records.model(bare[name] ?? NO_HAT);
  });
  const { heightM, radiusM } = PERSON;
  const extent: Vec3[] = [
    [-radiusM, 0, 0],
    [radiusM, 0, heightM],
  ];
  records.add(setup, {
    ...stillSetup(PERSON.setup, parts, framesOf(AT_EASE.poseAt(0)), extent),
    parents: PARENTS,
    holdingLocations: new Map(
      HOLDING_LOCATIONS.map(([location, part, frame]) => [
        location,
        { part: PARTS.indexOf(part), frame },
      ]),
    ),
    spheres: [radiusM, heightM - radiusM].map((z) => ({
      center: [0, 0, z] as const,
      radius: radiusM,
    })),
    stepUpM: 0.6,
    stepDownM: 1.5,
    defaultMotionTable: PERSON.motionTable,
    defaultSoundTable: SOUND_TABLES.person,
    defaultScriptTable: PERSON.effectTable,
  });
}

export function personSteps(records: PortalRecords): (() => unknown)[] {
  const clothes = { ...SHIRTS, ...TROUSERS, ...FOOTWEAR };
  const addHead = (style: HairStyle) => records.mesh(built(HEADS[style]), HAIR_STYLES[style]);
  return [
    () => addPalettes(records),
    () =>
      Object.values(FACE_STRIPS)
        .flat()
        .map(({ material }) => records.texture(material)),
    ...keysOf(HEADS).map((style) => () => addHead(style)),
    ...keysOf(clothes).map((name) => () => addGarment(records, clothes[name], OUTFITS[name])),
    ...keysOf(HATS).map((name) => () => addGarment(records, HEADGEAR[name], { hat: HATS[name] })),
    () => addSetup(records),
    ...motionSteps(records),
  ];
}
