import { z } from 'zod';
import { command } from './command.ts';

export const MARKET_COMMANDS = [
  command('answer', { topic: z.uint32(), context: z.uint32(), accepted: z.boolean() }),
] as const;
