// An object's 16-bit counters, which tell a fresh message from one that was overtaken.

import type { Sequences } from '../protocol/index.ts';

export type Stamps = { -readonly [Name in keyof Sequences]: number };

/** The counters wrap, so the nearer way round decides. */
export function isNewer(stamp: number, than: number): boolean {
  return ((stamp - than) << 16) >> 16 > 0;
}

/** Takes a message's stamp if it is fresh and meant for this instance of the object. */
export function admit<Name extends keyof Stamps>(
  stamps: Stamps,
  name: Name,
  given: Readonly<Record<Name | 'instance', number>>,
): boolean {
  if (given.instance !== stamps.instance || !isNewer(given[name], stamps[name])) return false;
  stamps[name] = given[name];
  return true;
}

export type PositionNews = 'stale' | 'force' | 'teleport' | 'ordinary';

/** Says what a position message is, and takes its stamps unless it is stale. */
export function admitPosition(
  stamps: Stamps,
  given: Pick<Sequences, 'instance' | 'position' | 'teleport' | 'forcePosition'>,
  isPlayer: boolean,
): PositionNews {
  if (given.instance !== stamps.instance) return 'stale';
  const overtaken = isNewer(stamps.teleport, given.teleport);
  const teleported = isNewer(given.teleport, stamps.teleport);
  if (isPlayer && admit(stamps, 'forcePosition', given) && !overtaken) {
    stamps.position = given.position;
    return 'force';
  }
  if (overtaken || !admit(stamps, 'position', given)) return 'stale';
  stamps.teleport = given.teleport;
  return teleported ? 'teleport' : 'ordinary';
}
