import type { Dressing } from '../../../../shared/ipc/receipts.ts';
import { itemAt, pick, randomFrom } from '../random.ts';
import {
  DYES,
  EYE_COLOURS,
  FACE,
  FOOTWEAR,
  HAIR_COLOURS,
  HAIR_STYLES,
  HEAD_PART,
  HEADGEAR,
  PERSON,
  RANGES,
  SHIRTS,
  SKIN,
  TROUSERS,
  type Garment,
  type ShadeSet,
} from './wardrobe.ts';

/** A person's choices. The numbers are indices, which wrap. */
export interface Look {
  readonly skin: number;
  readonly hairStyle: number;
  readonly hairColour: ShadeSet;
  readonly eyeColour: number;
  readonly eyes: number;
  readonly nose: number;
  readonly mouth: number;
  /** Which shade of each dye and of the hair colour. */
  readonly shade: number;
  /** From the inside out. */
  readonly clothes: readonly (readonly [Garment, dye: ShadeSet])[];
}

export function dress(look: Look): Dressing {
  const shadeOf = (set: ShadeSet) => itemAt(set.shades, look.shade).palette;
  const swap = (textures: readonly number[], choice: number) => ({
    part: HEAD_PART,
    from: itemAt(textures, 0),
    to: itemAt(textures, choice),
  });
  const worn = look.clothes.flatMap(([garment]) => garment.parts);
  const outermost = new Map(worn.map((swap) => [swap.part, swap]));
  return {
    palette: PERSON.basePalette,
    subPalettes: [
      { palette: itemAt(SKIN.shades, look.skin).palette, ...RANGES.skin },
      { palette: shadeOf(look.hairColour), ...RANGES.hair },
      { palette: itemAt(EYE_COLOURS, look.eyeColour).palette, ...RANGES.eyes },
      ...look.clothes.map(([garment, dye]) => ({ palette: shadeOf(dye), ...garment.range })),
    ],
    textureSwaps: [
      swap(FACE.eyes, look.eyes),
      swap(FACE.noses, look.nose),
      swap(FACE.mouths, look.mouth),
    ].filter(({ from, to }) => from !== to),
    partSwaps: [{ part: HEAD_PART, gfxObj: look.hairStyle }, ...outermost.values()],
  };
}

/** A look of its own for every seed, in colours that go together. */
export function dressingFor(seed: number): Dressing {
  const random = randomFrom(seed);
  const index = () => Math.floor(random() * 60);
  const { woad, moss, plum, madder, saffron, teal, bark, slate, linen } = DYES;
  const bright = [woad, moss, plum, madder, saffron, teal];
  const hairStyle = pick(random, Object.values(HAIR_STYLES));
  const longHair = hairStyle !== HAIR_STYLES.tousled && hairStyle !== HAIR_STYLES.bearded;
  const clothes: [Garment, ShadeSet][] = [
    [pick(random, Object.values(SHIRTS)), pick(random, bright)],
    [
      longHair && random() < 0.5 ? TROUSERS.skirt : TROUSERS.breeches,
      pick(random, [bark, slate, linen]),
    ],
    [FOOTWEAR.boots, bark],
  ];
  if (hairStyle !== HAIR_STYLES.bun && random() < 0.3) {
    clothes.push([pick(random, Object.values(HEADGEAR)), pick(random, bright)]);
  }
  return dress({
    skin: index(),
    hairStyle,
    hairColour: pick(random, Object.values(HAIR_COLOURS)),
    eyeColour: index(),
    eyes: index(),
    nose: index(),
    mouth: index(),
    shade: index(),
    clothes,
  });
}
