// The region's calendar and sky in plain units, with whatever makes no sense left out.

import {
  type Almanac,
  type DayGroup,
  type SkyChange,
  type SkyObject,
  type SkyTime,
} from '../../shared/assets/sky.ts';
import { SKY_FLAG, type DayGroupRecord } from '../../shared/records/region.ts';
import { daylightAt } from '../../shared/sky/hour.ts';
import { PLAIN_ALMANAC } from '../../shared/sky/plain-almanac.ts';
import { scale } from '../../shared/space/frame.ts';
import { rgbOf } from './finish.ts';
import { readRegion } from './land-records.ts';
import type { RecordSource } from './record-source.ts';

type TimeRecord = DayGroupRecord['times'][number];

/** Retail has 20 day groups, of about 19 objects and 12 times at most. */
const MAX_SKY_ENTRIES = 256;
/** Fog that ended any nearer would hide the player from the camera. */
const MIN_FOG_END_M = 40;
const MAX_BRIGHTNESS = 2;
const [PLAIN_DAY] = PLAIN_ALMANAC.dayGroups;

export function bakeAlmanac(source: RecordSource): Almanac {
  const { calendar, sky } = readRegion(source);
  const [first, ...others] = sky?.dayGroups.slice(0, MAX_SKY_ENTRIES).map(dayGroupOf) ?? [];
  const runs = allFinite(calendar) && calendar.dayLengthS >= 1 && calendar.daysPerYear > 0;
  const lightTickS = sky?.lightTickS ?? 0;
  return {
    calendar: runs ? calendar : PLAIN_ALMANAC.calendar,
    lightTickS: lightTickS >= 1 && lightTickS <= 60 ? lightTickS : PLAIN_ALMANAC.lightTickS,
    dayGroups: first ? [first, ...others] : PLAIN_ALMANAC.dayGroups,
  };
}

function allFinite(record: object): boolean {
  return Object.values(record).every(
    (value) => typeof value !== 'number' || Number.isFinite(value),
  );
}

function dayGroupOf({ name, objects, times }: DayGroupRecord): DayGroup {
  const [first, ...others] = times
    .slice(0, MAX_SKY_ENTRIES)
    .filter((time) => allFinite(time) && time.begin >= 0 && time.begin < 1)
    .toSorted((a, b) => a.begin - b.begin)
    .map(timeOf);
  return {
    name,
    objects: objects.slice(0, MAX_SKY_ENTRIES).map(objectOf),
    times: first ? [first, ...others] : PLAIN_DAY.times,
  };
}

/** A damaged object keeps its place, since changes name objects by their index. */
function objectOf(record: DayGroupRecord['objects'][number]): SkyObject {
  const sound = allFinite(record);
  const value = (number: number) => (sound ? number : 0);
  const { flags } = record;
  return {
    model: value(record.gfxObj),
    begin: value(record.beginTime),
    end: value(record.endTime),
    beginAngleDeg: value(record.beginAngleDeg),
    endAngleDeg: value(record.endAngleDeg),
    scroll: [value(record.uSpeed), value(record.vSpeed)],
    inFront: (flags & SKY_FLAG.inFront) !== 0,
    grounded: (flags & (SKY_FLAG.weather | SKY_FLAG.atEyeHeight)) === SKY_FLAG.weather,
  };
}

function timeOf(record: TimeRecord): SkyTime {
  const light = (argb: number, brightness: number) =>
    scale(rgbOf(argb), Math.max(0, Math.min(MAX_BRIGHTNESS, brightness)));
  const foggy = record.fogMode !== 0 && record.fogEndM > 0;
  const fogEndM = Math.max(MIN_FOG_END_M, record.fogEndM);
  const fogStartM = Math.max(0, Math.min(record.fogStartM, fogEndM - 1));
  return {
    begin: record.begin,
    sunHeadingDeg: record.sunHeadingDeg,
    sunPitchDeg: record.sunPitchDeg,
    sunlight: light(record.sunColor, record.sunBrightness),
    ambient: light(record.ambientColor, record.ambientBrightness),
    ...(foggy ? { fog: rgbOf(record.fogColor), fogStartM, fogEndM } : clearAirAt(record.begin)),
    changes: record.overrides.slice(0, MAX_SKY_ENTRIES).filter(allFinite).map(changeOf),
  };
}

/** The edge of the land still needs a colour to fade into. */
function clearAirAt(fraction: number) {
  return { fog: daylightAt(PLAIN_DAY, fraction).fog, fogStartM: 10_000, fogEndM: 20_000 };
}

/** The record's shares are percentages. A transparency is unset below 0, and the others at 0. */
function changeOf(record: TimeRecord['overrides'][number]): SkyChange {
  const share = (percent: number) => Math.min(1, percent / 100);
  return {
    object: record.objectIndex,
    model: record.gfxObj,
    headingDeg: record.rotationDeg,
    opacity: record.transparency >= 0 ? 1 - share(record.transparency) : undefined,
    luminosity: record.luminosity > 0 ? share(record.luminosity) : undefined,
    diffusion: record.maxBrightness > 0 ? share(record.maxBrightness) : undefined,
  };
}
