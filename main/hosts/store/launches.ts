// Each run of the client is a launch. Its id begins the name of every file that it writes, and a
// mark in `running/` stands from its start to its clean end, so that clients can share a folder.

import { mkdirSync, rmSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { codeOf, namesIn } from './files.ts';

/** A `fileStamp`, of when it began. */
const LAUNCH_ID = /^\d{8}T\d{9}Z-(\d+)-[0-9a-f]{4}/;
/** What follows the id in our own files. A copy that the player has named is theirs. */
const OUR_ENDING = /^(-\d+\.acrec|\.(log|resolves\.jsonl)(\.1)?)$/;
/** A file's time and the machine's uptime are each rounded. */
const CLOCK_SLACK_MS = 5000;

export type LaunchFolder = 'recordings' | 'logs';

function launchOf(fileName: string): string | undefined {
  const id = LAUNCH_ID.exec(fileName)?.[0];
  return id && OUR_ENDING.test(fileName.slice(id.length)) ? id : undefined;
}

function processExists(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

export class Launches {
  readonly #dataDir: string;
  readonly #marks: string;

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
    this.#marks = join(dataDir, 'running');
  }

  /** Without a mark, a crash goes unnoticed. That is no reason not to play. */
  begin(id: string): void {
    try {
      mkdirSync(this.#marks, { recursive: true });
      writeFileSync(join(this.#marks, id), '');
    } catch {
      return;
    }
  }

  /** Says whether the mark was there. Of two clients that try, only one finds it. */
  end(id: string): boolean {
    try {
      unlinkSync(join(this.#marks, id));
      return true;
    } catch {
      return false;
    }
  }

  /** The latest launch that did not end cleanly. Each is given to one caller, once. */
  claimCrash(): string | undefined {
    const dead = namesIn(this.#marks).filter(
      (id) => LAUNCH_ID.exec(id)?.[0] === id && !this.#isLive(id),
    );
    return dead.filter((id) => this.end(id)).at(-1);
  }

  /** Those that have left a recording or a log, oldest first. */
  withFiles(): string[] {
    const names = ['recordings', 'logs'].flatMap((name) => namesIn(join(this.#dataDir, name)));
    return [...new Set(names.flatMap((name) => launchOf(name) ?? []))].sort();
  }

  /** Their paths, oldest first. */
  filesOf(id: string, folder: LaunchFolder): string[] {
    const dir = join(this.#dataDir, folder);
    return namesIn(dir).flatMap((name) => (launchOf(name) === id ? join(dir, name) : []));
  }

  /** Deletes the oldest files that exceed a budget, but no live client's and none that is not ours. */
  prune(folder: LaunchFolder, budget: { readonly bytes: number; readonly files: number }): void {
    const dir = join(this.#dataDir, folder);
    let [bytes, files] = [0, 0];
    for (const name of namesIn(dir).reverse()) {
      const id = launchOf(name);
      if (id === undefined) continue;
      try {
        bytes += statSync(join(dir, name)).size;
        const over = ++files > budget.files || bytes > budget.bytes;
        if (over && !this.#isLive(id)) rmSync(join(dir, name));
      } catch {
        // Another client has pruned it, or on Windows is replaying it.
      }
    }
  }

  /** Process ids are used again, after a restart and in every container. */
  #isLive(id: string): boolean {
    const markedMs = statSync(join(this.#marks, id), { throwIfNoEntry: false })?.mtimeMs;
    if (markedMs === undefined) return false;
    const pid = Number(LAUNCH_ID.exec(id)?.[1]);
    const earliestMs = pid === process.pid ? performance.timeOrigin : Date.now() - uptime() * 1000;
    return markedMs > earliestMs - CLOCK_SLACK_MS && processExists(pid);
  }
}
