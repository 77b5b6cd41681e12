// ACE's commands for setting up a fight.

import { MONSTERS, WEENIES } from '../../catalogue/index.ts';
import { ahead, facing } from '../offsets.ts';
import type { Player } from '../player.ts';
import { makeItem } from '../possessions/item.ts';
import type { Service } from '../service.ts';
import { Monster } from './monster.ts';

const AHEAD_M = { monster: 5, item: 2 };
/** Of things in sight, beyond which nothing more is made. */
const MAX_CROWD = 500;

export function arenaCommands(player: Player): Service {
  const { actor, zone, sheet } = player;
  return {
    commands: {
      create(rest) {
        const [word = '', digits = '1'] = rest.trim().toLowerCase().split(/\s+/);
        const weenie = WEENIES.find(
          ({ id, className }) => word === String(id) || word === className,
        );
        const kind = Object.values(MONSTERS).find((each) => each === weenie);
        const place = (metres: number) =>
          facing(ahead(actor.position, [0, metres, 0]), actor.position);
        if (zone.inSightOf(actor).length >= MAX_CROWD) player.inform('It is too crowded here.');
        else if (kind) new Monster(kind, place(AHEAD_M.monster), zone);
        else if (weenie?.properties.burden !== undefined && !weenie.properties.stuck) {
          const count = Math.min(
            weenie.properties.maxStackSize ?? 1,
            Math.max(1, parseInt(digits) || 1),
          );
          const item = makeItem(zone, weenie.id, count);
          item.position = place(AHEAD_M.item);
          zone.add(item);
        } else {
          const kinds = Object.values(MONSTERS).map(
            ({ id, properties }) => `${id} (${properties.name})`,
          );
          player.inform(`@create takes the number of an item, or one of: ${kinds.join(', ')}.`);
        }
      },
      heal() {
        if (!sheet.health.isSpent) player.reply(...sheet.all.flatMap((vital) => vital.setShare(1)));
      },
    },
  };
}
