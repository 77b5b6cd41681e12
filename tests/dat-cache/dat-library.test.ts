import { copyFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DatLibrary } from '../../dat-cache/dat-library.ts';
import { DecodeError } from '../../shared/codec/index.ts';
import { envCell, paletteSet } from '../../shared/records/index.ts';
import { entryOf, makeDat } from '../support/dat.ts';
import { tempDir } from '../support/temp.ts';

const set = (id: number, only: number) => entryOf(paletteSet, { id, palettes: [only] });

function folder() {
  const dir = tempDir();
  makeDat(dir, 'portal', [set(1, 10), { id: 3, bytes: new Uint8Array(5) }], 20);
  makeDat(dir, 'cell', [{ id: 0x100, bytes: new Uint8Array() }], 30);
  return dir;
}

function open(dir: string) {
  const library = DatLibrary.open(dir);
  onTestFinished(() => library.close());
  return library;
}

test('highres supplies only what the portal file lacks', () => {
  const dir = folder();
  makeDat(dir, 'highres', [set(1, 11), set(2, 12)]);
  const library = open(dir);
  expect([1, 2, 4].map((id) => library.portal(paletteSet, id)?.palettes)).toEqual([
    [10],
    [12],
    undefined,
  ]);
});

test('an empty cell entry is absent, and a malformed record throws', () => {
  const library = open(folder());
  expect(library.cell(envCell, 0x100)).toBeUndefined();
  expect(() => library.portal(paletteSet, 3)).toThrow(DecodeError);
});

test('names match in any letter case', () => {
  const dir = folder();
  renameSync(join(dir, 'client_portal.dat'), join(dir, 'Client_Portal.DAT'));
  renameSync(makeDat(dir, 'language', [], 40), join(dir, 'client_local_english.dat'));
  expect(open(dir).iterations).toEqual({
    portal: { total: 20, runs: [-20, 1] },
    cell: { total: 30, runs: [-30, 1] },
    language: { total: 40, runs: [-40, 1] },
  });
});

test('the fingerprint follows the files', () => {
  const dir = folder();
  const before = open(dir).fingerprint;
  expect(open(dir).fingerprint).toBe(before);
  makeDat(dir, 'highres');
  expect(open(dir).fingerprint).not.toBe(before);
});

test('each fault of a folder has its own message', () => {
  const dir = tempDir();
  expect(() => DatLibrary.open(join(dir, 'none'))).toThrow(/The DAT folder .* does not exist/);
  expect(() => DatLibrary.open(dir)).toThrow(/client_portal.dat is missing/);
  const portal = makeDat(dir, 'portal');
  expect(() => DatLibrary.open(portal)).toThrow(/is not a folder/);
  expect(() => DatLibrary.open(dir)).toThrow(/client_cell_1.dat is missing/);
  writeFileSync(join(dir, 'CELL.DAT'), '');
  expect(() => DatLibrary.open(dir)).toThrow(/older DAT files/);
  copyFileSync(portal, join(dir, 'client_cell_1.dat'));
  expect(() => DatLibrary.open(dir)).toThrow(/wrong kind of DAT: it holds portal data, not cell/);
  renameSync(makeDat(dir, 'highres'), portal);
  expect(() => DatLibrary.open(dir)).toThrow(/holds highres data, not portal/);
});
