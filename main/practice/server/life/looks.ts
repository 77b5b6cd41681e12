// Each of the scripted players has a dye of their own.

import { dress } from '../../world/person/dressing.ts';
import {
  DYES,
  FOOTWEAR,
  HAIR_COLOURS,
  HAIR_STYLES,
  HEADGEAR,
  SHIRTS,
  TROUSERS,
  type Garment,
  type ShadeSet,
} from '../../world/person/wardrobe.ts';

const { bark, linen, madder, moss, plum, saffron, slate, teal, woad } = DYES;
const { bearded, bob, bun, ponytail, tousled } = HAIR_STYLES;
const { chestnut, copper, flax, raven, silver } = HAIR_COLOURS;
const { tunic, waistcoat } = SHIRTS;
const { breeches, skirt } = TROUSERS;

function look(
  face: number,
  hairStyle: number,
  hairColour: ShadeSet,
  ...clothes: [Garment, ShadeSet][]
) {
  return dress({
    ...{ skin: face, eyeColour: face, eyes: face, nose: face, mouth: face, shade: face },
    hairStyle,
    hairColour,
    clothes: [...clothes, [FOOTWEAR.boots, bark]],
  });
}

export const LOOKS = {
  archer: look(2, tousled, copper, [tunic, moss], [breeches, bark], [HEADGEAR.cap, moss]),
  caster: look(4, bob, silver, [tunic, woad], [skirt, woad], [HEADGEAR.pointed, woad]),
  killer: look(1, bearded, raven, [tunic, madder], [breeches, slate]),
  runner: look(5, ponytail, raven, [waistcoat, plum], [breeches, linen]),
  wayfarer: look(
    3,
    bearded,
    chestnut,
    [waistcoat, saffron],
    [breeches, bark],
    [HEADGEAR.straw, teal],
  ),
  tidier: look(0, bun, flax, [waistcoat, teal], [skirt, linen]),
} as const;
