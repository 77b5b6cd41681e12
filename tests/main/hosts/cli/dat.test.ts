import { hash } from 'node:crypto';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { decode as decodePng } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { encode } from '../../../../shared/codec/index.ts';
import {
  languageString,
  palette,
  PIXEL_FORMAT,
  renderSurface,
  surface,
  SURFACE_FLAG,
  surfaceTexture,
  wave,
} from '../../../../shared/records/index.ts';
import { toHex } from '../../../support/bytes.ts';
import { acdream, jsonLines } from '../../../support/cli.ts';
import { entryOf, makeDat, openDat, patchWord } from '../../../support/dat.ts';
import { tempDir } from '../../../support/temp.ts';

const dat = (...args: string[]) => acdream(['dat', ...args]);

const sound = (id: number, format: number) =>
  entryOf(wave, {
    id,
    header: {
      format,
      channels: 1,
      sampleRateHz: 8000,
      bytesPerS: 8000,
      blockAlign: 1,
      bitsPerSample: 8,
      extra: new Uint8Array(),
    },
    data: Uint8Array.of(1, 2, 3),
  });

const PALETTE = entryOf(palette, {
  id: 0x04000001,
  colors: new Uint32Array(2048).fill(0xff102030),
});
const IMAGE = {
  id: 0x06000002,
  category: 0,
  width: 2,
  height: 1,
  format: PIXEL_FORMAT.P8,
  data: Uint8Array.of(0, 8),
  palette: PALETTE.id,
};
const FONT = { id: 0x40000001, bytes: new Uint8Array(3) };

function install(...extra) {
  const dir = tempDir();
  const clipped = {
    flags: SURFACE_FLAG.clipMap,
    texture: 0x05000001,
    palette: 0,
    translucency: 0,
    luminosity: 0,
    diffuse: 1,
  };
  const portal = makeDat(dir, 'portal', [
    PALETTE,
    FONT,
    entryOf(surfaceTexture, {
      id: 0x05000001,
      category: 0,
      type: 2,
      images: [0x06000001, IMAGE.id],
    }),
    { id: 0x08000001, bytes: encode(surface, clipped) },
    { ...sound(0x0a000001, 1), compress: true },
    sound(0x0a000002, 0x55),
    ...extra,
  ]);
  const cell = makeDat(dir, 'cell', [{ id: 0x01010100, bytes: new Uint8Array() }]);
  return { dir, portal, cell, highres: makeDat(dir, 'highres', [entryOf(renderSurface, IMAGE)]) };
}

function loopPalette(portal: string) {
  const { offset } = openDat(portal).find(PALETTE.id);
  patchWord(portal, offset, offset);
}

function expectFailure({ code, stderr }, message: RegExp) {
  const said = stderr.split('\n').filter((line: string) => line && !line.startsWith('Checking'));
  expect([code, said]).toEqual([1, [expect.stringMatching(message)]]);
}

describe('list and dump', () => {
  test('list gives plain sizes and hashes, whatever the case of the name', async () => {
    const { stdout } = await dat('list', join(install().dir, 'CLIENT_PORTAL.DAT'), '--json');
    const { bytes } = sound(0x0a000001, 1);
    expect(jsonLines(stdout)).toContainEqual({
      id: '0x0A000001',
      type: 'Wave',
      size: bytes.length,
      sha256: hash('sha256', bytes),
    });
  });

  test.each(['list', 'dump'])('%s goes on past a looping chain, then fails', async (job) => {
    const { portal } = install();
    loopPalette(portal);
    const result = await dat(job, portal, '--json');
    const lines = jsonLines(result.stdout);
    expect([lines[0].error, lines.length]).toEqual([expect.stringContaining('loops'), 7]);
    expectFailure(result, /Could not read record 0x04000001: .*block chain .* loops/);
  });

  test('a kind with no codec fails only a dump of itself', async () => {
    const { portal } = install();
    expect((await dat('dump', portal)).code).toBe(0);
    expectFailure(await dat('dump', portal, '0x40000001'), /no codec for Font/);
  });

  test('text from a file cannot steer the terminal', async () => {
    const { portal } = install(entryOf(languageString, { id: 0x31000001, text: 'a\x1b[2Jb' }));
    const { stdout } = await dat('dump', portal, '31000001');
    expect(stdout).toContain('[2Jb');
    expect(stdout).not.toContain('\x1b');
  });

  test('a bad or absent id is named', async () => {
    const { portal } = install();
    expectFailure(await dat('dump', portal, 'sword'), /sword is not a record id/);
    expectFailure(await dat('dump', portal, '0x1'), /has no record 0x00000001/);
  });
});

