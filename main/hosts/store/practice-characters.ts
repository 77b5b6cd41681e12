// Keeps a practice server's roster in the data folder, which other clients may be doing too.

import { randomBytes, randomInt, scryptSync, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { sameData } from '../../../shared/same-data.ts';
import { savedCharacter } from '../../practice/server/character/saved.ts';
import {
  FIRST_PLAYER_GUID,
  Roster,
  type Keeper,
  type Passkey,
} from '../../practice/server/roster.ts';
import { StoredFile, type FileFormat } from './stored-file.ts';

const LAST_PLAYER_GUID = 0x5fffffff;
const SALT_BYTES = 16;
const HASH_BYTES = 32;

const account = z.object({
  name: z.string(),
  /** A salt and the password's scrypt hash, in hex. */
  secret: z.string().regex(/^[0-9a-f]{32}:[0-9a-f]{64}$/),
});

const schema = z.object({
  accounts: z.array(account).default([]),
  characters: z.array(savedCharacter).default([]),
});

export const PRACTICE_CHARACTERS_FORMAT: FileFormat<z.infer<typeof schema>> = {
  name: 'practice-characters',
  version: 1,
  maxBytes: 64 * 1024 * 1024,
  schema,
};

const hashOf = (password: string, salt: string) => scryptSync(password, salt, HASH_BYTES);

function keeperWith(passkey: Passkey | undefined): Keeper {
  return {
    passkey,
    newGuid: () => randomInt(FIRST_PLAYER_GUID, LAST_PLAYER_GUID + 1),
    seal(password) {
      const salt = randomBytes(SALT_BYTES).toString('hex');
      return `${salt}:${hashOf(password, salt).toString('hex')}`;
    },
    opens(secret, password) {
      const [salt = '', hash = ''] = secret.split(':');
      return timingSafeEqual(hashOf(password, salt), Buffer.from(hash, 'hex'));
    },
  };
}

/** One list of the file, kept in step with a map of the server's, an entry at a time. */
class Mirror<Key, Entry> {
  readonly #live: Map<Key, Entry>;
  readonly #keyOf: (entry: Entry) => Key;
  /** Copies of the entries as they were when both sides last agreed. */
  readonly #agreed = new Map<Key, Entry>();

  constructor(live: Map<Key, Entry>, keyOf: (entry: Entry) => Key) {
    this.#live = live;
    this.#keyOf = keyOf;
  }

  /** What the server has changed since the last call, as an edit that leaves all else alone. */
  takeChanges(): ((entries: readonly Entry[]) => Entry[]) | undefined {
    const keys = [...this.#live.keys(), ...this.#agreed.keys()];
    const changed = new Set(keys.filter((key) => this.#differs(key)));
    for (const key of changed) put(this.#agreed, key, this.#live.get(key));
    const fresh = [...changed].flatMap((key) => this.#agreed.get(key) ?? []);
    if (changed.size === 0) return undefined;
    return (entries) => [...entries.filter((entry) => !changed.has(this.#keyOf(entry))), ...fresh];
  }

  /** Takes up what others have changed, unless the server has changed it too or `holds` it. */
  adopt(entries: readonly Entry[], holds: (key: Key) => boolean): void {
    const stored = new Map(entries.map((entry) => [this.#keyOf(entry), entry]));
    // Nobody removes what is still live here, so the file has lost it, and it is written again.
    for (const key of this.#live.keys()) if (!stored.has(key)) this.#agreed.delete(key);
    for (const [key, entry] of stored) {
      if (holds(key) || sameData(entry, this.#agreed.get(key)) || this.#differs(key)) continue;
      put(this.#agreed, key, entry);
      put(this.#live, key, entry);
    }
  }

  #differs(key: Key): boolean {
    return JSON.stringify(this.#live.get(key)) !== JSON.stringify(this.#agreed.get(key));
  }
}

function put<Key, Entry>(map: Map<Key, Entry>, key: Key, entry: Entry | undefined): void {
  if (entry === undefined) map.delete(key);
  else map.set(key, structuredClone(entry));
}

export class PracticeCharacters {
  readonly roster: Roster;
  readonly #file;
  readonly #accounts;
  readonly #characters;

  constructor(dataDir: string, onNotice: (text: string) => void, passkey?: Passkey) {
    this.roster = new Roster(keeperWith(passkey));
    this.#file = new StoredFile(dataDir, PRACTICE_CHARACTERS_FORMAT, onNotice);
    this.#accounts = new Mirror(this.roster.accounts, ({ name }) => name);
    this.#characters = new Mirror(this.roster.records, ({ guid }) => guid);
    this.#adopt(() => false);
  }

  /** Saves what has changed here, and takes up what has changed elsewhere. It never rejects. */
  async sync(isPlaying: (guid: number) => boolean): Promise<void> {
    const [accounts, characters] = [this.#accounts.takeChanges(), this.#characters.takeChanges()];
    if (accounts ?? characters) {
      this.#file.change((file) => ({
        accounts: accounts?.(file.accounts) ?? file.accounts,
        characters: characters?.(file.characters) ?? file.characters,
      }));
    }
    await this.#file.refresh();
    this.#adopt(isPlaying);
  }

  #adopt(isPlaying: (guid: number) => boolean): void {
    const { accounts, characters } = this.#file.current;
    this.#accounts.adopt(accounts, () => false);
    this.#characters.adopt(characters, isPlaying);
  }
}
