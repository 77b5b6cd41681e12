import { z } from 'zod';
import { MAX_WANTED, SPELL_BAR_COUNT } from '../../spellbook.ts';
import { ATTACK_HEIGHTS } from '../views/fighting.ts';
import { command } from './command.ts';

const spell = z.uint32();
const bar = z.uint32().max(SPELL_BAR_COUNT - 1);

export const FIGHTING_COMMANDS = [
  command('toggle-combat', {}),
  command('set-power', { power: z.number().min(0).max(1) }),
  command('step-power', { by: z.literal([-1, 1]) }),
  command('charge-attack', { height: z.enum(ATTACK_HEIGHTS) }),
  command('release-attack', {}),
  /** Ends the attacks, and drops a spell that is waiting its turn. */
  command('cease', {}),
  command('select-attacker', {}),
  command('cast', { spell }),
  command('cast-built-in', {}),
  command('forget-spell', { spell }),
  command('filter-spells', { filters: z.uint32() }),
  /** It ends up before whatever is in `slot` now. */
  command('bar-spell', { spell, bar, slot: z.uint32() }),
  command('unbar-spell', { spell, bar }),
  command('want-component', { wcid: z.uint32(), amount: z.uint32().max(MAX_WANTED) }),
  command('fill-components', {}),
] as const;
