// Everything that a page may ask of main: one map from names to payloads, which main validates.

import { z } from 'zod';
import { assetRequestSchema } from '../assets/request-schema.ts';
import { CHARACTER_COMMANDS } from './commands/character.ts';
import { command } from './commands/command.ts';
import { FIGHTING_COMMANDS } from './commands/fighting.ts';
import { ITEM_COMMANDS } from './commands/items.ts';
import { LAUNCHER_COMMANDS } from './commands/launcher.ts';
import { MARKET_COMMANDS } from './commands/market.ts';
import { SOCIAL_COMMANDS } from './commands/social.ts';
import { REPLAY_SPEED } from './diagnostics.ts';
import { MAX_FIELD_LENGTH, SCREENSHOT_PART_BYTES } from './limits.ts';
import { settingsSchema } from './settings-schema.ts';

/** Never -0, which a recording could not hold. */
const direction = z.literal([-1, 0, 1]).overwrite((sign) => sign || 0);
const gesture = z.enum([
  'stand',
  'crouch',
  'sit',
  'sleep',
  'cry',
  'laugh',
  'wave',
  'cheer',
  'point',
]);

/** These go into the client's step function. */
export const playerCommandSchema = z.discriminatedUnion('name', [
  /** The movement keys that are held now. Positive is forward, or to the right. */
  command('steer', { forward: direction, sidestep: direction, turn: direction, walk: z.boolean() }),
  /** Mouse steering. Positive is to the right. */
  command('turn-by', {
    deg: z
      .number()
      .min(-360)
      .max(360)
      .overwrite((deg) => deg || 0),
  }),
  command('toggle-autorun', {}),
  command('stop', {}),
  command('charge-jump', {}),
  command('release-jump', {}),
  command('gesture', { gesture }),
  command('select', { guid: z.uint32().nullable() }),
  /** The nearest of a kind, or the next one further from or nearer than what is selected. */
  command('select-by', {
    kind: z.enum(['any', 'monster', 'player', 'item']),
    step: z.enum(['nearest', 'next', 'previous']),
  }),
  command('reselect', {}),
  /** Whether a page is drawing the world. Portal space waits only for one that is. */
  command('watch', { showing: z.boolean() }),
  command('view-ready', { trip: z.uint32() }),
  command('log-out', {}),
  ...CHARACTER_COMMANDS,
  ...ITEM_COMMANDS,
  ...MARKET_COMMANDS,
  ...FIGHTING_COMMANDS,
  ...SOCIAL_COMMANDS,
]);

/** The host answers these itself. */
const hostCommandSchema = z.discriminatedUnion('name', [
  ...LAUNCHER_COMMANDS,
  command('load-asset', { id: z.uint32(), request: assetRequestSchema }),
  command('cancel-asset', { id: z.uint32() }),
  command('change-settings', { changes: settingsSchema.partial() }),
  command('watch-diagnostics', { watching: z.boolean() }),
  command('pause-replay', { paused: z.boolean() }),
  command('set-replay-speed', { speed: z.number().min(REPLAY_SPEED.least).max(REPLAY_SPEED.most) }),
  command('seek-replay', { toMs: z.number().min(0) }),
  /** As typing `/bugreport` does. It also accepts the offer that follows a crash. */
  command('ask-bug-report', {}),
  /** The next piece of a PNG, while a bug report is being gathered. */
  command('add-screenshot-part', {
    bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= SCREENSHOT_PART_BYTES),
  }),
  command('save-bug-report', { gpu: z.string().max(MAX_FIELD_LENGTH) }),
  command('dismiss-bug-report', {}),
]);

export const commandSchema = z.discriminatedUnion('name', [playerCommandSchema, hostCommandSchema]);

export type Gesture = z.infer<typeof gesture>;
export type PlayerCommand = Readonly<z.infer<typeof playerCommandSchema>>;
export type Command = Readonly<z.infer<typeof commandSchema>>;
