// The benchmark's town and its people, as records that the real bakers read.

import { bake } from '../../../dat-cache/bake/bake.ts';
import { RecordSource } from '../../../dat-cache/bake/record-source.ts';
import { assetKey, type AssetRequest } from '../../../shared/assets/index.ts';
import { TICK_MS, type ReceiptBatch } from '../../../shared/ipc/receipts.ts';
import { PIXEL_FORMAT } from '../../../shared/records/index.ts';
import { cellId, landblockDistance } from '../../../shared/space/position.ts';
import { at, looks, playing, receipts } from '../../renderer/scene/receipts.ts';
import {
  frameAt,
  HOME,
  ID,
  imageOf,
  pose,
  REGION,
  setupOf,
  textureOf,
} from '../../support/record-builders.ts';
import { Artwork, RAMP } from './artwork.ts';

const VIEW_RADIUS = 8;
const PEOPLE = 200;
const FRAMES_PER_STRIDE = 24;
export const SQUARE = at(96, 96);

/** Each of a person's 17 parts: how far right and up it starts, its size, and how it swings. */
const LIMBS = [
  [0, 0.9, 0.19, 0.25, 0],
  [0, 1.12, 0.23, 0.42, 0.05],
  [0, 1.52, 0.12, 0.28, 0.1],
  ...[1, -1].flatMap((side) => [
    [side * 0.11, 0.5, 0.1, 0.48, side * 0.15],
    [side * 0.11, 0.1, 0.08, 0.46, side * 0.3],
    [side * 0.11, 0.04, 0.09, 0.12, side * 0.35],
    [side * 0.11, 0, 0.1, 0.06, side * 0.4],
    [side * 0.3, 1.15, 0.07, 0.34, -side * 0.08],
    [side * 0.32, 0.87, 0.06, 0.32, -side * 0.18],
    [side * 0.32, 0.74, 0.05, 0.15, -side * 0.25],
  ]),
];

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

/** Hands out every item in turn, so that none goes unused. */
function rota<Item>(items: Item[]) {
  let turn = 0;
  return () => items[turn++ % items.length];
}

function buildModels(art: Artwork, palette: number) {
  const painted = (count, use) => rota(times(count, () => art.surface(use, palette)));
  const [wall, leaves] = [painted(300, 'wall'), painted(40, 'leaves')];
  const [glass, glow] = [painted(10, 'glass'), painted(10, 'glow')];
  const stacked = (...parts: [gfxObj: number, upM: number][]) =>
    art.add(0x02, (id) =>
      setupOf(id, {
        parts: parts.map(([gfxObj]) => gfxObj),
        placements: new Map([[0, pose(...parts.map(([, upM]) => frameAt(0, 0, upM, upM * 40)))]]),
      }),
    );
  const building = (index) => {
    const surfaces = [...times(art.whole(4, 7), wall), ...(index % 4 === 0 ? [glass()] : [])];
    const size = { radiusM: art.between(3, 6), heightM: art.between(5, 12) };
    return art.mesh({ surfaces, sides: 12, bands: art.whole(8, 16), repeats: 4, ...size });
  };
  const tree = () => {
    const heightM = art.between(2, 6);
    const trunk = art.mesh({
      surfaces: [wall()],
      sides: 5,
      bands: 2,
      radiusM: 0.4,
      heightM: heightM * 1.6,
    });
    const size = { radiusM: heightM * 0.6, heightM };
    return stacked(
      [trunk, 0],
      [art.mesh({ surfaces: [leaves()], sides: 6, bands: 3, twoSided: true, ...size }), heightM],
    );
  };
  const prop = (index) => {
    const sizeM = art.between(0.3, 1);
    const special = [glass, glow, () => art.colour()][index % 18];
    return stacked(
      ...times(art.whole(1, 3), (part): [number, number] => {
        const surfaces = part === 0 && special ? [special()] : times(art.whole(1, 2), wall);
        const size = { radiusM: sizeM * 0.7, heightM: sizeM };
        return [
          art.mesh({ surfaces, sides: art.whole(4, 8), bands: 3, ...size }),
          part * sizeM * 0.7,
        ];
      }),
    );
  };
  return {
    building: rota(times(40, building)),
    tree: rota(times(80, tree)),
    prop: rota(times(180, prop)),
  };
}

