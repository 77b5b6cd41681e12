import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../limits.ts';
import { command } from './command.ts';

export const CHARACTER_COMMANDS = [
  command('enter-world', { guid: z.uint32() }),
  command('create-character', { character: z.string().max(MAX_NAME_LENGTH) }),
] as const;
