import { length } from '../../shared/space/frame.ts';
import { displacement } from '../../shared/space/position.ts';
import type { Entity } from '../world/entity.ts';
import type { World } from '../world/world.ts';

export interface Neighbour {
  readonly entity: Entity;
  readonly distanceM: number;
}

/** What is carried is as far off as its bearer. What is nowhere is infinitely far. */
export function distanceTo(entity: Entity, { entities, player }: World): number {
  const [here, there] = [player && entities.locate(player), entities.locate(entity)];
  return here && there ? length(displacement(here, there)) : Infinity;
}

/** Those that suit, other than the player, nearest first. */
export function nearest(world: World, suits: (neighbour: Neighbour) => boolean): Entity[] {
  return [...world.entities.all()]
    .map((entity) => ({ entity, distanceM: distanceTo(entity, world) }))
    .filter((neighbour) => neighbour.entity !== world.player && suits(neighbour))
    .sort((a, b) => a.distanceM - b.distanceM || a.entity.guid - b.entity.guid)
    .map(({ entity }) => entity);
}
