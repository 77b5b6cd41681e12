import type { Player } from '../player.ts';
import type { Service } from '../service.ts';

export function combatService(_player: Player): Service[] {
  return [];
}
