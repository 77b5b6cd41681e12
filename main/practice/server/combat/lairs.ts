import { MONSTER_HOMES, RESPAWN_S } from '../../catalogue/index.ts';
import type { Zone } from '../zone.ts';
import { Monster } from './monster.ts';

/** Each lair always has its monster, or soon will again. */
export function fillLairs(zone: Zone): void {
  for (const { weenie, home } of MONSTER_HOMES) {
    const raise = () => new Monster(weenie, home, zone, () => zone.agenda.after(RESPAWN_S, raise));
    raise();
  }
}
