// What a transit sounds like.

import type { Passage } from '../../shared/ipc/transit.ts';
import { SOUND } from '../../shared/sounds.ts';

/** A passage as the page shows it, which may stay in the tunnel after main has left. */
export type Journey = Pick<Passage, 'state' | 'cause' | 'lastsMs'>;

export function isInTunnel(passage: Journey | null): boolean {
  return passage?.state.startsWith('tunnel') ?? false;
}

function isUnderWay(passage: Journey | null): boolean {
  return passage !== null && passage.state !== 'world-fade-in';
}

/** The interface's sound for a change of passage. A page may miss any of the states between. */
export function portalSound(before: Journey | null, after: Journey | null): number | undefined {
  if (!isUnderWay(before)) return isUnderWay(after) ? SOUND.enterPortal : undefined;
  return !isUnderWay(after) && before?.cause !== 'logout' ? SOUND.exitPortal : undefined;
}
