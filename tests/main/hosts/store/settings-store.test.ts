import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SettingsStore } from '../../../../main/hosts/store/settings-store.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/ipc/settings.ts';
import { tempDir } from '../../../support/temp.ts';

const VERSION_1 = readFileSync(join(import.meta.dirname, 'settings-v1.json'), 'utf8');

function folderWith(contents?: string | Uint8Array) {
  const dir = tempDir();
  const path = join(dir, 'settings.json');
  if (contents !== undefined) writeFileSync(path, contents);
  const notices: string[] = [];
  const open = (forNow = {}) => new SettingsStore(dir, forNow, (text) => notices.push(text));
  return { dir, path, notices, open };
}

test.each([
  ['as it was written', VERSION_1],
  ['with a BOM and CRLF', `\uFEFF${VERSION_1.replaceAll('\n', '\r\n')}`],
  ['as UTF-16LE', Buffer.from(`\uFEFF${VERSION_1}`, 'utf16le')],
  ['as UTF-16BE', Buffer.from(`\uFEFF${VERSION_1}`, 'utf16le').swap16()],
])('a version 1 file reads %s', async (_, contents) => {
  const { open, notices } = folderWith(contents);
  const store = open();
  await store.saved();
  expect(store.current).toMatchObject({
    quickPortals: true,
    motion: 'reduced',
    recording: false,
    quality: 'low',
    viewDistance: 2,
    masterVolume: 0.25,
    effectsVolume: 0.5,
    ambienceVolume: 0,
  });
  expect(notices).toEqual([]);
});

test("two clients keep each other's changes and a later release's, but not a flag's", async () => {
  const { open, path, dir } = folderWith('{"version": 1, "fromTheFuture": [7]}');
  const [a, b] = [open({ quickPortals: true }), open()];
  for (const masterVolume of [0.1, 0.2, 0.3]) a.change({ masterVolume });
  b.change({ viewDistance: 9, quality: undefined });
  await Promise.all([a.saved(), b.saved()]);
  expect(a.current.quickPortals).toBe(true);
  expect(open().current).toEqual({ ...DEFAULT_SETTINGS, masterVolume: 0.3, viewDistance: 9 });
  expect(JSON.parse(readFileSync(path, 'utf8')).fromTheFuture).toEqual([7]);
  expect(readdirSync(dir)).toEqual(['settings.json']);
});

test.each([
  ['{"version": 1, "viewDist', /JSON/, {}],
  ['[]', /no "version"/, {}],
  [' '.repeat(2 ** 21), /over 1 MB/, {}],
  ['{"version": 1, "viewDistance": 99, "quality": "low"}', /viewDistance/, { quality: 'low' }],
])('a damaged file is set aside whole, and reported once (%#)', async (contents, cause, kept) => {
  const { open, dir, notices } = folderWith(contents);
  const stores = [open(), open()];
  await Promise.all(stores.map((store) => store.saved()));
  const [aside, ...others] = readdirSync(dir).filter((name) => name !== 'settings.json');
  expect(others).toEqual([]);
  expect(readFileSync(join(dir, aside), 'utf8') === contents).toBe(true);
  expect(notices).toEqual([expect.stringMatching(cause)]);
  expect(notices[0]).toContain(aside);
  expect(open().current).toEqual({ ...DEFAULT_SETTINGS, ...kept });
});

test('a newer format is left untouched, while changes still take effect', async () => {
  const contents = '{"version": 2, "viewDistance": {"land": 3}}';
  const { open, path, notices } = folderWith(contents);
  const store = open();
  await store.saved();
  store.change({ viewDistance: 7 });
  await store.saved();
  expect(store.current.viewDistance).toBe(7);
  expect(readFileSync(path, 'utf8')).toBe(contents);
  expect(notices).toEqual([expect.stringMatching(/format 2, from a newer acdream/)]);
});

test("a dead client's lock does not stop a save", async () => {
  const { open, path } = folderWith();
  mkdirSync(`${path}.lock`);
  utimesSync(`${path}.lock`, 0, 0);
  const store = open();
  store.change({ quality: 'high' });
  await store.saved();
  expect(open().current.quality).toBe('high');
});

test("two clients keep each other's panels and keys, and one bad entry costs only itself", async () => {
  const panels = { map: { open: true }, chat: { tab: 'All', place: { x: 7, y: 0 } }, old: {} };
  const { open, notices } = folderWith(JSON.stringify({ version: 1, panels, keys: { jump: 5 } }));
  const [a, b] = [open(), open()];
  const { old, ...kept } = a.current.panels;
  expect(old).toEqual({});
  a.change({ panels: { ...kept, map: { open: false } }, keys: { sit: ['KeyV'] } });
  await a.saved();
  b.change({ panels: { ...b.current.panels, spells: { open: true } }, keys: { cry: [] } });
  await b.saved();
  expect(open().current.panels).toEqual({
    map: { open: false },
    chat: { tab: 'All' },
    spells: { open: true },
  });
  expect(open().current.keys).toEqual({ sit: ['KeyV'], cry: [] });
  expect(notices).toEqual([expect.stringContaining('panels.chat.place.x')]);
});
