import { expect, it } from 'vitest';
import { MAX_KEPT_BYTES, SoundLibrary } from '../../../renderer/audio/sound-library.ts';

const MEGABYTE = { length: 2 ** 18, numberOfChannels: 1 };
const TABLE = { kind: 'sounds', id: 0x20000001 } as const;

function libraryOf({ waves = [], broken = [] } = {}) {
  const loads = [];
  const load = { open: 0, mostOpen: 0 };
  const table = new Map(waves.map((wave) => [wave, [{ wave }]]));
  const assets = {
    async load({ kind, id }, signal) {
      loads.push({ id, signal });
      load.mostOpen = Math.max(load.mostOpen, ++load.open);
      await Promise.resolve();
      load.open--;
      if (broken.includes(id)) return { ok: false, reason: 'damaged' };
      return { ok: true, asset: kind === 'wave' ? {} : table };
    },
  };
  const library = new SoundLibrary(assets as never, async () => MEGABYTE);
  return { library, loads, load, timesLoaded: (id) => loads.filter((one) => one.id === id).length };
}

it('stays within its limit, and keeps what is in use', async () => {
  const { library, timesLoaded } = libraryOf();
  for (let id = 2; id < 300; id++) {
    expect(await Promise.all([library.wave(id), library.wave(1)])).toEqual([MEGABYTE, MEGABYTE]);
    expect(library.keptBytes).toBeLessThanOrEqual(MAX_KEPT_BYTES);
  }
  await library.wave(2);
  expect([timesLoaded(1), timesLoaded(2)]).toEqual([1, 2]);
  expect(library.keptBytes).toBeGreaterThan(MAX_KEPT_BYTES * 0.9);
});

it('asks once for a wave that fails, until told to forget', async () => {
  const { library, timesLoaded } = libraryOf({ broken: [1] });
  for (const id of [1, 2, 1, 1]) await library.wave(id);
  expect(timesLoaded(1)).toBe(1);
  library.forgetFailures();
  for (const id of [1, 2]) await library.wave(id);
  expect([timesLoaded(1), timesLoaded(2)]).toEqual([2, 1]);
});

it('loads a table’s waves ahead, one at a time, into at most half of its room', async () => {
  const { library, load, timesLoaded } = libraryOf({
    waves: Array.from({ length: 99 }, (_, n) => n),
  });
  await library.prepare(TABLE);
  expect([0, 1, 20, 98].map(timesLoaded)).toEqual([0, 1, 1, 0]);
  expect(load.mostOpen).toBe(1);
});

it('calls off its loads and keeps nothing once disposed of', async () => {
  const { library, loads } = libraryOf();
  const pending = library.wave(1);
  library.dispose();
  await pending;
  expect(await library.wave(2)).toBeUndefined();
  expect(loads.map(({ signal }) => signal.aborted)).toEqual([true]);
  expect(library.keptBytes).toBe(0);
});