describe('check', () => {
  test('empty entries and kinds with no codec are not damage', async () => {
    const { code, stdout, stderr } = await dat('check', install().dir);
    expect(stdout).toContain('9 records decoded, 1 empty, 1 with no codec, 0 failed.');
    expect([code, stderr]).toEqual([
      0,
      expect.stringContaining('Checking client_highres.dat 100%'),
    ]);
  });

  test('reports every kind of fault, without the folder name', async () => {
    const { dir, portal, cell } = install(
      { id: 0x02000001, bytes: new Uint8Array(6) },
      { ...sound(0x0a000009, 1), id: 0x0a000003 },
      entryOf(renderSurface, { ...IMAGE, id: 0x06000003, format: PIXEL_FORMAT.A8, width: 9 }),
    );
    loopPalette(portal);
    truncateSync(cell, 2000);
    const result = await dat('check', dir);
    for (const fault of [
      /0x02000001: .*in flags/,
      /0x04000001: .*loops/,
      /0x06000003: .*2 of the 9 bytes/,
      /0x0A000003: .*0x0A000009/,
      /client_cell_1.dat is truncated/,
    ]) {
      expect(result.stdout).toMatch(fault);
    }
    expect(result.stdout).not.toContain(dir);
    expectFailure(result, /The check failed, first at record 0x02000001/);
  });

  test('lists a bounded number of failures, and counts them all', async () => {
    const { dir } = install(
      ...Array.from({ length: 50 }, (_, n) => ({ id: 0x02000001 + n, bytes: new Uint8Array(1) })),
    );
    const lines = jsonLines((await dat('check', dir, '--json')).stdout);
    expect([lines[0].problems.length, lines.at(-1).summary.failed]).toEqual([10, 50]);
  });

  test('a looping index and an empty folder', async () => {
    const { dir, cell } = install();
    const { rootBlock } = openDat(cell).header;
    patchWord(cell, rootBlock + 4, rootBlock);
    expectFailure(await dat('check', dir), /client_cell_1.dat is damaged: its B-tree index loops/);
    expectFailure(await dat('check', tempDir()), /client_portal.dat is missing/);
  });
});

describe('export', () => {
  async function saved(file: string, id: string) {
    const [{ path }] = jsonLines(
      (await dat('export', file, id, '--out', tempDir(), '--json')).stdout,
    );
    return { path, bytes: readFileSync(path) };
  }
  const pixels = async (file: string, id: string) =>
    toHex(decodePng((await saved(file, id)).bytes).data as Uint8Array);

  test("a highres image takes the portal file's palette, and a surface its clip map", async () => {
    const { portal, highres } = install();
    expect(await pixels(highres, '0x06000002')).toBe('102030ff102030ff');
    expect(await pixels(portal, '0x08000001')).toBe('00000000102030ff');
  });

  test('sounds become WAV or MP3', async () => {
    const { portal } = install();
    const ascii = (word: string) => toHex(Buffer.from(word));
    expect(toHex((await saved(portal, '0x0A000001')).bytes)).toBe(
      `${ascii('RIFF')}28000000${ascii('WAVEfmt ')}1000000001000100401f0000401f000001000800${ascii('data')}0300000001020300`,
    );
    expect(await saved(portal, '0x0A000002')).toEqual({
      path: expect.stringMatching(/0x0A000002\.mp3$/),
      bytes: Buffer.of(1, 2, 3),
    });
  });

  test('other records, DAT names and missing folders are refused', async () => {
    const { dir, portal } = install();
    expectFailure(await dat('export', portal, '0x04000001'), /not a texture or a sound/);
    expectFailure(await dat('export', portal, '0x0A000001', '-o', portal), /never writes over/);
    expectFailure(
      await dat('export', portal, '0x0A000001', '-o', join(dir, 'no/such.wav')),
      /cannot be written/,
    );
  });
});
