import {
  clothingTable,
  palette,
  paletteSet,
  setup,
  tableOf,
} from '../../../../shared/records/index.ts';
import type { Frame, Vec3 } from '../../../../shared/space/frame.ts';
import { garmentIds } from '../../tables/items.ts';
import { HOLD } from '../gear.ts';
import { garmentIcon } from '../icons/ids.ts';
import { turned } from '../mesh/vectors.ts';
import { itemAt, keysOf } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { stillSetup } from '../records/setup-record.ts';
import { SOUND_TABLES } from '../sound/ids.ts';
import { ARMS, OUTFITS, type Outfit } from './body.ts';
import { paletteColours } from './colours.ts';
import { FACE_STRIPS } from './face.ts';
import { AT_EASE } from './gaits.ts';
import { HATS, HEADS, NO_HAT } from './head.ts';
import { motionSteps } from './motions.ts';
import { framesOf, GRIP, PARENTS } from './skeleton.ts';
import {
  ARMOUR,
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

const CLOTHES = { ...SHIRTS, ...TROUSERS, ...FOOTWEAR, jerkin: ARMOUR.jerkin };
const HAT_GARMENTS = { ...HEADGEAR, helm: ARMOUR.helm };

/** Every garment, with the design of each part that it replaces. */
export const DRESSMAKING: readonly (readonly [Garment, Outfit])[] = [
  ...keysOf(CLOTHES).map((name) => [CLOTHES[name], OUTFITS[name]] as const),
  ...keysOf(HATS).map((name) => [HAT_GARMENTS[name], { hat: HATS[name] }] as const),
];

export function basePalette(): Uint32Array {
  return paletteColours((index) => {
    const range = keysOf(RANGES).findLast((name) => RANGES[name].offset <= index) ?? 'skin';
    return itemAt(BASE_SHADES[range], 0).colour;
  });
}

function addPalettes(records: PortalRecords): void {
  records.add(palette, { id: PERSON.basePalette, colors: basePalette() });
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

function addGarment(records: PortalRecords, garment: Garment, designs: Outfit): void {
  for (const { part, gfxObj } of garment.parts) {
    const design = designs[itemAt(PARTS, part)];
    if (!design) throw new RangeError(`The ${garment.name} has no design for part ${part}.`);
    records.mesh(records.built(design), gfxObj);
  }
  records.add(clothingTable, {
    id: garment.clothingTable,
    fits: tableOf([
      [PERSON.setup, garment.parts.map((change) => ({ ...change, textures: [] }))],
      // ACE dyes the item itself, and its icon, only if its own Setup is listed.
      [garmentIds(garment).setup, []],
    ]),
    dyes: tableOf(
      Object.values(DYES).map((dye) => [
        dye.template,
        {
          icon: garmentIcon(garment, dye.template),
          recolorings: [{ ranges: [garment.range], paletteSet: dye.paletteSet }],
        },
      ]),
    ),
  });
}

function addSetup(records: PortalRecords): void {
  const worn = [SHIRTS.tunic, TROUSERS.breeches, FOOTWEAR.boots].flatMap(({ parts }) => parts);
  const bare: Outfit = ARMS;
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
  const addHead = (style: HairStyle) =>
    records.mesh(records.built(HEADS[style]), HAIR_STYLES[style]);
  return [
    () => addPalettes(records),
    () =>
      Object.values(FACE_STRIPS)
        .flat()
        .map(({ material }) => records.texture(material)),
    ...keysOf(HEADS).map((style) => () => addHead(style)),
    ...DRESSMAKING.map(
      ([garment, designs]) =>
        () =>
          addGarment(records, garment, designs),
    ),
    () => addSetup(records),
    ...motionSteps(records),
  ];
}
