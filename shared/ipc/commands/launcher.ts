import { z } from 'zod';
import { MAX_FIELD_LENGTH } from '../limits.ts';
import { command } from './command.ts';

const field = z.string().max(MAX_FIELD_LENGTH);

export const LAUNCHER_COMMANDS = [
  command('play-practice', {}),
  command('log-in', { server: field, account: field, password: field, datDir: field }),
  command('reconnect', {}),
  command('disconnect', {}),
] as const;
