import { mkdirSync, rmSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './files.ts';

/** A save takes milliseconds, so a lock this old belongs to a client that died. */
const STALE_MS = 10_000;
const POLL_MS = 10;

/** Waits until no other client holds it, and gives the way to release it. */
export async function takeLock(path: string): Promise<() => void> {
  const release = () => rmSync(path, { recursive: true, force: true });
  for (;;) {
    try {
      mkdirSync(path);
      return release;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const takenMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - takenMs) > STALE_MS) release();
    else await sleep(POLL_MS);
  }
}
