// The player's settings file, which two clients may share and a text editor may have touched.

import { mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeFile } from 'atomically';
import { z } from 'zod';
import { messageOf } from '../../../shared/errors.ts';
import { settingsSchema } from '../../../shared/ipc/settings-schema.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/ipc/settings.ts';
import { codeOf, fileStamp } from './files.ts';

const VERSION = 1;
const MAX_FILE_BYTES = 1024 * 1024;
/** A save takes milliseconds, so a lock this old belongs to a client that died. */
const STALE_LOCK_MS = 10_000;
const LOCK_POLL_MS = 10;

const versioned = z.looseObject({ version: z.int().min(1) });

export type SettingsChanges = { readonly [Name in keyof Settings]?: Settings[Name] | undefined };

type Stored =
  /** `fields` has those that are sound, with any that only a later release knows. */
  | { readonly kind: 'ours'; readonly fields: Record<string, unknown>; readonly damage?: string }
  | { readonly kind: 'untouchable'; readonly why: string };

const damaged = (damage: string): Stored => ({ kind: 'ours', fields: {}, damage });

function parse(bytes: Uint8Array): Stored {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch (error) {
    return damaged(messageOf(error));
  }
  const { data } = versioned.safeParse(json);
  if (!data) return damaged('it has no "version" number');
  if (data.version > VERSION) {
    return { kind: 'untouchable', why: `is in format ${data.version}, from a newer acdream` };
  }
  const { error } = settingsSchema.partial().loose().safeParse(data);
  if (!error) return { kind: 'ours', fields: data };
  const faults = new Map(error.issues.map(({ path, message }) => [String(path[0]), message]));
  return {
    kind: 'ours',
    fields: Object.fromEntries(Object.entries(data).filter(([name]) => !faults.has(name))),
    damage: Array.from(faults, ([name, message]) => `${name}: ${message}`).join('; '),
  };
}

function read(path: string): Stored {
  try {
    if (statSync(path).size > MAX_FILE_BYTES) return damaged('it is over 1 MB');
    return parse(readFileSync(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return { kind: 'ours', fields: {} };
    return { kind: 'untouchable', why: `cannot be read (${messageOf(error)})` };
  }
}

/** Gives the way to release it. */
async function takeLock(path: string): Promise<() => void> {
  const release = () => rmSync(path, { recursive: true, force: true });
  for (;;) {
    try {
      mkdirSync(path);
      return release;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const takenMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - takenMs) > STALE_LOCK_MS) release();
    else await sleep(LOCK_POLL_MS);
  }
}

function known(fields: Readonly<Record<string, unknown>>): Partial<Settings> {
  return Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) => Object.hasOwn(DEFAULT_SETTINGS, name) && value !== undefined,
    ),
  );
}

export class SettingsStore {
  readonly #path: string;
  readonly #onNotice: (text: string) => void;
  #current: Settings;
  #unsaved: Partial<Settings> | undefined;
  #saving = Promise.resolve();
  #complained = false;

  /** `forNow` comes from flags. It holds until the player changes it, and is not saved. */
  constructor(dataDir: string, forNow: SettingsChanges, onNotice: (text: string) => void) {
    this.#path = join(dataDir, 'settings.json');
    this.#onNotice = onNotice;
    const stored = read(this.#path);
    const fields = stored.kind === 'ours' ? stored.fields : {};
    this.#current = { ...DEFAULT_SETTINGS, ...known(fields), ...known(forNow) };
    if (stored.kind === 'untouchable' || stored.damage) this.change({});
  }

  get current(): Settings {
    return this.#current;
  }

  /** Takes effect at once. Changes that come faster than the disk are saved together. */
  change(changes: SettingsChanges): void {
    this.#current = { ...this.#current, ...known(changes) };
    if (!this.#unsaved) this.#saving = this.#saving.then(() => this.#save());
    this.#unsaved = { ...this.#unsaved, ...known(changes) };
  }

  /** Never rejects: a failure to save has been told as a notice. */
  saved(): Promise<void> {
    return this.#saving;
  }

  async #save(): Promise<void> {
    const changes = this.#unsaved;
    this.#unsaved = undefined;
    try {
      mkdirSync(dirname(this.#path), { recursive: true });
      const release = await takeLock(`${this.#path}.lock`);
      await this.#merge(changes).finally(release);
    } catch (error) {
      this.#complain(`cannot be written (${messageOf(error)})`);
    }
  }

  /** The file is read again, since another client may have changed other settings. */
  async #merge(changes: Partial<Settings> | undefined): Promise<void> {
    const stored = read(this.#path);
    if (stored.kind === 'untouchable') {
      this.#complain(stored.why);
      return;
    }
    if (stored.damage) {
      const aside = join(dirname(this.#path), `settings.damaged-${fileStamp()}.json`);
      renameSync(this.#path, aside);
      this.#onNotice(
        `Your settings file was damaged (${stored.damage}), so it was set aside as ${aside}, and defaults stand in for what was unreadable.`,
      );
    }
    const fields = { version: VERSION, ...stored.fields, ...changes };
    await writeFile(this.#path, `${JSON.stringify(fields, null, 2)}\n`);
  }

  #complain(why: string): void {
    if (this.#complained) return;
    this.#complained = true;
    this.#onNotice(`${this.#path} ${why}, so it is left as it is and changes will not be saved.`);
  }
}
