import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { bake } from '../../../../dat-cache/bake/bake.ts';
import { RecordSource } from '../../../../dat-cache/bake/record-source.ts';
import { openRequiredDat } from '../../../../dat-cache/container/dat-folder.ts';
import { DatLibrary } from '../../../../dat-cache/dat-library.ts';
import {
  dressingFor,
  ITERATIONS,
  PERSON,
  TOWNSFOLK,
} from '../../../../main/practice/world/content.ts';
import { ensurePracticeDats } from '../../../../main/practice/world/index.ts';
import { GENERATOR_VERSION } from '../../../../main/practice/world/version.ts';
import { decode, type Codec } from '../../../../shared/codec/index.ts';
import { hex } from '../../../../shared/hex.ts';
import * as records from '../../../../shared/records/index.ts';

/** When this test fails, raise GENERATOR_VERSION, then put the new version and digest here. */
const PINNED = { version: 18, digest: '48f19897b95f64d0f571c209ba80d6c8' };

const NON_COMBAT = 0x8000003d;
const READY = 0x41000003;

const progress: number[] = [];
const decoded: { id: number; codec: Codec<unknown>; record: unknown }[] = [];
let cacheDir: string;
let library: DatLibrary;
let turnsOfEventLoop = 0;

beforeAll(async () => {
  cacheDir = mkdtempSync(join(tmpdir(), 'acdream-'));
  const dir = await ensurePracticeDats(cacheDir, (fraction) => {
    progress.push(fraction);
    const stepsSoFar = progress.length;
    setImmediate(() => (turnsOfEventLoop += progress.length === stepsSoFar ? 1 : 0));
  });
  library = DatLibrary.open(dir);
  for (const kind of ['portal', 'cell', 'language'] as const) {
    const file = openRequiredDat(dir, kind);
    for (const entry of file.entries()) {
      const { codec } = records.recordKind(kind, entry.id);
      if (!codec || entry.flags & 1) throw new Error(`ACE could not read ${hex(entry.id)}`);
      decoded.push({ id: entry.id, codec, record: decode(codec, file.readEntry(entry)) });
    }
    file.close();
  }
});

afterAll(() => {
  library.close();
  rmSync(cacheDir, { recursive: true, force: true });
});

function all<T>(codec: Codec<T>) {
  const found = decoded.filter((entry) => entry.codec === codec).map(({ record }) => record as T);
  expect(found).not.toHaveLength(0);
  return found;
}

function need<T>(codec: Codec<T>, id: number) {
  const record = library.portal(codec, id);
  if (!record) throw new Error(`${hex(id)} is missing`);
  return record;
}

function missing(ids: readonly number[], ...codecs: Codec<unknown>[]) {
  const present = new Set(
    decoded.filter(({ codec }) => codecs.includes(codec)).map(({ id }) => id),
  );
  return ids.filter((id) => !present.has(id)).map((id) => hex(id));
}

/** Floats go onto a coarse grid that lies off round numbers, where their last bits can't matter. */
function steadied(_: string, value: unknown) {
  const onGrid = (float: number) => Math.floor(float * 1000 + 0.3183);
  if (typeof value === 'number') return onGrid(value);
  if (value instanceof Map) return [...value];
  if (!ArrayBuffer.isView(value)) return value;
  const steady = value instanceof Float32Array ? Int32Array.from(value, onGrid) : value;
  return createHash('sha256')
    .update(new Uint8Array(steady.buffer, steady.byteOffset, steady.byteLength))
    .digest('hex');
}

