import { MONSTER_HOMES, RESPAWN_S } from '../../catalogue/index.ts';
import type { Script } from '../agenda.ts';
import { distanceM } from '../thing.ts';
import type { Zone } from '../zone.ts';
import { Monster } from './monster.ts';

/** No monster rises this near a player, who may still be looting the last one. */
const ELBOW_ROOM_M = 4;
const LOOK_EVERY_S = 2;

/** Each lair always has its monster, or soon will again. */
export function fillLairs(zone: Zone): void {
  for (const { weenie, home } of MONSTER_HOMES) {
    const raise = () => new Monster(weenie, home, zone, () => zone.agenda.run(respawn()));
    const isCrowded = () =>
      zone.players.some((player) => distanceM(player, { position: home }) < ELBOW_ROOM_M);
    function* respawn(): Script {
      yield RESPAWN_S;
      while (isCrowded()) yield LOOK_EVERY_S;
      raise();
    }
    raise();
  }
}
