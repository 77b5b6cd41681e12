// The player's settings: the file holds only what they have changed.

import { isDeepStrictEqual } from 'node:util';
import { settingsSchema } from '../../../shared/ipc/settings-schema.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/ipc/settings.ts';
import { StoredFile, type FileFormat } from './stored-file.ts';

export type SettingsChanges = { readonly [Name in keyof Settings]?: Settings[Name] | undefined };

type Entries<Value> = Readonly<Record<string, Value>>;

export const SETTINGS_FORMAT: FileFormat<SettingsChanges> = {
  name: 'settings',
  version: 1,
  maxBytes: 2 ** 20,
  schema: settingsSchema.partial().strip(),
};

function given(changes: SettingsChanges): Partial<Settings> {
  const entries = Object.entries<unknown>(changes);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Does to `theirs` only what made `after` of `before`, since another client may have changed the rest. */
function carryOver<Value>(
  before: Entries<Value>,
  after: Entries<Value>,
  theirs: Entries<Value> = {},
): Entries<Value> {
  const changed = (name: string) => !isDeepStrictEqual(before[name], after[name]);
  return Object.fromEntries([
    ...Object.entries(theirs).filter(([name]) => !changed(name)),
    ...Object.entries(after).filter(([name]) => changed(name)),
  ]);
}

export class SettingsStore {
  readonly #file: StoredFile<SettingsChanges>;
  #current: Settings;

  /** `forNow` comes from flags. It holds until the player changes it, and is not saved. */
  constructor(dataDir: string, forNow: SettingsChanges, onNotice: (text: string) => void) {
    this.#file = new StoredFile(dataDir, SETTINGS_FORMAT, onNotice);
    this.#current = { ...DEFAULT_SETTINGS, ...given(this.#file.current), ...given(forNow) };
  }

  get current(): Settings {
    return this.#current;
  }

  change(changes: SettingsChanges): void {
    const before = this.#current;
    const { panels, keys, ...others } = given(changes);
    this.#current = { ...before, ...given(changes) };
    this.#file.change((stored) => ({
      ...stored,
      ...others,
      ...(panels && { panels: carryOver(before.panels, panels, stored.panels) }),
      ...(keys && { keys: carryOver(before.keys, keys, stored.keys) }),
    }));
  }

  /** Never rejects: a failure to save has been told as a notice. */
  saved(): Promise<void> {
    return this.#file.saved();
  }
}
