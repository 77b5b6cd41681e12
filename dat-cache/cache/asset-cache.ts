// Baked assets on disk. The cache only saves time, so no fault in it ever reaches a caller.

import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import Database from 'better-sqlite3';
import { messageOf } from '../../shared/errors.ts';

export type CacheTrouble =
  { readonly kind: 'damaged' } | { readonly kind: 'unwritable'; readonly reason: string };

export interface CacheOptions {
  readonly dir: string;
  readonly maxBytes: number;
  readonly onTrouble: (trouble: CacheTrouble) => void;
}

const BUSY_TIMEOUT_MS = 2000;
const MAX_UNSAVED_USES = 512;
const MAX_LOG_BYTES = 8 << 20;
/** A fault may pass, as when another client sweeps a file away. This many mean that it won't. */
const MAX_FAULTS = 4;

const CONTENTION = /^SQLITE_(BUSY|LOCKED|PROTOCOL)/;
/** A plain ERROR means that the tables are not ours. */
const DAMAGE = /^SQLITE_(CORRUPT|NOTADB|ERROR)/;

// Other threads and clients may have a damaged file open, so it is never replaced under its own
// name. Whoever finds it damaged moves to the next generation, and they all meet again there.
const FILE_NAME = /^assets-(\d{1,9})\.sqlite(?:-wal|-shm|-journal)?$/;

// A blob has a table of its own, so that noting its use does not rewrite it.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS assets (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, usedMs INTEGER NOT NULL);
  CREATE INDEX IF NOT EXISTS assetsByUse ON assets (usedMs);
  CREATE TABLE IF NOT EXISTS blobs (
    id INTEGER PRIMARY KEY REFERENCES assets ON DELETE CASCADE, checksum INTEGER, bytes BLOB);`;

const checksumOf = (key: string, bytes: Uint8Array) => crc32(bytes, crc32(key));

export class AssetCache {
  readonly #options: CacheOptions;
  #database: Database.Database | undefined;
  #find:
    Database.Statement<[string], { id: number; checksum: unknown; bytes: unknown }> | undefined;
  /** When assets were read. They are written in batches, so that a read takes no write lock. */
  readonly #uses = new Map<string, number>();
  #generation = 0;
  #faults = 0;

  constructor(options: CacheOptions) {
    this.#options = options;
  }

  get(key: string): Uint8Array | undefined {
    return this.#attempt((database) => {
      this.#find ??= database.prepare(
        'SELECT id, checksum, bytes FROM assets LEFT JOIN blobs USING (id) WHERE key = ?',
      );
      const row = this.#find.get(key);
      if (!row) return undefined;
      if (row.bytes instanceof Uint8Array && row.checksum === checksumOf(key, row.bytes)) {
        this.#uses.set(key, Date.now());
        if (this.#uses.size >= MAX_UNSAVED_USES) this.#saveUses(database);
        return row.bytes;
      }
      this.#options.onTrouble({ kind: 'damaged' });
      database.prepare('DELETE FROM assets WHERE id = ?').run(row.id);
      return undefined;
    });
  }

  put(key: string, bytes: Uint8Array): void {
    const room = this.#options.maxBytes - bytes.length;
    if (room < 0) return;
    this.#attempt((database) => {
      const store = database.transaction(() => {
        database.prepare('DELETE FROM assets WHERE key = ?').run(key);
        this.#saveUses(database);
        evictDownTo(database, room);
        const { lastInsertRowid } = database
          .prepare('INSERT INTO assets (key, usedMs) VALUES (?, ?)')
          .run(key, Date.now());
        database
          .prepare('INSERT OR REPLACE INTO blobs VALUES (?, ?, ?)')
          .run(lastInsertRowid, checksumOf(key, bytes), bytes);
      });
      store.immediate();
    });
  }

  close(): void {
    if (this.#uses.size > 0) this.#attempt((database) => this.#saveUses(database));
    this.#release();
  }

  #release(): void {
    this.#database?.close();
    this.#database = this.#find = undefined;
  }

  #saveUses(database: Database.Database): void {
    const uses = [...this.#uses];
    this.#uses.clear();
    const note = database.prepare('UPDATE assets SET usedMs = ? WHERE key = ?');
    database.transaction(() => uses.forEach(([key, usedMs]) => note.run(usedMs, key))).immediate();
  }

  #attempt<Result>(work: (database: Database.Database) => Result): Result | undefined {
    while (this.#faults < MAX_FAULTS) {
      try {
        return work(this.#database ?? this.#open());
      } catch (error) {
        const code = error instanceof Database.SqliteError ? error.code : '';
        this.#release();
        if (CONTENTION.test(code)) return undefined;
        if (++this.#faults === MAX_FAULTS) {
          this.#options.onTrouble({ kind: 'unwritable', reason: messageOf(error) });
        } else if (DAMAGE.test(code)) {
          this.#generation++;
          this.#options.onTrouble({ kind: 'damaged' });
        }
      }
    }
    return undefined;
  }

  #open(): Database.Database {
    const { dir } = this.#options;
    mkdirSync(dir, { recursive: true });
    const files = readdirSync(dir).flatMap((name) => {
      const generation = FILE_NAME.exec(name)?.[1];
      return generation ? [{ path: join(dir, name), generation: Number(generation) }] : [];
    });
    this.#generation = Math.max(this.#generation, ...files.map((file) => file.generation));
    const database = new Database(join(dir, `assets-${this.#generation}.sqlite`), {
      timeout: BUSY_TIMEOUT_MS,
    });
    this.#database = database;
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = NORMAL');
    database.pragma('foreign_keys = ON');
    database.pragma(`journal_size_limit = ${MAX_LOG_BYTES}`);
    database.exec(SCHEMA);
    for (const file of files) if (file.generation < this.#generation) removeIfFree(file.path);
    return database;
  }
}

/** Drops the least recently used assets. Their pages are reused, so the file stops growing. */
function evictDownTo(database: Database.Database, maxBytes: number): void {
  const pragma = (name: string) => Number(database.pragma(name, { simple: true }));
  const evictOne = database.prepare(
    'DELETE FROM assets WHERE id = (SELECT id FROM assets ORDER BY usedMs, id LIMIT 1)',
  );
  while ((pragma('page_count') - pragma('freelist_count')) * pragma('page_size') > maxBytes) {
    if (evictOne.run().changes === 0) return;
  }
}

function removeIfFree(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // Windows keeps a file that another client has open. The next start removes it.
  }
}