function buildPerson(art: Artwork, palette: number) {
  const cloth = rota(times(40, () => art.surface('clothes', palette)));
  const wardrobe = LIMBS.map(([, , radiusM, heightM]) =>
    times(6, () => art.mesh({ surfaces: [cloth()], sides: 6, bands: 3, radiusM, heightM })),
  );
  const stride = (frame) => {
    const swing = Math.sin((frame * 2 * Math.PI) / FRAMES_PER_STRIDE);
    return pose(...LIMBS.map(([x, z, , , reachM]) => frameAt(x, reachM * swing, z, swing * 20)));
  };
  const walk = art.add(0x03, (id) => ({
    id,
    flags: 0,
    partCount: LIMBS.length,
    frameCount: FRAMES_PER_STRIDE,
    keyframes: times(FRAMES_PER_STRIDE, stride),
  }));
  const parts = wardrobe.map(([plain]) => plain);
  const placements = new Map([[0, stride(0)]]);
  const setup = art.add(0x02, (id) =>
    setupOf(id, { parts, placements, heightM: 1.8, radiusM: 0.4 }),
  );
  const dyes = times(24, () => art.palette());
  return {
    playback: () => ({
      ...playing(walk, { highFrame: FRAMES_PER_STRIDE - 1, framesPerS: 30 }),
      framesPlayed: art.between(0, FRAMES_PER_STRIDE),
    }),
    appearance: () =>
      looks({
        setup,
        motionTable: 0,
        scale: art.between(0.9, 1.1),
        dressing: {
          palette,
          subPalettes: times(8, (n) => ({
            palette: art.oneOf(dyes),
            offset: n * 4 * RAMP,
            count: 4 * RAMP,
          })),
          textureSwaps: [],
          partSwaps: wardrobe.map((choices, part) => ({ part, gfxObj: art.oneOf(choices) })),
        },
      }),
  };
}

/** A flat plain, with the town in its nine middle landblocks and woods all around. */
function buildLand(art: Artwork, models: ReturnType<typeof buildModels>) {
  const steps = times(VIEW_RADIUS * 2 + 1, (step) => step - VIEW_RADIUS);
  const landblocks = steps
    .flatMap((east) => steps.map((north) => HOME + east * 0x100 + north))
    .sort((a, b) => landblockDistance(a, HOME) - landblockDistance(b, HOME));
  const cells = new Map<number, unknown>();
  const placed = landblocks.flatMap((landblock) => {
    const scatter = (count: number, model: () => number, clearM = 0) =>
      times(count, () => {
        const [x, y] = [art.between(0, 192), art.between(0, 192)];
        const inSquare = landblock === HOME && Math.hypot(x - 96, y - 96) < clearM;
        return inSquare ? [] : [{ model: model(), frame: frameAt(x, y, 0, art.between(0, 360)) }];
      }).flat();
    const objects =
      landblockDistance(landblock, HOME) <= 1
        ? [
            ...scatter(30, models.building, 45),
            ...scatter(60, models.tree, 30),
            ...scatter(300, models.prop, 9),
          ]
        : [...scatter(18, models.tree), ...scatter(6, models.prop)];
    const [heights, terrain] = [new Uint8Array(81), new Uint16Array(81)];
    cells.set(cellId(landblock, 0xffff), { hasInfo: true, heights, terrain });
    cells.set(cellId(landblock, 0xfffe), { cellCount: 0, objects, flags: 0, buildings: [] });
    return objects;
  });
  for (const record of [
    { ...REGION, sky: undefined },
    textureOf(ID.grass, 0x06000002),
    textureOf(ID.mask, 0x06000003),
    imageOf(0x06000002, PIXEL_FORMAT.LANDSCAPE_RGB, 1, 1, [90, 130, 60]),
    imageOf(0x06000003, PIXEL_FORMAT.LANDSCAPE_ALPHA, 1, 1, [255]),
  ]) {
    art.records.set(record.id, record);
  }
  return { landblocks, cells, placed };
}

export function buildTown() {
  const art = new Artwork();
  const palette = art.palette();
  const { landblocks, cells, placed } = buildLand(art, buildModels(art, palette));
  const person = buildPerson(art, palette);
  const source = new RecordSource({
    portal: (_, id) => art.records.get(id) as never,
    cell: (_, id) => cells.get(id) as never,
  });
  const { place, move, withdraw } = receipts();
  const walks = times(PEOPLE, () => ({
    radiusM: art.between(2, 40),
    start: art.between(0, 7),
    mPerS: art.oneOf([-3, 3]),
  }));
  const placeAt = (guid: number, timeMs: number) => {
    const { radiusM, start, mPerS } = walks[guid % PEOPLE];
    const angle = start + (mPerS * timeMs) / 1000 / radiusM;
    return at(
      96 + Math.sin(angle) * radiusM,
      96 + Math.cos(angle) * radiusM,
      0,
      angle * 57.3 + mPerS * 30,
    );
  };
  const newcomer = (guid: number) =>
    place(guid, placeAt(guid, 0), { appearance: person.appearance(), playback: person.playback() });
  const people = times(PEOPLE, newcomer);
  const models = new Set(placed.map(({ model }) => model));
  const baked = new Map<string, unknown>();

  return {
    landblocks,
    models,
    people,
    newcomer,
    withdraw,
    census: {
      staticObjects: placed.length,
      models: models.size,
      textures: [...art.records.keys()].filter((id) => id >>> 24 === 0x05).length,
      people: PEOPLE,
      partsPerPerson: LIMBS.length,
    },
    /** Everyone moves in every tick. */
    tick(tick: number): ReceiptBatch {
      const timeMs = tick * TICK_MS;
      return { timeMs, receipts: people.map(({ guid }) => move(guid, placeAt(guid, timeMs))) };
    },
    /** Throws if there is no such asset. */
    asset(request: AssetRequest) {
      const key = assetKey(request);
      if (!baked.has(key)) baked.set(key, bake(source, request));
      return baked.get(key) as never;
    },
  };
}

export type Town = ReturnType<typeof buildTown>;
