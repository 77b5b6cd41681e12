import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { AssetService } from '../../dat-cache/asset-service.ts';
import {
  assetKey,
  assetRequestSchema,
  CANCELLED,
  type AssetRequest,
} from '../../shared/assets/index.ts';
import { UserError } from '../../shared/errors.ts';
import { HOME, ID, landBlockOf } from '../support/record-builders.ts';
import { tinyWorld, writeTinyDats } from '../support/tiny-world.ts';
import { tempDir } from '../support/temp.ts';

const UNRULY = new URL('./unruly-worker.ts', import.meta.url);
const COLLISION = { kind: 'collision', landblock: HOME } as const;
const TEXTURE = {
  kind: 'texture',
  id: ID.cloth,
  clipMap: false,
  palette: 0,
  subPalettes: [],
} as const;
const EVERY_KIND: AssetRequest[] = [
  COLLISION,
  TEXTURE,
  { ...TEXTURE, clipMap: true },
  { ...TEXTURE, palette: ID.dye },
  { ...TEXTURE, subPalettes: [{ palette: ID.dye, offset: 8, count: 8 }] },
  { kind: 'landblock', landblock: HOME },
  { kind: 'rooms', landblock: HOME },
  { kind: 'dungeon', landblock: HOME },
  { kind: 'landscape' },
  { kind: 'model', id: ID.puppet },
  { kind: 'mesh', id: ID.flag },
  { kind: 'motion', table: ID.motions },
  { kind: 'animation', id: ID.stride },
];

function setUp(changes = {}) {
  const datDir = tempDir();
  const cacheDir = join(datDir, 'cache');
  const notices = [];
  const services = [];
  writeTinyDats(datDir, changes);
  onTestFinished(async () => {
    await Promise.all(services.map((service) => service.close()));
  });
  const open = async (options = {}) => {
    const onNotice = (text) => notices.push(text);
    const service = await AssetService.open({ datDir, cacheDir, onNotice, ...options });
    services.push(service);
    return service;
  };
  return { datDir, cacheDir, notices, open };
}

const loadAll = (source) => Promise.all(EVERY_KIND.map((request) => source.load(request)));

function* viewsIn(value) {
  if (ArrayBuffer.isView(value)) yield value;
  else if (value instanceof Object) {
    for (const inner of value instanceof Map ? value.values() : Object.values(value))
      yield* viewsIn(inner);
  }
}

test('requests have distinct keys, and the schema refuses what the page should not send', () => {
  expect(new Set(EVERY_KIND.map(assetKey)).size).toBe(EVERY_KIND.length);
  expect(EVERY_KIND.map((request) => assetRequestSchema.parse(request))).toEqual(EVERY_KIND);
  const bad = [
    { kind: 'mesh', id: -1 },
    { kind: 'mesh', id: 1, extra: 1 },
    { ...COLLISION, landblock: 0x10000 },
    { ...TEXTURE, subPalettes: Array(256).fill({ palette: 1, offset: 0, count: 8 }) },
  ];
  expect(bad.filter((request) => assetRequestSchema.safeParse(request).success)).toEqual([]);
});

test('two clients bake at once, and a third gets the same assets from their cache', async () => {
  const { open, notices, cacheDir } = setUp();
  const expected = await loadAll(tinyWorld());
  const pair = [await open(), await open()];
  expect(await Promise.all(pair.map(loadAll))).toEqual([expected, expected]);
  await Promise.all(pair.map((service) => service.close()));

  const database = new Database(join(cacheDir, 'assets-0.sqlite'));
  database.exec(`CREATE TABLE bakes (key);
    CREATE TRIGGER noteBake AFTER INSERT ON assets BEGIN INSERT INTO bakes VALUES (new.key); END`);
  const cached = await loadAll(await open());
  const bakes = database.prepare('SELECT key FROM bakes').all();
  database.close();
  expect([cached, bakes, notices]).toEqual([expected, [], []]);
  for (const view of viewsIn(cached)) expect(view.buffer.byteLength).toBe(view.byteLength);
});

test('changed DATs are baked afresh', async () => {
  const { open, datDir } = setUp();
  const before = await open();
  await before.load(COLLISION);
  await before.close();
  writeTinyDats(datDir, { cell: [landBlockOf(HOME, 10)] }, 2);
  const after = await open();
  expect(after.iterations.cell.total).toBe(2);
  expect(await after.load(COLLISION)).toHaveProperty('asset.heights.0', 25);
});

