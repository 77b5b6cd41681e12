// A versioned JSON file of the player's, which two clients may share and an editor may have touched.

import { mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFile } from 'atomically';
import { z } from 'zod';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { codeOf, fileStamp } from './files.ts';
import { takeLock } from './lock.ts';
import { describeIssue, salvage } from './salvage.ts';
import { readText, tooLarge } from './text-file.ts';

export interface FileFormat<Value> {
  /** The file is `NAME.json` in the data folder. */
  readonly name: string;
  readonly version: number;
  readonly maxBytes: number;
  /** Of the fields beside `version`. It must accept `{}`, which stands for no file. */
  readonly schema: z.ZodType<Value>;
}

/** It runs twice, so it must be pure: on what we hold, then on what the file holds by that time. */
export type Edit<Value> = (value: Value) => Value;

export type Stored<Value> =
  /** `foreign` has the fields that only a later release knows. */
  | { kind: 'ours'; value: Value; foreign: object; damage: string | undefined }
  | { kind: 'untouchable'; value: Value; why: string };

const versioned = z.looseObject({ version: z.int().min(1) });

const pathOf = (dataDir: string, { name }: { name: string }) => join(dataDir, `${name}.json`);

/** Changes nothing on disk. */
export function readStored<Value extends object>(
  dataDir: string,
  format: FileFormat<Value>,
): Readonly<Stored<Value>> {
  const blank = format.schema.parse({});
  const nothing = (damage?: string) =>
    ({ kind: 'ours', value: blank, foreign: {}, damage }) as const;
  let json: unknown;
  try {
    json = JSON.parse(readText(pathOf(dataDir, format), format.maxBytes));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return nothing();
    if (error instanceof UserError || error instanceof SyntaxError) return nothing(error.message);
    return { kind: 'untouchable', value: blank, why: `cannot be read (${messageOf(error)})` };
  }
  const { data } = versioned.safeParse(json);
  if (!data) return nothing('it has no "version" number');
  const { version, ...fields } = data;
  if (version > format.version) {
    const why = `is in format ${version}, from a newer acdream`;
    return { kind: 'untouchable', value: blank, why };
  }
  const { value, damage } = salvage(fields, format.schema);
  const foreign = Object.entries(fields).filter(([name]) => !Object.hasOwn(value, name));
  return { kind: 'ours', value, foreign: Object.fromEntries(foreign), damage };
}

export class StoredFile<Value extends object> {
  readonly #dataDir: string;
  readonly #path: string;
  readonly #format: FileFormat<Value>;
  readonly #onNotice: (text: string) => void;
  #current: Value;
  #unsaved: Edit<Value>[] = [];
  #saving = Promise.resolve();
  #complained = false;

  /** Reads the file. Notices come from a later turn of the event loop. */
  constructor(dataDir: string, format: FileFormat<Value>, onNotice: (text: string) => void) {
    this.#dataDir = dataDir;
    this.#path = pathOf(dataDir, format);
    this.#format = format;
    this.#onNotice = onNotice;
    const stored = readStored(dataDir, format);
    this.#current = stored.value;
    if (stored.kind === 'untouchable' || stored.damage) this.change((value) => value);
  }

  /** What the file held when it was opened or refreshed, with our own changes since. */
  get current(): Value {
    return this.#current;
  }

  /** Takes effect at once. Changes that come faster than the disk are saved together. */
  change(edit: Edit<Value>): void {
    this.#current = edit(this.#current);
    if (this.#unsaved.push(edit) === 1) this.#saving = this.#saving.then(() => this.#save());
  }

  /** Takes up what other clients have saved, unless that would lose changes that we could not. */
  refresh(): Promise<void> {
    return (this.#saving = this.#saving.then(() => {
      const stored = readStored(this.#dataDir, this.#format);
      if (this.#complained || stored.kind !== 'ours' || stored.damage) return;
      this.#current = this.#unsaved.reduce((value, edit) => edit(value), stored.value);
    }));
  }

  /** Never rejects: a failure to save has been told as a notice. */
  saved(): Promise<void> {
    return this.#saving;
  }

  async #save(): Promise<void> {
    const edits = this.#unsaved.splice(0);
    try {
      mkdirSync(dirname(this.#path), { recursive: true });
      const release = await takeLock(`${this.#path}.lock`);
      await this.#merge(edits).finally(release);
    } catch (error) {
      this.#complain(`cannot be written (${messageOf(error)})`);
    }
  }

  async #merge(edits: readonly Edit<Value>[]): Promise<void> {
    const { name, version, maxBytes, schema } = this.#format;
    const stored = readStored(this.#dataDir, this.#format);
    if (stored.kind === 'untouchable') {
      this.#complain(stored.why);
      return;
    }

    // What the next start would call damaged is never written.
    const value = edits.reduce((before, edit) => edit(before), stored.value);
    const [issue] = schema.safeParse(value).error?.issues ?? [];
    if (issue) throw new Error(describeIssue(issue));
    const text = `${JSON.stringify({ version, ...stored.foreign, ...value }, null, 2)}\n`;
    if (Buffer.byteLength(text) > maxBytes) throw tooLarge(maxBytes);

    if (stored.damage) {
      const aside = join(this.#dataDir, `${name}.damaged-${fileStamp()}.json`);
      renameSync(this.#path, aside);
      this.#onNotice(
        `Your ${name.replaceAll('-', ' ')} file was damaged (${stored.damage}), so it was set aside as ${aside}. What could be read of it is kept.`,
      );
    }
    await writeFile(this.#path, text, { mode: 0o600 });
  }

  #complain(why: string): void {
    if (this.#complained) return;
    this.#complained = true;
    this.#onNotice(`${this.#path} ${why}, so it is left as it is and changes will not be saved.`);
  }
}
