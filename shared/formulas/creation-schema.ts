// Apart from the rules, so that the page can use those without loading zod.

import { z } from 'zod';
import { FEATURES, GARMENT_SLOTS, SKILL_SLOTS, type Choices } from './creation.ts';
import { ATTRIBUTE_NAMES, byName } from './stats.ts';

const index = z.uint32();
/** Never -0, which a recording could not hold. */
const shade = z
  .number()
  .min(0)
  .max(1)
  .overwrite((value) => value || 0);

export const looksSchema = z.strictObject({
  ...byName(FEATURES, () => index),
  ...byName(
    GARMENT_SLOTS.flatMap((slot) => [`${slot}Style`, `${slot}Color`] as const),
    () => index,
  ),
  ...byName(
    (['skin', 'hair', ...GARMENT_SLOTS] as const).map((part) => `${part}Shade` as const),
    () => shade,
  ),
});

export const choicesSchema: z.ZodType<Choices> = z.strictObject({
  heritage: index,
  gender: index,
  template: index,
  startArea: index,
  looks: looksSchema,
  attributes: z.strictObject(byName(ATTRIBUTE_NAMES, () => index)),
  skills: z.array(index).max(SKILL_SLOTS),
});
