import type { Entity } from '../../world/entity.ts';
import type { World } from '../../world/world.ts';
import { distanceTo } from '../nearby.ts';

/** The server measures between bodies and not centres, and a step back should not shut a chest. */
const SLACK_M = 2;

/** Gives a test of whether the player has left something that the server has just let them open. */
export function watchReach(entity: Entity, world: World): () => boolean {
  const reachM = Math.max(distanceTo(entity, world), entity.weenie.useRadiusM ?? 0) + SLACK_M;
  return () => world.entities.get(entity.guid) !== entity || distanceTo(entity, world) > reachM;
}
