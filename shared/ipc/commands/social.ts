import { z } from 'zod';
import { MAX_CHAT_LENGTH } from '../limits.ts';
import { command } from './command.ts';

export const SOCIAL_COMMANDS = [
  command('chat', { text: z.string().max(MAX_CHAT_LENGTH) }),
] as const;