test('a damaged cache gets one notice, however many threads find it', async () => {
  const { open, notices, cacheDir } = setUp();
  const before = await open();
  await before.load(COLLISION);
  await before.close();
  for (const name of readdirSync(cacheDir)) writeFileSync(join(cacheDir, name), 'junk'.repeat(999));
  expect(await loadAll(await open())).toEqual(await loadAll(tinyWorld()));
  expect(notices).toEqual([`The asset cache in ${cacheDir} was damaged, so it is being rebuilt.`]);
});

test('a cache that cannot be written gets one notice', async () => {
  const { open, notices, cacheDir } = setUp();
  writeFileSync(cacheDir, '');
  expect(await loadAll(await open())).toEqual(await loadAll(tinyWorld()));
  expect(notices).toEqual([expect.stringContaining("can't be written")]);
});

test('a failed record gets one notice, an absent landblock none, and a flood is cut short', async () => {
  const { open, notices } = setUp({ portal: [{ id: ID.redSurface }] });
  const service = await open();
  await loadAll(service);
  expect(await service.load({ kind: 'collision', landblock: 0x0102 })).toEqual({
    ok: false,
    reason: 'the DATs have no landblock 0x0102',
  });
  expect(notices).toEqual([expect.stringContaining('Surface 0x08000002 is missing.')]);
  for (let n = 0; n < 40; n++) await service.load({ kind: 'mesh', id: 0x01001000 + n });
  expect(notices).toHaveLength(21);
});

test('a folder without DATs is refused in words', async () => {
  const { open, cacheDir } = setUp();
  await expect(open({ datDir: cacheDir })).rejects.toThrow(UserError);
});

test('equal requests share one bake, and collision overtakes the queue', async () => {
  const service = await setUp().open({ workerUrl: UNRULY });
  const meshes = Array.from({ length: 400 }, (_, n) => service.load({ kind: 'mesh', id: 10 + n }));
  const collision = service.load(COLLISION);
  expect(await service.load({ ...COLLISION })).toBe(await collision);
  expect(await collision).toEqual({ ok: true, asset: 1 });
  expect((await Promise.all(meshes)).every(({ ok }) => ok)).toBe(true);
});

test('a load leaves the queue when the last who wanted it calls it off', async () => {
  const service = await setUp().open({ workerUrl: UNRULY });
  const stale = new AbortController();
  const mesh = (n: number, signal?: AbortSignal) =>
    service.load({ kind: 'mesh', id: 10 + n }, signal);
  const unwanted = Array.from({ length: 400 }, (_, n) => mesh(n, stale.signal));
  const shared = mesh(399);
  stale.abort();
  expect(new Set(await Promise.all(unwanted))).toEqual(new Set([CANCELLED]));
  // Each worker had begun one load, and answers with how many it served before.
  expect(await shared).toEqual({ ok: true, asset: 1 });
});

test.each([
  [1, 'boom'],
  [2, 'it ended with code 3'],
])('a worker that dies fails its own request only (%i)', async (id, cause) => {
  const service = await setUp().open({ workerUrl: UNRULY });
  const [failed, ...others] = await Promise.all(
    [id, 10, 11, 12, 13, 14, 15].map((each) => service.load({ kind: 'mesh', id: each })),
  );
  expect(failed).toEqual({ ok: false, reason: `the baking thread failed (${cause})` });
  expect(others.map(({ ok }) => ok)).not.toContain(false);
});

test('a worker that stalls, or cannot start, fails its request', async () => {
  const { open } = setUp();
  const stalling = await open({ workerUrl: UNRULY, bakeLimitMs: 50 });
  expect(await stalling.load({ kind: 'mesh', id: 3 })).toHaveProperty(
    'reason',
    expect.stringContaining('too long'),
  );
  const missing = await open({ workerUrl: new URL('./no-such-worker.ts', import.meta.url) });
  expect((await loadAll(missing)).map(({ ok }) => ok)).not.toContain(true);
});

test('closing fails all that waits, and all that follows', async () => {
  const { open, notices } = setUp();
  const service = await open({ workerUrl: UNRULY });
  const waiting = loadAll(service);
  await service.close();
  for (const outcome of [...(await waiting), await service.load(COLLISION)]) {
    expect(outcome).toEqual({ ok: false, reason: 'the asset service is closed' });
  }
  expect(notices).toEqual([]);
});
