import { z } from 'zod';
import { MAX_FIELD_LENGTH } from '../limits.ts';
import { command } from './command.ts';

const field = z.string().max(MAX_FIELD_LENGTH);
const filled = field.min(1);

const request = z.discriminatedUnion('name', [
  command('check-dats', { typed: field }),
  command('pick-folder', { purpose: z.enum(['dats', 'thwarg']) }),
  command('keep-server', { title: filled, address: filled, id: field.optional() }),
  command('forget-server', { address: field }),
  command('forget-account', { account: field, server: field.optional() }),
  command('fetch-server-list', {}),
  /** With an empty path, in the usual places. */
  command('find-thwarg', { path: field }),
  command('import-thwarg', { path: filled, passwords: z.boolean() }),
]);

export type LauncherRequest = Readonly<z.infer<typeof request>>;

export const LAUNCHER_COMMANDS = [
  command('play-practice', {}),
  /** An empty password means the one that main has. Without `remember`, a saved one stays saved. */
  command('log-in', {
    server: field,
    account: field,
    password: field,
    datDir: field,
    remember: z.boolean().optional(),
  }),
  command('reconnect', {}),
  command('disconnect', {}),
  command('ask-launcher', { request }),
  command('dismiss-notices', {}),
  command('take-screenshot', {}),
  /** Ends the parts that answer `pictureWanted`, or says why there are none. */
  command('give-picture', { problem: field.optional() }),
] as const;
