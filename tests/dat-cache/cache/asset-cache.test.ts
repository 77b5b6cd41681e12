import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AssetCache } from '../../../dat-cache/cache/asset-cache.ts';
import { tempDir } from '../../support/temp.ts';

const blob = (fill, size = 20_000) => Buffer.alloc(size, fill);

function setUp() {
  const dir = tempDir();
  const troubles = [];
  const caches = [];
  onTestFinished(() => {
    for (const cache of caches) cache.close();
  });
  const open = (options = {}) => {
    const onTrouble = ({ kind }) => troubles.push(kind);
    const cache = new AssetCache({ dir, maxBytes: 1e7, onTrouble, ...options });
    caches.push(cache);
    return cache;
  };
  return { dir, troubles, open, file: () => join(dir, readdirSync(dir)[0]) };
}

const sql = (statement) => (path) => new Database(path).exec(statement).close();

test("two clients share one folder, and see each other's assets", () => {
  const { open, troubles } = setUp();
  const [first, second] = [open(), open()];
  first.put('a', blob(1));
  second.put('b', blob(2));
  second.put('a', blob(3));
  expect([first.get('a'), first.get('b'), first.get('c')]).toEqual([blob(3), blob(2), undefined]);
  expect(troubles).toEqual([]);
});

test('it stays within its size by dropping what was used longest ago', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { open, file } = setUp();
  const cache = open({ maxBytes: 200_000 });
  for (let n = 0; n < 60; n++) {
    vi.advanceTimersByTime(10);
    cache.put(`asset ${n}`, blob(n));
    cache.get('asset 0');
  }
  cache.put('huge', blob(0, 200_001));
  const kept = ['asset 0', 'asset 1', 'asset 59', 'huge'].filter((key) => cache.get(key));
  cache.close();
  expect(kept).toEqual(['asset 0', 'asset 59']);
  expect(statSync(file()).size).toBeLessThan(220_000);
});

test.each([
  ['a garbage file', (path) => writeFileSync(path, blob(7))],
  ['a truncated file', (path) => truncateSync(path, 9000)],
  ['overwritten pages', (path) => writeFileSync(path, readFileSync(path).fill(0xff, 4096))],
  ['a changed row', sql('UPDATE blobs SET bytes = zeroblob(20000)')],
  ['a row of the wrong type', sql("UPDATE blobs SET bytes = 'text'")],
  ['a lost row', sql('DELETE FROM blobs')],
  ['foreign tables', sql('DROP TABLE blobs; CREATE TABLE blobs (other)')],
])('%s is reported once, and mended for good', (_, damage) => {
  const { dir, open, file, troubles } = setUp();
  const before = open();
  before.put('a', blob(1));
  before.close();
  damage(file());

  const during = open();
  expect(during.get('a')).toBeUndefined();
  during.put('a', blob(1));
  during.close();
  expect(readdirSync(dir)).toHaveLength(1);
  expect(open().get('a')).toEqual(blob(1));
  expect(troubles).toEqual(['damaged']);
});

test('a folder that cannot be written is reported once, and bypassed', () => {
  const { dir, open, troubles } = setUp();
  writeFileSync(join(dir, 'file'), '');
  const cache = open({ dir: join(dir, 'file', 'cache') });
  cache.put('a', blob(1));
  expect([cache.get('a'), troubles]).toEqual([undefined, ['unwritable']]);
});

test("another client's long write costs one asset, and no notice", () => {
  const { dir, open, troubles } = setUp();
  const cache = open();
  cache.put('a', blob(1));
  const other = new Database(join(dir, 'assets-0.sqlite')).exec('BEGIN IMMEDIATE');
  cache.put('b', blob(2));
  other.close();
  expect([cache.get('a'), cache.get('b'), troubles]).toEqual([blob(1), undefined, []]);
});
