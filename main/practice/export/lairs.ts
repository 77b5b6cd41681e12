// ACE brings a monster back only if a generator made it, so each lair is an unseen generator.

import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import { MONSTER_HOMES, RESPAWN_S, type Resident } from '../catalogue/index.ts';
import { TOKEN } from '../tables/items.ts';
import { generatorRow, type AceWeenie } from './weenie.ts';

/** A lair's weenie is this far above its monster's. */
const LAIR_OFFSET = 50;
const ONLY_FOR_ADMINS = 18;

export function lairs(): Resident<AceWeenie>[] {
  const { ethereal, ignoreCollisions, noDraw } = PHYSICS_STATE;
  return MONSTER_HOMES.map(({ weenie, home }) => ({
    weenie: {
      id: weenie.id + LAIR_OFFSET,
      className: `${weenie.className}lair`,
      type: 'generic',
      properties: {
        ...{ name: 'Lair', setup: TOKEN.setup, stuck: true },
        ...{ mostGenerated: 1, firstGenerated: 1, regenerationS: 5 },
        physicsState: ethereal | ignoreCollisions | noDraw,
      },
      details: {
        bool: [{ type: ONLY_FOR_ADMINS, value: true }],
        generator: [generatorRow({ weenie, count: 1 }, 'onTop', RESPAWN_S)],
      },
    },
    home,
  }));
}