describe('the generator', () => {
  it('writes the same records for as long as its version is the same', () => {
    const digest = createHash('sha256');
    for (const { id, record } of decoded) digest.update(JSON.stringify([id, record], steadied));
    expect({ version: GENERATOR_VERSION, digest: digest.digest('hex').slice(0, 32) }).toEqual(
      PINNED,
    );
  });

  it('reports rising progress, and lets the event loop turn after each report', () => {
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
    expect(progress.length).toBeGreaterThan(50);
    expect(turnsOfEventLoop).toBe(progress.length);
  });

  it('is not run again for sound files', async () => {
    const again: number[] = [];
    await ensurePracticeDats(cacheDir, (fraction) => again.push(fraction));
    expect(again).toEqual([]);
  });

  it('writes the iterations that the server announces', () => {
    const { portal, cell, language } = library.iterations;
    expect({ portal: portal.total, cell: cell.total, language: language.total }).toEqual(
      ITERATIONS,
    );
  });
});

describe('references', () => {
  const {
    animation,
    gfxObj,
    palette,
    paletteSet,
    renderSurface,
    scene,
    setup,
    surface,
    surfaceTexture,
  } = records;

  it('resolve from models down to palettes', () => {
    expect(
      missing(
        all(setup).flatMap(({ parts }) => parts),
        gfxObj,
      ),
    ).toEqual([]);
    expect(
      missing(
        all(setup).flatMap((model) => model.defaultAnimation || []),
        animation,
      ),
    ).toEqual([]);
    expect(
      missing(
        all(gfxObj).flatMap(({ surfaces }) => surfaces),
        surface,
      ),
    ).toEqual([]);
    expect(
      missing(
        all(surface).flatMap(({ texture }) => texture ?? []),
        surfaceTexture,
      ),
    ).toEqual([]);
    expect(
      missing(
        all(surfaceTexture).flatMap(({ images }) => images),
        renderSurface,
      ),
    ).toEqual([]);
    expect(
      missing(
        all(renderSurface).flatMap((image) => image.palette ?? []),
        palette,
      ),
    ).toEqual([]);
    expect(
      missing(
        all(paletteSet).flatMap(({ palettes }) => palettes),
        palette,
      ),
    ).toEqual([]);
  });

  it('resolve from the land', () => {
    const { sceneTypes = [], terrainTypes, landSurface } = need(records.region, records.REGION_ID);
    const { cornerMaps, sideMaps, roadMaps, textures } = landSurface;
    const placed = [
      ...all(records.landBlockInfo).flatMap(({ objects, buildings }) => [...objects, ...buildings]),
      ...all(scene).flatMap(({ objects }) => objects),
    ];
    const pictures = [...cornerMaps, ...sideMaps, ...roadMaps, ...textures].map(
      ({ texture }) => texture,
    );
    expect(
      missing(
        placed.map(({ model }) => model),
        gfxObj,
        setup,
      ),
    ).toEqual([]);
    expect(
      missing(
        sceneTypes.flatMap(({ scenes }) => scenes),
        scene,
      ),
    ).toEqual([]);
    expect(missing(pictures, surfaceTexture)).toEqual([]);
    for (const word of new Set(all(records.landBlock).flatMap(({ terrain }) => [...terrain]))) {
      const type = (word >> 2) & 0x1f;
      expect(sceneTypes[terrainTypes[type]?.sceneTypes[word >> 11] ?? -1]).toBeDefined();
      expect(textures.map(({ terrainType }) => terrainType)).toContain(type);
    }
  });

  it('resolve from clothes and dressings', () => {
    const clothes = all(records.clothingTable);
    const dressings = [
      ...TOWNSFOLK.map(({ dressing }) => dressing),
      ...Array.from({ length: 200 }, (_, seed) => dressingFor(seed)),
    ];
    const parts = [
      ...clothes.flatMap(({ fits }) => [...fits.entries.values()].flat()),
      ...dressings.flatMap(({ partSwaps }) => partSwaps),
    ];
    const dyes = clothes.flatMap((table) =>
      [...table.dyes.entries.values()].flatMap(({ recolorings }) => recolorings),
    );
    expect(
      missing(
        parts.map((part) => part.gfxObj),
        gfxObj,
      ),
    ).toEqual([]);
    expect(
      missing(
        dyes.map((dye) => dye.paletteSet),
        paletteSet,
      ),
    ).toEqual([]);
    expect(
      missing(
        dressings.flatMap((each) => [each, ...each.subPalettes]).map((each) => each.palette),
        palette,
      ),
    ).toEqual([]);
    for (const { partSwaps, textureSwaps } of dressings) {
      for (const { part, from, to } of textureSwaps) {
        const model = need(gfxObj, partSwaps.find((swap) => swap.part === part)?.gfxObj ?? 0);
        expect(model.surfaces.map((id) => need(surface, id).texture)).toContain(from);
        expect(missing([to], surfaceTexture)).toEqual([]);
      }
    }
    expect(new Set(dressings.map((dressing) => JSON.stringify(dressing))).size).toBe(
      dressings.length,
    );
  });

  it('lead to meshes that bake with no fault and a modest count of triangles', () => {
    const source = new RecordSource(library);
    for (const { id, polygons } of all(gfxObj)) {
      bake(source, { kind: 'mesh', id });
      const triangles = [...(polygons?.values() ?? [])].reduce(
        (sum, { vertexIds }) => sum + vertexIds.length - 2,
        0,
      );
      expect(triangles, hex(id)).toBeLessThan(3000);
    }
    expect(source.takeFaults()).toEqual([]);
  });
});

