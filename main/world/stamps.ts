// An object's 16-bit counters, which tell a fresh message from one that was overtaken.

import type { Sequences } from '../protocol/index.ts';

export type Stamps = { -readonly [Name in keyof Sequences]: number };

/** The counters wrap, so the nearer way round decides. */
export function isNewer(stamp: number, than: number): boolean {
  return ((stamp - than) << 16) >> 16 > 0;
}

/** Why a message was dropped. */
export interface Staleness {
  readonly stamp: keyof Stamps;
  readonly given: number;
  readonly held: number;
}

export function describeStaleness({ stamp, given, held }: Staleness): string {
  return `its ${stamp} stamp was ${given}, and ours ${held}`;
}

type Given<Name extends keyof Stamps> = Readonly<Record<Name | 'instance', number>>;

function staleBy<Name extends keyof Stamps>(
  stamps: Stamps,
  stamp: Name,
  given: Given<NoInfer<Name>>,
) {
  return { stamp, given: given[stamp], held: stamps[stamp] };
}

/** Takes a message's stamp if it is fresh and meant for this instance, and otherwise says why not. */
export function admit<Name extends keyof Stamps>(
  stamps: Stamps,
  name: Name,
  given: Given<Name>,
): Staleness | undefined {
  if (given.instance !== stamps.instance) return staleBy(stamps, 'instance', given);
  if (!isNewer(given[name], stamps[name])) return staleBy(stamps, name, given);
  stamps[name] = given[name];
  return undefined;
}

export type PositionNews = 'force' | 'teleport' | 'ordinary';

/** Says what a position message is, and takes its stamps unless it is stale. */
export function admitPosition(
  stamps: Stamps,
  given: Given<'position' | 'teleport' | 'forcePosition'>,
  isPlayer: boolean,
): PositionNews | Staleness {
  if (given.instance !== stamps.instance) return staleBy(stamps, 'instance', given);
  const overtaken = isNewer(stamps.teleport, given.teleport);
  const teleported = isNewer(given.teleport, stamps.teleport);
  if (isPlayer && !admit(stamps, 'forcePosition', given) && !overtaken) {
    stamps.position = given.position;
    return 'force';
  }
  if (overtaken) return staleBy(stamps, 'teleport', given);
  const staleness = admit(stamps, 'position', given);
  if (staleness) return staleness;
  stamps.teleport = given.teleport;
  return teleported ? 'teleport' : 'ordinary';
}
