import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atmosphereOf, sunDirectionOf } from '../../../renderer/scene/atmosphere.ts';
import { MAX_SKY_PIECES } from '../../../shared/assets/sky.ts';
import { momentOf } from '../../../shared/sky/calendar.ts';
import { daylightAt, posesAt } from '../../../shared/sky/hour.ts';
import { PLAIN_ALMANAC } from '../../../shared/sky/plain-almanac.ts';
import { rotate } from '../../../shared/space/frame.ts';
import {
  dayGroupOf,
  overrideOf,
  skyObjectOf,
  skyTimeOf,
  worldUnder,
} from '../../support/sky-records.ts';
import {
  frameAt,
  gfxObjOf,
  ID,
  polygonOf,
  REGION,
  setupOf,
} from '../../support/record-builders.ts';
import { packFrames } from '../../../shared/records/index.ts';

const OTHER = 0x01000077;
const near = (values) => values.map((value) => expect.closeTo(value, 4));
const groupOf = (...parts) =>
  worldUnder([dayGroupOf(...parts)]).bake({ kind: 'almanac' }).dayGroups[0];

describe('the light of a day', () => {
  const group = groupOf(
    [],
    [
      skyTimeOf(0.75, { sunHeadingDeg: 290, sunPitchDeg: 10, sunColor: 0xff0000ff, fogEndM: 400 }),
      skyTimeOf(0.25, { sunHeadingDeg: 90, sunPitchDeg: 50, fogStartM: 100 }),
    ],
  );

  test('is blended between two times, with the heading as a plain number', () => {
    expect(daylightAt(group, 0.375)).toEqual({
      sunHeadingDeg: 140,
      sunPitchDeg: 40,
      sunlight: [0.375, 0, 0.125],
      ambient: [0, 0, 1],
      fog: [0, 1, 0],
      fogStartM: 75,
      fogEndM: 1600,
    });
  });

  test('runs on through midnight', () => {
    const fogEndsM = [0.875, 1 - 1e-9, 0, 0.125].map((at) => daylightAt(group, at).fogEndM);
    expect(fogEndsM).toEqual(near([800, 1200, 1200, 1600]));
  });

  test('comes from the east at a heading of 90°, and from the west once its pitch is past 90°', () => {
    const from = (sunPitchDeg) => sunDirectionOf({ ...daylightAt(group, 0.25), sunPitchDeg });
    expect(from(30)).toEqual(near([Math.sqrt(0.75), 0, 0.5]));
    expect(from(150)).toEqual(near([-Math.sqrt(0.75), 0, 0.5]));
  });
});

describe('sky objects', () => {
  const sun = skyObjectOf({ beginTime: 0.25, endTime: 0.75, beginAngleDeg: -30, endAngleDeg: 210 });

  test('come for their time, and swing from the east over to the west', () => {
    const group = groupOf([sun, skyObjectOf({ beginAngleDeg: 30, endAngleDeg: 99 })]);
    const eastAt = (at, n) => rotate([1, 0, 0], posesAt(group, at)[n].rotation);
    const models = (at) => posesAt(group, at).map(({ model }) => model);
    expect([0.2, 0.5, 0.8].map(models)).toEqual([0, ID.flag, 0].map((own) => [own, ID.flag]));
    expect(eastAt(0.375, 0)).toEqual(near([Math.sqrt(0.75), 0, 0.5]));
    expect(eastAt(0.5, 0)).toEqual(near([0, 0, 1]));
    expect(eastAt(0.9, 1)).toEqual(near([Math.sqrt(0.75), 0, 0.5]));
  });

  test('turn clockwise to their heading before they swing, as in WorldBuilder', () => {
    const time = skyTimeOf(0, { overrides: [overrideOf(0, { rotationDeg: 90 })] });
    const [{ rotation }] = posesAt(groupOf([sun], [time]), 0.5);
    expect(rotate([0, 1, 0], rotation)).toEqual(near([0, 0, 1]));
    expect(rotate([1, 0, 0], rotation)).toEqual(near([0, -1, 0]));
  });

  test('take a model from the time before, and percentages that both times give', () => {
    const at = (begin, changes) => skyTimeOf(begin, { overrides: [overrideOf(1, changes)] });
    const group = groupOf(
      [skyObjectOf(), skyObjectOf()],
      [
        at(0, { gfxObj: OTHER, transparency: 0, luminosity: 20, maxBrightness: 50 }),
        at(0.5, { transparency: 100, luminosity: 60 }),
      ],
    );
    expect(posesAt(group, 0.125)).toMatchObject([
      { model: ID.flag, opacity: undefined, luminosity: undefined },
      { model: OTHER, opacity: 0.75, luminosity: expect.closeTo(0.3), diffusion: undefined },
    ]);
    expect(posesAt(group, 0.6)[1].model).toBe(ID.flag);
  });

  test("read retail's flags", () => {
    const { objects } = groupOf([0, 2, 4, 5, 13].map((flags) => skyObjectOf({ flags })));
    expect(objects.map(({ inFront }) => +inFront)).toEqual([0, 0, 0, 1, 1]);
    expect(objects.map(({ grounded }) => +grounded)).toEqual([0, 0, 1, 1, 0]);
  });
});

