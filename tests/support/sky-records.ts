// Lopsided skies for the tiny world's region.

import { ID, REGION } from './record-builders.ts';
import { tinyWorld } from './tiny-world.ts';

export const skyObjectOf = (changes = {}) => ({
  beginTime: 0,
  endTime: 0,
  beginAngleDeg: 0,
  endAngleDeg: 0,
  uSpeed: 0,
  vSpeed: 0,
  gfxObj: ID.flag,
  script: 0,
  flags: 0,
  ...changes,
});

export const overrideOf = (objectIndex, changes = {}) => ({
  objectIndex,
  gfxObj: 0,
  rotationDeg: 0,
  transparency: -1,
  luminosity: 0,
  maxBrightness: 0,
  ...changes,
});

export const skyTimeOf = (begin, changes = {}) => ({
  ...REGION.sky.dayGroups[0].times[0],
  begin,
  fogMode: 1,
  fogEndM: 2000,
  ...changes,
});

export const dayGroupOf = (objects, times = [skyTimeOf(0)], name = 'Fair') => ({
  chance: 1,
  name,
  objects,
  times,
});

/** Its days last 1,000 s. */
export function worldUnder(dayGroups, others = [], changes = {}) {
  const calendar = { ...REGION.calendar, dayLengthS: 1000, daysPerYear: 10 };
  const sky = { ...REGION.sky, lightTickS: 10, dayGroups };
  return tinyWorld({ portal: [{ ...REGION, calendar, sky, ...changes }, ...others] });
}
