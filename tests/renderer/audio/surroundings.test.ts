import { expect, it } from 'vitest';
import { randomFrom } from '../../../main/practice/world/random.ts';
import { landblocksRound, presencesAt, spotOf } from '../../../renderer/audio/surroundings.ts';
import { ambientSound, at, HOME, landOf } from './scenery.ts';

const WIND = ambientSound(1, { volume: 0.5 });
const SURF = ambientSound(2);
const GULL = ambientSound(3, { chance: 0.8, volume: 3 });
const COAST = new Map([[HOME, landOf([[WIND], [SURF, GULL]], (column) => (column < 4 ? 0 : 1))]]);

const strengths = (listener, land) =>
  Object.fromEntries(
    presencesAt(listener, land).map(({ sound, strength }) => [sound.key, strength]),
  );

it('shares the sound between two kinds of land, by how much of each is near', () => {
  const between = strengths(at(84, 84), COAST);
  expect(between[1]).toBeCloseTo(0.25);
  expect(between[2]).toBeCloseTo(0.5);
  expect(between[3]).toBeCloseTo(0.4);
  const surf = [0, 40, 80, 120, 160].map((xM) => strengths(at(xM, 84), COAST)[2]);
  expect(surf).toEqual(surf.toSorted((a, b) => a - b));
  expect(surf[0]).toBeLessThan(0.1);
  expect(surf[4]).toBeGreaterThan(0.9);
});

it('weighs a cell whole to 20 m, by the inverse square to 120 m, and not at all beyond', () => {
  const land = landOf([[WIND], [SURF]], () => -1);
  land.cells[0] = 0;
  land.cells[2 * 8] = 1;
  const pair = new Map([[HOME, land]]);
  // The cells are 8 m and 40 m away, so their weights are 1 and a quarter.
  expect(strengths(at(8, 0), pair)).toEqual({ 1: 0.4, 2: 0.2 });
  expect(strengths(at(121, 0), pair)).toEqual({ 2: 1 });
});

it('hears the next landblock, and adds up a sound that two ambiences have', () => {
  const land = new Map([
    [HOME, landOf([[WIND]])],
    [HOME + 0x100, landOf([[{ ...WIND, volume: 1 }]])],
  ]);
  expect(strengths(at(180, 84), land)[1]).toBeCloseTo(0.75);
});

it('puts a call over the land that makes it', () => {
  const gull = presencesAt(at(40, 84), COAST).find(({ sound }) => sound === GULL);
  const random = randomFrom(2);
  const spots = Array.from({ length: 200 }, () => spotOf(gull, random));
  expect(Math.min(...spots.map(({ point }) => point[0]))).toBeGreaterThanOrEqual(86);
  expect(new Set(spots.map(({ point }) => Math.round(point[1] / 24))).size).toBeGreaterThan(4);
  expect(spots[0].volume).toBe(3);
});

it('asks for no land off the edge of the map', () => {
  expect(landblocksRound(0)).toEqual([0, 1, 0x100, 0x101]);
});
