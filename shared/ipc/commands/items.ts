import { z } from 'zod';
import { MAX_FIELD_LENGTH } from '../limits.ts';
import { PLACES, SHORTCUT_COUNT } from '../views/items.ts';
import { command } from './command.ts';

const guid = z.uint32();
/** Without one, it is the selection. */
const selected = guid.optional();
const index = z.int().min(0).max(0xffff);
const amount = index.min(1);
const shortcut = index.max(SHORTCUT_COUNT - 1);
const text = z.string().max(MAX_FIELD_LENGTH);

/** Those that move a selected stack take as many of it as `choose-amount` chose. */
export const ITEM_COMMANDS = [
  command('choose-amount', { amount }),
  command('use', { guid: selected }),
  command('confirm-aim', {}),
  command('show-pack', { guid }),
  command('pick-up', { guid: selected }),
  /** On a slot with a stack of the same that has room, it merges. */
  command('move-item', { guid, container: guid, slot: index.optional() }),
  command('wield', { guid, place: z.enum(PLACES).optional() }),
  /** On a creature it is a gift, and on what it can be used on, it is used. */
  command('drop', { guid, onto: guid.optional() }),
  /** Without a target, the next selection is the target. */
  command('give', { guid, target: guid.optional() }),
  command('split', { guid, amount }),
  command('loot-all', {}),
  command('close-container', {}),
  command('examine', { guid: selected }),
  command('close-appraisal', {}),
  command('inscribe', { guid, text }),
  command('turn-page', { page: index }),
  command('write-page', { guid, page: index, text }),
  command('add-page', {}),
  command('remove-page', {}),
  command('close-book', {}),
  /** Without a slot, it takes the first that is free. */
  command('set-shortcut', { guid: selected, slot: shortcut.optional() }),
  command('remove-shortcut', { slot: shortcut }),
  command('use-shortcut', { slot: shortcut }),
] as const;