describe("a day's art", () => {
  const artOf = (objects, others = [], times = undefined) => {
    const world = worldUnder([dayGroupOf([]), dayGroupOf(objects, times)], others);
    return { ...world.bake({ kind: 'sky', dayGroup: 1 }), faults: world.faults() };
  };

  test('holds every model that an object shows, in order, with what goes over the land last', () => {
    const red = gfxObjOf(OTHER, [polygonOf({ frontSurface: 1 })]);
    const time = skyTimeOf(0, { overrides: [overrideOf(1, { gfxObj: OTHER })] });
    const art = artOf([skyObjectOf({ flags: 5, vSpeed: -2 }), skyObjectOf()], [red], [time]);
    expect(art.pieces).toEqual([
      { object: 1, model: ID.flag },
      { object: 1, model: OTHER },
      { object: 0, model: ID.flag },
    ]);
    const ofTriangles = (values, part) =>
      [...art.indices].filter((_, n) => n % 3 === 0).map((vertex) => values[vertex * 4 + part]);
    expect(ofTriangles(art.mappings, 3)).toEqual([0, 0, 1, 1, 2, 2]);
    expect(ofTriangles(art.mappings, 2)).toEqual([0, 0, 1, 1, 0, 0]);
    // Only the one that scrolls must tile.
    expect(ofTriangles(art.finishes, 3)).toEqual([0, 0, 0, 0, 1, 1]);
    expect([...art.textures.texels.slice(-4)]).toEqual([255, 51, 0, 255]);
  });

  test("places a Setup's parts, and drops one that only anchors a script", () => {
    const partFrames = packFrames([frameAt(0, 900, 5, 90), frameAt(0, 0, 0)]);
    const placements = new Map([[0, { partFrames, hooks: [] }]]);
    const scales = [
      [10, 1, 1],
      [0.1, 0.1, 0.1],
    ];
    const setup = setupOf(0x02000077, { parts: [ID.flag, ID.flag], scales, placements });
    const { positions } = artOf([skyObjectOf({ gfxObj: setup.id })], [setup]);
    expect([...positions]).toEqual(near([0, 900, 5, 0, 880, 5, 0, 880, 6, 0, 900, 6]));
  });

  test('leaves out what is missing, with no placeholder, and stops at its limit', () => {
    const some = [skyObjectOf({ gfxObj: OTHER }), ...Array(99).fill(skyObjectOf())];
    const { pieces, faults } = artOf(some);
    expect([pieces.length, pieces[0].object]).toEqual([MAX_SKY_PIECES, 1]);
    expect(faults).toEqual(['GfxObj 0x01000077 is missing']);
    expect(artOf([skyObjectOf()], [{ id: ID.cloth }]).pieces).toEqual([]);
    expect(artOf([skyObjectOf()], [{ id: ID.clothSurface }]).pieces).toEqual([]);
  });
});

describe('a region with a poor sky', () => {
  test('gets the plain one for what it lacks', () => {
    const calendar = { ...REGION.calendar, dayLengthS: 0 };
    const world = worldUnder([], [], { flags: 0x2, sky: undefined, calendar });
    expect(world.bake({ kind: 'almanac' })).toEqual(PLAIN_ALMANAC);
    expect(groupOf([], [skyTimeOf(NaN)]).times).toEqual(PLAIN_ALMANAC.dayGroups[0].times);
    const unfogged = groupOf([], [skyTimeOf(0.5, { fogMode: 0, fogColor: 0 })]);
    expect(atmosphereOf(daylightAt(unfogged, 0.5)).darkness).toBe(0);
  });

  test('gives finite light that can be played in, whatever its numbers are', async () => {
    const number = fc.oneof(fc.float(), fc.float({ min: 0, max: 1 }), fc.constant(0));
    const wild = (sample) =>
      fc.record(
        Object.fromEntries(
          Object.entries(sample).map(([key, value]) => {
            if (/Color$/.test(key)) return [key, fc.nat(0xffffff)];
            return [
              key,
              /Deg$|ness$|M$|Time$|Speed$|^begin$/.test(key) ? number : fc.constant(value),
            ];
          }),
        ),
      );
    const some = (sample) => fc.array(wild(sample), { maxLength: 4 });
    const property = fc.property(
      some(skyObjectOf()),
      some(skyTimeOf(0)),

      number,
      fc.nat(),
      (objects, times, dayLengthS, timeS) => {
        const changes = { calendar: { ...REGION.calendar, dayLengthS } };
        const almanac = worldUnder([dayGroupOf(objects, times)], [], changes).bake({
          kind: 'almanac',
        });
        const [group] = almanac.dayGroups;
        const { fraction } = momentOf(almanac.calendar, timeS);
        const light = daylightAt(group, fraction);
        const air = atmosphereOf(light);
        const turns = posesAt(group, fraction).map(({ rotation }) => rotation);
        expect([...Object.values(air), ...turns].flat().every(Number.isFinite)).toBe(true);
        expect(light.fogEndM).toBeGreaterThanOrEqual(Math.max(39.9, light.fogStartM + 0.5));
        expect(Math.max(...air.skylight)).toBeGreaterThan(0.27);
        expect(sunDirectionOf(light)[2]).toBeGreaterThan(0.3);
      },
    );
    await fc.assert(property, { seed: 8, numRuns: 150 });
  });
});
