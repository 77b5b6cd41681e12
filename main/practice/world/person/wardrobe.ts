// The ids of everything that a person can look like, for servers and the character tables.
// Each kind keeps to low halves under 0x1000; the generator numbers all else from there up.

export const PERSON = {
  setup: 0x02000001,
  motionTable: 0x09000001,
  effectTable: 0x34000004,
  basePalette: 0x04000001,
  heightM: 1.8,
  radiusM: 0.4,
} as const;

/** The order of the Setup's parts. ACE dresses part 16 as the head. */
export const PARTS = [
  'hips',
  'leftThigh',
  'leftShin',
  'leftFoot',
  'leftToe',
  'rightThigh',
  'rightShin',
  'rightFoot',
  'rightToe',
  'chest',
  'leftUpperArm',
  'leftForearm',
  'leftHand',
  'rightUpperArm',
  'rightForearm',
  'rightHand',
  'head',
  'hat',
] as const;
export type Part = (typeof PARTS)[number];

export const HEAD_PART = PARTS.indexOf('head');

export interface PaletteRange {
  readonly offset: number;
  readonly count: number;
}

export const RANGES = {
  skin: { offset: 0, count: 192 },
  hair: { offset: 192, count: 64 },
  eyes: { offset: 256, count: 64 },
  shirt: { offset: 320, count: 64 },
  trousers: { offset: 384, count: 64 },
  footwear: { offset: 448, count: 64 },
  headgear: { offset: 512, count: 64 },
  armour: { offset: 896, count: 64 },
} as const satisfies Record<string, PaletteRange>;

/** One Palette record, built round a colour given as 0xRRGGBB. */
export interface Shade {
  readonly palette: number;
  readonly colour: number;
}

export interface ShadeSet {
  readonly paletteSet: number;
  readonly shades: readonly Shade[];
}

function shadeSet(index: number, colours: readonly number[]): ShadeSet {
  return {
    paletteSet: 0x0f000000 + index,
    shades: colours.map((colour, n) => ({ palette: 0x04000000 + index * 16 + n, colour })),
  };
}

export const SKIN = shadeSet(1, [0xf6d2b4, 0xeebd96, 0xdda47a, 0xc4885c, 0xa26a45, 0x7c4e34]);

export const HAIR_COLOURS = {
  chestnut: shadeSet(2, [0x7a4a2a, 0x5a3620]),
  flax: shadeSet(3, [0xe8c272, 0xc99a4c]),
  copper: shadeSet(4, [0xc8622c, 0x9c4424]),
  raven: shadeSet(5, [0x3c3438, 0x2a262e]),
  silver: shadeSet(6, [0xe2ded6, 0xaaa6a4]),
} as const;

/** CharGen lists eye colours as Palettes, not sets. */
export const EYE_COLOURS = shadeSet(
  7,
  [0x6a4224, 0x3f78b4, 0x4c8a4c, 0x6c7480, 0xc08a2c, 0x7c5cb0],
).shades;

function dye(index: number, template: number, colours: readonly number[]) {
  return { template, ...shadeSet(index, colours) };
}

/** Every garment takes every dye. `template` is the server's PaletteTemplate for that colour. */
export const DYES = {
  woad: dye(8, 2, [0x4f86c6, 0x38629e]),
  bark: dye(9, 4, [0x8a5c38, 0x634026]),
  moss: dye(10, 8, [0x6a9a4c, 0x4a7440]),
  slate: dye(11, 9, [0x6c7484, 0x484e5e]),
  plum: dye(12, 13, [0x94598f, 0x6c4070]),
  madder: dye(13, 14, [0xcc5240, 0xa03a34]),
  saffron: dye(14, 17, [0xe8b040, 0xd08c30]),
  teal: dye(15, 77, [0x3ca09a, 0x2c787c]),
  linen: dye(16, 61, [0xf0e6cc, 0xd4c29c]),
} as const;

/** GfxObjs for the head part. The first is the Setup's own. */
export const HAIR_STYLES = {
  tousled: 0x01000020,
  bob: 0x01000021,
  ponytail: 0x01000022,
  bun: 0x01000023,
  bearded: 0x01000024,
  braids: 0x01000025,
  curls: 0x01000026,
  shaven: 0x01000027,
} as const;
export type HairStyle = keyof typeof HAIR_STYLES;

/** SurfaceTextures on the head. The first of each list is the one that the others replace. */
export const FACE = {
  hair: [0x05000001],
  eyes: [0x05000010, 0x05000011, 0x05000012, 0x05000013],
  noses: [0x05000020, 0x05000021, 0x05000022],
  mouths: [0x05000030, 0x05000031, 0x05000032, 0x05000033],
} as const;

export interface Garment {
  readonly name: string;
  readonly clothingTable: number;
  readonly range: PaletteRange;
  readonly parts: readonly { readonly part: number; readonly gfxObj: number }[];
}

function garment(index: number, name: string, range: PaletteRange, parts: Part[]): Garment {
  return {
    name,
    clothingTable: 0x10000000 + index,
    range,
    parts: parts.map((part) => ({
      part: PARTS.indexOf(part),
      gfxObj: 0x01000100 + index * 0x20 + PARTS.indexOf(part),
    })),
  };
}

export const SHIRTS = {
  tunic: garment(1, 'Tunic', RANGES.shirt, ['chest', 'leftUpperArm', 'rightUpperArm']),
  waistcoat: garment(2, 'Waistcoat', RANGES.shirt, ['chest', 'leftUpperArm', 'rightUpperArm']),
} as const;

export const TROUSERS = {
  breeches: garment(3, 'Breeches', RANGES.trousers, ['hips', 'leftThigh', 'rightThigh']),
  skirt: garment(4, 'Skirt', RANGES.trousers, ['hips', 'leftThigh', 'rightThigh']),
} as const;

export const FOOTWEAR = {
  boots: garment(5, 'Boots', RANGES.footwear, [
    'leftShin',
    'leftFoot',
    'leftToe',
    'rightShin',
    'rightFoot',
    'rightToe',
  ]),
} as const;

export const HEADGEAR = {
  straw: garment(6, 'Straw Hat', RANGES.headgear, ['hat']),
  cap: garment(7, 'Feathered Cap', RANGES.headgear, ['hat']),
  pointed: garment(8, 'Pointed Hat', RANGES.headgear, ['hat']),
} as const;

/** Worn over clothes, and not offered at creation. */
export const ARMOUR = {
  jerkin: garment(9, 'Studded Jerkin', RANGES.armour, ['chest', 'leftUpperArm', 'rightUpperArm']),
  helm: garment(10, 'Kettle Helm', RANGES.headgear, ['hat']),
} as const;
