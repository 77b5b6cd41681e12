// How the choices made at creation look on the practice world's one body.

import { outfitOf, shadeIn, type Gender } from '../../../../shared/formulas/creation.ts';
import { CHAR_GEN } from '../../tables/creation.ts';
import { GARMENTS } from '../../tables/items.ts';
import type { Look } from '../../world/person/dressing.ts';
import {
  DYES,
  HAIR_COLOURS,
  HAIR_STYLES,
  SKIN,
  type Garment,
  type ShadeSet,
} from '../../world/person/wardrobe.ts';
import type { Character } from './saved.ts';

type Made = Pick<Character, 'heritage' | 'gender' | 'looks'>;

export interface ChosenGarment {
  readonly garment: Garment;
  readonly weenie: number;
  /** One of `DYES`' templates, and a shade of it from 0 to 1. */
  readonly dye: number;
  readonly shade: number;
}

function genderOf({ heritage, gender }: Made): Gender | undefined {
  return CHAR_GEN.heritages.entries.get(heritage)?.genders.entries.get(gender);
}

/** A set of just the shade that a number from 0 to 1 picks. */
function shaded(set: ShadeSet, shade: number): ShadeSet {
  const picked = shadeIn(set.shades, shade);
  return picked ? { ...set, shades: [picked] } : set;
}

export function chosenClothes(character: Made): ChosenGarment[] {
  const gender = genderOf(character);
  const garments = Object.values(GARMENTS).flat();
  return (gender ? outfitOf(gender, character.looks) : []).flatMap((worn) => {
    const garment = garments.find(({ clothingTable }) => clothingTable === worn.clothingTable);
    return garment ? { garment, weenie: worn.weenie, dye: worn.dye, shade: worn.shade } : [];
  });
}

/** For `dress`. */
export function lookOf(character: Made, clothes: readonly Omit<ChosenGarment, 'weenie'>[]): Look {
  const { looks } = character;
  const head = genderOf(character)?.hairStyles[looks.hairStyle]?.look.partChanges[0];
  const hair = Object.values(HAIR_COLOURS)[looks.hairColor] ?? HAIR_COLOURS.chestnut;
  const dyeOf = (wanted: number) =>
    Object.values(DYES).find(({ template }) => template === wanted) ?? DYES.linen;
  return {
    skin: shadeIn([...SKIN.shades.keys()], looks.skinShade) ?? 0,
    hairStyle: head?.gfxObj ?? HAIR_STYLES.tousled,
    hairColour: shaded(hair, looks.hairShade),
    ...{ eyeColour: looks.eyeColor, eyes: looks.eyes, nose: looks.nose, mouth: looks.mouth },
    shade: 0,
    clothes: clothes.map(({ garment, dye, shade }) => [garment, shaded(dyeOf(dye), shade)]),
  };
}
