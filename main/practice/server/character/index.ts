import type { ServerFields } from '../../../protocol/index.ts';
import { playerDescription } from '../character-sheet.ts';
import type { Player } from '../player.ts';
import type { Service } from '../service.ts';

/** The other services add to this. */
export function describeCharacter({ name }: Player): ServerFields<'PlayerDescription'> {
  return playerDescription(name).fields as ServerFields<'PlayerDescription'>;
}

export function characterService(_player: Player): Service[] {
  return [];
}
