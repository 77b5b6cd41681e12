// What a fresh position means for the local player, a remote or a projectile.

import type { PositionNews } from './stamps.ts';

const FAR_M = 96;

export interface RouteFacts {
  readonly who: 'player' | 'remote' | 'projectile';
  readonly news: PositionNews;
  /** Before this position. One that is parked, held or in a pack is `nowhere`. */
  readonly residence: 'settled' | 'stored' | 'nowhere';
  /** It will not fall from the new position. */
  readonly grounded: boolean;
  /** From the local player to the new position. */
  readonly distanceM: number;
}

export type Route =
  /** The player is put there, facing as they were, and answers at once. */
  | 'force'
  /** The teleport hook runs, and it is put there. */
  | 'teleport'
  /** The player's own position, come back. It moves nothing. */
  | 'echo'
  /** Its own jump or fall says better where it is. */
  | 'airborne'
  /** A projectile close by keeps to its own flight. */
  | 'in-flight'
  /** It joins the waypoints. */
  | 'near'
  /** The waypoints are dropped, and it is put there. */
  | 'far';

export function routeOf({ who, news, residence, grounded, distanceM }: RouteFacts): Route {
  if (who === 'player' && news === 'force') return 'force';
  if (news === 'teleport' || residence === 'nowhere') return 'teleport';
  if (who === 'player') return 'echo';
  // With no collision it can neither walk nor fall, so the server's word is all that moves it.
  if (residence === 'stored') return 'far';
  if (!grounded) return 'airborne';
  if (!(distanceM < FAR_M)) return 'far';
  return who === 'projectile' ? 'in-flight' : 'near';
}
