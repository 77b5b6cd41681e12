// The rows of ACE's `spell` table.

import { DAMAGE } from '../catalogue/index.ts';
import { GRIMOIRE, type SpellEffect } from '../tables/magic.ts';
import { GEAR } from '../world/content.ts';
import type { Row } from './sql.ts';

const TO_LINKED_LIFESTONE = 1;

function columns(effect: SpellEffect): Row {
  switch (effect.kind) {
    case 'heal': {
      const { least, most } = effect;
      return { damage_Type: DAMAGE.health, boost: least, boost_Variance: most - least };
    }
    case 'bolt':
      return {
        e_Type: DAMAGE.fire,
        base_Intensity: effect.least,
        variance: effect.most - effect.least,
        wcid: GEAR.bolt.weenie,
        num_Projectiles: 1,
        non_Tracking: effect.arcs,
      };
    case 'enchant':
      return { stat_Mod_Type: effect.type, stat_Mod_Key: effect.key, stat_Mod_Val: effect.by };
    case 'recall':
      return { index: TO_LINKED_LIFESTONE };
  }
}

export function spellRows() {
  return [...GRIMOIRE].map(([id, { record, effect }]) => ({
    id,
    name: record.name,
    ...columns(effect),
  }));
}
