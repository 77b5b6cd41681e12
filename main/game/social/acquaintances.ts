// Finding the player whom a command means.

import { hex } from '../../../shared/hex.ts';
import type { Acquaintance } from '../../../shared/ipc/views/social.ts';
import { sameName } from '../../../shared/same-name.ts';
import type { Entity } from '../../world/entity.ts';
import type { Context } from '../faculty.ts';
import { isCalled } from '../names.ts';
import { nearest } from '../nearby.ts';

export interface Selection {
  readonly selected: Entity | undefined;
  select(guid: number): void;
}

/** By name or guid. */
export function among<Known extends Acquaintance>(list: readonly Known[], wanted: string) {
  return list.find(({ guid, name }) => sameName(name, wanted) || sameName(hex(guid), wanted));
}

/** Another player in sight: by name or guid, or else the selected one. It complains of none. */
export function playerAtHand(context: Context, { selected }: Selection, wanted: string) {
  const [found] = nearest(
    context.world,
    ({ entity }) =>
      entity.role === 'player' && (wanted ? isCalled(entity, wanted) : entity === selected),
  );
  if (found) return found;
  context.complain(
    wanted ? `No player called ${wanted} is here.` : 'Select a player, or name one.',
  );
  return undefined;
}
