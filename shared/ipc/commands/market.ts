import { z } from 'zod';
import { command } from './command.ts';

const guid = z.uint32();
const list = z.enum(['sell', 'salvage']);

export const MARKET_COMMANDS = [
  command('answer', { topic: z.uint32(), context: z.uint32(), accepted: z.boolean() }),

  command('add-to-basket', { guid, amount: z.uint32() }),
  command('take-from-basket', { guid }),
  command('empty-basket', {}),
  command('buy-basket', {}),
  /** At once, leaving the basket as it is. */
  command('buy', { guid, amount: z.uint32() }),
  command('sell-listed', {}),
  command('close-shop', {}),

  /** A pack stands for all that is in it. */
  command('list-item', { list, guid }),
  command('unlist-item', { list, guid }),
  command('clear-list', { list }),
  command('salvage-listed', {}),
  command('close-salvage', {}),

  command('offer', { guid }),
  /** Of the offer that the player was looking at, and no later one. */
  command('accept-trade', { revision: z.uint32() }),
  command('decline-trade', {}),
  command('reset-trade', {}),
  command('close-trade', {}),
] as const;
