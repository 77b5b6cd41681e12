import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { IS_CHECKOUT, TOOLS } from './places.js';
import { say, SetupError } from './processes.js';

const LOCK = join(TOOLS, 'setup.lock');

/** @param {string} path */
export function contentsOf(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

/** @param {number} pid */
function isRunning(pid) {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function takeLock() {
  mkdirSync(TOOLS, { recursive: true });
  for (let waits = 0; ;) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    }
    await sleep(200);
    const holder = Number(contentsOf(LOCK));
    if (!isRunning(holder)) rmSync(LOCK, { force: true });
    else if (waits++ === 0) say(`Waiting for process ${holder} to finish setting up (${LOCK}).`);
  }
}

/**
 * Does `work` unless `stampFile` shows that it was finished for this `key`. Commands that are
 * started together take turns, and work that was cut short is done again.
 * @param {string} stampFile
 * @param {string} key
 * @param {() => void | Promise<void>} work
 */
export async function once(stampFile, key, work) {
  if (contentsOf(stampFile) === key) return;
  try {
    await takeLock();
    try {
      if (contentsOf(stampFile) === key) return;
      rmSync(stampFile, { force: true });
      await work();
      writeFileSync(stampFile, key);
    } finally {
      rmSync(LOCK, { force: true });
    }
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    const advice = IS_CHECKOUT ? '' : ', or set ACDREAM_HOME to a folder that has both';
    throw new SetupError(
      `Set-up could not write its files (${error.message}); see to the folder's permissions and free space${advice}.`,
    );
  }
}
