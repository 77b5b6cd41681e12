import { z } from 'zod';
import { MAX_CHAT_LENGTH } from '../limits.ts';
import { command } from './command.ts';

export const SOCIAL_COMMANDS = [
  command('chat', { text: z.string().max(MAX_CHAT_LENGTH) }),
  command('select-fellow', { step: z.enum(['next', 'previous']) }),
  /** A server keeps these up to date only for a client that is showing them. */
  command('watch-company', { of: z.enum(['fellowship', 'allegiance']), watching: z.boolean() }),
] as const;
