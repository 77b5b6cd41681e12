import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { lengthMsOf, openTape } from '../../../../main/hosts/replay/tape.ts';
import { UserError } from '../../../../shared/errors.ts';
import { ethernetPcap, recordSession } from '../../../support/captures.ts';
import { tempDir } from '../../../support/temp.ts';

const WHOLE = readFileSync(join(import.meta.dirname, 'version-1.acrec'));
const HEAD = WHOLE.subarray(0, 16 + WHOLE.readUInt32LE(12));

function saved(bytes: Uint8Array | string, dir = tempDir()) {
  writeFileSync(join(dir, 'file'), bytes);
  return join(dir, 'file');
}

function read(path: string) {
  const entries = openTape(path).entries();
  const times: number[] = [];
  for (let next = entries.next(); ; next = entries.next()) {
    if (next.done) return { times, ending: next.value };
    times.push(next.value.atMs);
  }
}

function block(bytes: Uint8Array) {
  const packed = deflateSync(bytes);
  return Buffer.concat([new Uint8Array(Uint32Array.of(packed.length).buffer), packed]);
}

function tickAt(atMs: number) {
  const entry = Buffer.alloc(17);
  entry.writeDoubleLE(atMs, 1);
  return entry;
}

test('a recording that is cut or damaged anywhere is refused, or read as far as it is whole', async () => {
  const dir = tempDir();
  const { times } = read(saved(WHOLE, dir));
  await fc.assert(
    fc.property(fc.nat(WHOLE.length - 1), fc.boolean(), (at, cut) => {
      const bytes = cut ? WHOLE.subarray(0, at) : Uint8Array.from(WHOLE).with(at, WHOLE[at] ^ 0x55);
      const path = saved(bytes, dir);
      if (at < HEAD.length) return void expect(() => read(path)).toThrow(UserError);
      const part = read(path);
      expect(part.times).toEqual(times.slice(0, part.times.length));
      expect(part.times.length < times.length).toBe(true);
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(read(saved(WHOLE.subarray(0, -1))).ending).toBe('cut-short');
});

test.each([
  ['a block that unpacks past the limit', () => [block(new Uint8Array(2 ** 23))]],
  ['time that runs backwards', () => [block(tickAt(-5))]],
  ['time that is no number', () => [block(tickAt(NaN))]],
  ['time without end', () => [block(tickAt(1e300))]],
  [
    'an event that no client takes',
    () => [
      block(Buffer.concat([tickAt(1e6).subarray(0, 9).fill(2, 0, 1), Buffer.from('\x02\0\0\0{}')])),
    ],
  ],
])('%s is damage', (_, blocks) => {
  expect(read(saved(Buffer.concat([HEAD, ...blocks()])))).toEqual({ times: [], ending: 'damaged' });
});

test('a small file cannot unpack to endless events', () => {
  const ticks = block(Buffer.concat(Array(50_000).fill(tickAt(1e6))));
  const { times, ending } = read(saved(Buffer.concat([HEAD, ...Array(1000).fill(ticks)])));
  expect(ending).toBe('damaged');
  expect(times.length).toBeLessThan(500_000);
});

test.each([
  ['', /is empty/],
  ['<html>Not found</html>', /is not a recording, a bug report, a pcap or a pcapng/],
  [Uint8Array.from(WHOLE).with(8, 2), /format 2, which needs a newer acdream/],
  [zipSync({ 'notes.txt': WHOLE }), /holds no recording.acrec/],
  [
    zipSync({ 'recording.acrec': Buffer.from('something else') }),
    /recording in .* is not a recording/,
  ],
  [zipSync({ 'recording.acrec': WHOLE }).fill(0xff, 45, 60), /is a damaged zip/],
  [zipSync({ 'recording.acrec': new Uint8Array(2 ** 22) }), /unpacks to far more/],
  [ethernetPcap([]), /holds no Asheron's Call traffic/],
  [ethernetPcap(recordSession().datagrams), /does not show a character entering the world/],
])('a file that cannot be replayed is refused with its cause (%#)', (bytes, cause) => {
  expect(() => openTape(saved(bytes))).toThrow(cause);
});

test('a huge zip, a folder and a missing file are refused', () => {
  const huge = saved('PK\x03\x04');
  truncateSync(huge, 800 * 2 ** 20);
  expect(() => openTape(huge)).toThrow(/is over 768 MB/);
  expect(() => openTape(tempDir())).toThrow(/it is a folder/);
  expect(() => openTape(join(tempDir(), 'none'))).toThrow(/there is no such file/);
});

test('a bug report that was unpacked and zipped again still opens', () => {
  const zip = zipSync({ report: { 'README.txt': HEAD, 'recording.acrec': WHOLE } });
  expect(lengthMsOf(openTape(saved(zip)))).toBe(lengthMsOf(openTape(saved(WHOLE))));
});

test('a bug report that is cut short is read as far as it is whole', () => {
  const zip = zipSync({ 'recording.acrec': [WHOLE, { level: 0 }] });
  const { times, ending } = read(saved(zip.subarray(0, -1000)));
  expect(ending).toBe('cut-short');
  expect(times).toEqual(
    read(saved(WHOLE.subarray(0, -1000 + zip.length - 45 - WHOLE.length))).times,
  );
});
