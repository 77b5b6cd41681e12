import { z } from 'zod';
import { CHARACTER_OPTIONS } from '../../character-options.ts';
import { choicesSchema } from '../../formulas/creation-schema.ts';
import { ATTRIBUTE_NAMES, VITAL_NAMES } from '../../formulas/stats.ts';
import { MAX_NAME_LENGTH } from '../limits.ts';
import { command } from './command.ts';

/** An attribute or a vital by its name, or a skill by its id. */
const stat = z.union([z.enum([...ATTRIBUTE_NAMES, ...VITAL_NAMES]), z.uint32()]);
export type Stat = z.infer<typeof stat>;

export const CHARACTER_COMMANDS = [
  command('enter-world', { guid: z.uint32() }),
  /** With no choices, the character is a ready-made one. */
  command('create-character', {
    character: z.string().max(MAX_NAME_LENGTH),
    choices: choicesSchema.optional(),
  }),
  /** `confirmation` must be the character's name. */
  command('delete-character', { guid: z.uint32(), confirmation: z.string().max(256) }),
  command('restore-character', { guid: z.uint32() }),
  command('raise', { stat, ranks: z.union([z.uint32().min(1), z.literal('most')]) }),
  command('train-skill', { skill: z.uint32() }),
  command('show-title', { title: z.uint32() }),
  command('set-option', { option: z.enum(CHARACTER_OPTIONS), on: z.boolean() }),
] as const;