describe('the motion table', () => {
  const table = () => need(records.motionTable, PERSON.motionTable);
  const animationsOf = (motion?: records.MotionData) =>
    (motion?.clips ?? []).map((clip) => need(records.animation, clip.animation));

  it.each([
    ['walks', 0x45000005, 0, 3.12],
    ['runs', 0x44000007, 0, 4],
    ['sidesteps', 0x6500000f, 1.25, 0],
    ['rests', READY, 0, 0],
  ])('%s at the speed that ACE assumes, in every stance', (_, command, right, forward) => {
    expect(table().stanceDefaults.size).toBe(6);
    for (const stance of table().stanceDefaults.keys()) {
      const cycle = table().cycles.get(records.motionKey(stance, command));
      const [played] = animationsOf(cycle);
      const steps = records.unpackFrames(played?.rootMotion ?? new Float32Array());
      const cyclesPerS = (cycle?.clips[0]?.framesPerS ?? NaN) / (played?.frameCount ?? NaN);
      const speed = (axis: 0 | 1) =>
        steps.reduce((sum, { origin }) => sum + origin[axis], 0) * cyclesPerS +
        (cycle?.velocity?.[axis] ?? 0);
      expect([speed(0), speed(1)]).toEqual([expect.closeTo(right, 4), expect.closeTo(forward, 4)]);
    }
  });

  it('turns clockwise by omega, at rest and on the move', () => {
    const turnRight = 0x6500000d;
    expect(table().cycles.get(records.motionKey(NON_COMBAT, turnRight))?.omega).toEqual([
      0, 0, -1.5,
    ]);
    expect(table().modifiers.get(records.motionKey(0, turnRight))?.omega).toEqual([0, 0, -1.5]);
  });

  it('moves every part of the person in every animation', () => {
    const { cycles, links } = table();
    const motions = [cycles, ...links.values()].flatMap((each) => [...each.values()]);
    const partCounts = new Set(motions.flatMap(animationsOf).map(({ partCount }) => partCount));
    expect([...partCounts]).toEqual([need(records.setup, PERSON.setup).parts.length]);
  });

  it('lands one blow in each attack of the combat table', () => {
    for (const { stance, motion } of all(records.combatTable).flatMap(
      ({ maneuvers }) => maneuvers,
    )) {
      const link = table().links.get(records.motionKey(stance, READY))?.get(motion);
      const hooks = animationsOf(link).flatMap(({ keyframes }) =>
        keyframes.flatMap((frame) => frame.hooks),
      );
      expect(hooks.map(({ type }) => type)).toEqual([records.HOOK.soundTable, records.HOOK.attack]);
    }
  });
});
