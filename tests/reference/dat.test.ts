import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { decode as decodePng } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { decodePixels } from '../../dat-cache/pixels/decode-pixels.ts';
import { PixelError } from '../../dat-cache/pixels/image.ts';
import { decode, DecodeError, encode } from '../../shared/codec/index.ts';
import { hex } from '../../shared/hex.ts';
import {
  palette,
  recordKind,
  renderSurface,
  spellTable,
  wave,
  WAVE_FORMAT_MP3,
} from '../../shared/records/index.ts';
import { toHex } from '../support/bytes.ts';
import { acdream, jsonLines } from '../support/cli.ts';
import { openDat, survives, survivesDecoding } from '../support/dat.ts';
import { tempDir } from '../support/temp.ts';
import { mutation } from '../support/mutation.ts';
import { describeReference, referenceJson, referencePath } from '../support/reference.ts';

function leaves(value: unknown): unknown[] {
  return value instanceof Object ? Object.values(value).flatMap(leaves) : [value];
}

function expectPixels(expected, width: number, rgba: ArrayLike<number>) {
  for (const [x, y, ...channels] of expected.pixels) {
    channels.forEach((value: number, channel: number) => {
      const error = Math.abs(rgba[(y * width + x) * 4 + channel] - value);
      expect(error, `${expected.id} ${expected.format} at ${x},${y}`).toBeLessThanOrEqual(
        expected.pixelTolerance,
      );
    });
  }
}

describeReference('DAT files that other programs wrote', 'dat/expected.json', () => {
  const { files } = referenceJson('dat/expected.json');
  const pathOf = (name: string) => referencePath(`dat/${name}`);
  const all = Object.keys(files).flatMap((name) =>
    files[name].records.map((record) => ({ ...record, path: pathOf(name) })),
  );

  describe.each(Object.keys(files))('%s', (name) => {
    const path = pathOf(name);
    const expected = files[name];
    const records = expected.records.toSorted((a, b) => Number(a.id) - Number(b.id));

    test('has the header and the iteration', () => {
      const { header, iteration, sizeBytes } = openDat(path);
      const { versionMajor, ...plain } = header;
      expect({ ...plain, versionMajorHex: toHex(versionMajor).toUpperCase() }).toEqual(
        expected.header,
      );
      expect([sizeBytes, iteration.total]).toEqual([expected.size, expected.iteration]);
    });

    test('finds every record by its id, and none beside them', () => {
      const file = openDat(path);
      const ids = new Set(records.map(({ id }) => Number(id)));
      for (const { id, sha256 } of records) {
        expect(hash('sha256', file.read(Number(id))), id).toBe(sha256);
        expect(file.has(Number(id) - 1)).toBe(ids.has(Number(id) - 1));
      }
    });

    test('writes every record back as the same bytes', () => {
      const file = openDat(path);
      for (const entry of file.entries()) {
        const { codec } = recordKind(file.kind, entry.id);
        const bytes = file.readEntry(entry);
        expect(toHex(encode(codec, decode(codec, bytes))), hex(entry.id)).toBe(toHex(bytes));
      }
    });

    test('dat list gives every id, type, size and hash', async () => {
      const { code, stdout } = await acdream(['dat', 'list', path, '--json']);
      expect(jsonLines(stdout)).toEqual(
        records.map(({ id, type, size, sha256 }) => ({ id, type, size, sha256 })),
      );
      expect([code, records.length]).toEqual([0, expected.recordCount]);
    });

    test('dat dump shows every value', async () => {
      const { code, stdout } = await acdream(['dat', 'dump', path, '--json']);
      const lines = jsonLines(stdout);
      expect(lines.map(({ id, type }) => [id, type])).toEqual(
        records.map(({ id, type }) => [id, type]),
      );
      const missing = records.flatMap(({ id, values }, index) => {
        const shown = new Set(leaves(lines[index].record));
        return values.filter((value) => !shown.has(value)).map((value) => `${id}: ${value}`);
      });
      expect([code, missing]).toEqual([0, []]);
    });

    test('a damaged record is a value or a DecodeError', async () => {
      const file = openDat(path);
      for (const group of Map.groupBy(
        [...file.entries()],
        ({ id }) => recordKind(file.kind, id).name,
      ).values()) {
        const { codec } = recordKind(file.kind, group[0].id);
        const originals = fc.constantFrom(...group.map((entry) => file.readEntry(entry)));
        await fc.assert(
          fc.property(originals, mutation, (bytes, mutate) =>
            survivesDecoding(codec, mutate(bytes)),
          ),
          { seed: 1, numRuns: 250 },
        );
      }
    });
  });

  const images = all.filter(({ pixels }) => pixels);

  function render(file, bytes: Uint8Array) {
    const image = decode(renderSurface, bytes);
    const colors = image.palette === undefined ? undefined : file.read(image.palette);
    return decodePixels(image, { colors: colors && decode(palette, colors).colors });
  }

  test('pixels match in every format', () => {
    expect(images).not.toEqual([]);
    for (const expected of images) {
      const file = openDat(expected.path);
      const { width, rgba } = render(file, file.read(Number(expected.id)));
      expectPixels(expected, width, rgba);
    }
  });

  test('a damaged image is pixels or a typed error', async () => {
    for (const { path, id } of images) {
      const file = openDat(path);
      const bytes = file.read(Number(id));
      await fc.assert(
        fc.property(mutation, (mutate) =>
          survives(() => render(file, mutate(bytes)), DecodeError, PixelError),
        ),
        { seed: 2, numRuns: 40 },
      );
    }
  });

  test('spell formulas are deciphered', () => {
    const tables = all.filter(({ formulas }) => formulas);
    expect(tables).not.toEqual([]);
    for (const { path, id, formulas } of tables) {
      const { entries } = decode(spellTable, openDat(path).read(Number(id))).spells;
      for (const [spell, formula] of Object.entries(formulas))
        expect(entries.get(Number(spell)).formula).toEqual(formula);
    }
  });

  test('dat export saves images with and without a palette', async () => {
    const dir = tempDir();
    const families = Map.groupBy(images, ({ format }) => /P8|INDEX16/.test(format));
    for (const [expected] of families.values()) {
      await acdream(['dat', 'export', expected.path, expected.id], dir);
      const png = decodePng(readFileSync(join(dir, `${expected.id}.png`)));
      expectPixels(expected, png.width, png.data);
    }
  });

  test('dat export saves a sound', async () => {
    const { path, id } = all.find(({ type }) => type === 'Wave');
    const { header, data } = decode(wave, openDat(path).read(Number(id)));
    const dir = tempDir();
    await acdream(['dat', 'export', path, id], dir);
    const saved = readFileSync(
      join(dir, `${id}.${header.format === WAVE_FORMAT_MP3 ? 'mp3' : 'wav'}`),
    );
    expect(saved.includes(Buffer.from(data))).toBe(true);
  });

  test('dat check passes', async () => {
    const { code, stdout } = await acdream(['dat', 'check', referencePath('dat'), '--json']);
    expect(jsonLines(stdout).at(-1).summary).toMatchObject({ decoded: all.length, failed: 0 });
    expect(code).toBe(0);
  });
});
