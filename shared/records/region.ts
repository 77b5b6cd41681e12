import { bool32, f32, f32Array, f64, i32, list, struct, u32, type Value } from '../codec/index.ts';
import { color, ids, text } from './primitives.ts';

const land = struct({
  blocksLong: i32,
  blocksWide: i32,
  cellLengthM: f32,
  cellsPerBlock: i32,
  verticesPerCell: i32,
  maxObjectHeightM: f32,
  skyHeightM: f32,
  roadWidthM: f32,
  /** What a LandBlock's height bytes stand for. */
  heightsM: f32Array(256),
});

const calendar = struct({
  zeroTimeOfYear: f64,
  zeroYear: u32,
  dayLengthS: f32,
  daysPerYear: u32,
  yearName: text,
  timesOfDay: list(u32, struct({ start: f32, isNight: bool32, name: text })),
  weekdays: list(u32, text),
  seasons: list(u32, struct({ startDay: u32, name: text })),
});

export const SKY_FLAG = { inFront: 0x1, weather: 0x4, atEyeHeight: 0x8 } as const;

const skyObject = struct({
  beginTime: f32,
  endTime: f32,
  beginAngleDeg: f32,
  endAngleDeg: f32,
  uSpeed: f32,
  vSpeed: f32,
  gfxObj: u32,
  script: u32,
  flags: u32,
});

const skyOverride = struct({
  objectIndex: u32,
  gfxObj: u32,
  rotationDeg: f32,
  transparency: f32,
  luminosity: f32,
  maxBrightness: f32,
});

const skyTime = struct({
  begin: f32,
  sunBrightness: f32,
  sunHeadingDeg: f32,
  sunPitchDeg: f32,
  sunColor: color,
  ambientBrightness: f32,
  ambientColor: color,
  fogStartM: f32,
  fogEndM: f32,
  fogColor: color,
  fogMode: u32,
  overrides: list(u32, skyOverride),
});

const dayGroup = struct({
  chance: f32,
  name: text,
  objects: list(u32, skyObject),
  times: list(u32, skyTime),
});
export type DayGroupRecord = Value<typeof dayGroup>;

const sky = struct({ tickS: f64, lightTickS: f64, dayGroups: list(u32, dayGroup) });

const ambience = struct({
  soundTable: u32,
  sounds: list(
    u32,
    struct({ sound: u32, volume: f32, chance: f32, minIntervalS: f32, maxIntervalS: f32 }),
  ),
});

/** `sceneTypes` maps a terrain word's scenery bits to an index into the region's `sceneTypes`. */
const terrainType = struct({ name: text, color, sceneTypes: ids });

const alphaMaps = list(u32, struct({ code: u32, texture: u32 }));

const terrainTexture = struct({
  terrainType: u32,
  texture: u32,
  tiling: u32,
  maxBrightness: u32,
  minBrightness: u32,
  maxSaturation: u32,
  minSaturation: u32,
  maxHue: u32,
  minHue: u32,
  detailTiling: u32,
  detailTexture: u32,
});

const landSurface = struct({
  /** Always 0 in retail files. */
  type: u32,
  baseTextureSize: u32,
  cornerMaps: alphaMaps,
  sideMaps: alphaMaps,
  roadMaps: alphaMaps,
  textures: list(u32, terrainTexture),
});

const misc = struct({
  version: u32,
  gameMap: u32,
  testMap: u32,
  testMapSize: u32,
  clearCell: u32,
  clearMonster: u32,
});

export const REGION_ID = 0x13000000;

/** The world's constants: heights, calendar, sky, terrain textures and scenery. */
export const region = struct({
  id: u32,
  number: u32,
  version: u32,
  name: text,
  land,
  calendar,
  flags: u32,
})
  .flagged('flags', 0x10, { sky })
  .flagged('flags', 0x1, { ambiences: list(u32, ambience) })
  .flagged('flags', 0x2, { sceneTypes: list(u32, struct({ ambienceIndex: i32, scenes: ids })) })
  .and({ terrainTypes: list(u32, terrainType), landSurface })
  .flagged('flags', 0x200, { misc });
export type Region = Value<typeof region>;
