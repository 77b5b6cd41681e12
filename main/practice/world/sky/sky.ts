// The region's sky: a day group for each weather, with its objects and its times of day.

import type { Region } from '../../../../shared/records/index.ts';
import { SKY_FLAG, type DayGroupRecord } from '../../../../shared/records/region.ts';
import { scale } from '../../../../shared/space/frame.ts';
import { argb, mix, rgb, type Colour } from '../art/colour.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { DAY_GROUPS, HOURS_PER_DAY, type Weather } from './clock.ts';
import { HOURS, moonAngleDeg, sunAngleDeg, type Hour } from './hours.ts';
import { bearingOnTrack, SKY_MODELS } from './sky-models.ts';

interface Layer {
  readonly model: keyof typeof SKY_MODELS;
  /** When it is there, and how far it has swung at an hour. Without this, it is always there. */
  readonly passage?: readonly [from: number, to: number, angleDeg: (hour: number) => number];
  readonly scroll?: readonly [u: number, v: number];
  readonly flags?: number;
  /** Another model that takes its place for a time. */
  readonly spell?: readonly [from: number, to: number, model: Layer['model']];
  readonly opacity: (hour: Hour) => number;
  /** Light of its own, on top of what the land gets. It must not be 0, which means unset. */
  readonly luminosity: (hour: Hour) => number;
  readonly headingDeg?: (hour: Hour) => number;
}

interface Climate {
  readonly name: string;
  readonly layers: readonly Layer[];
  readonly fogM: readonly [start: number, end: number];
  /** How far the colours lean to grey, and the shares of the light and of the fog's brightness left. */
  readonly greyness: number;
  readonly direct: number;
  readonly ambient: number;
  readonly fog: number;
}

const always = () => 1;
const byDay = (most: number) => (hour: Hour) => 0.01 + most * hour.domes[0] * (1 - hour.domes[1]);
const byNight = ({ domes }: Hour) => domes[2] ** 2;
/** The twilight's glow is painted in the south, and turns to where the sun rises or sets. */
const sunward = ({ hour }: Hour) => bearingOnTrack(hour < 12 ? 0 : 180).sunHeadingDeg - 180;
const wheeling = (hour: number) => moonAngleDeg(hour) / 2;

/** An object's times can't span midnight, so what is up all night is listed twice. */
function allNight(layer: Layer, angleDeg: (hour: number) => number): Layer[] {
  return [
    { ...layer, passage: [0, 6.2, angleDeg] },
    { ...layer, passage: [18.8, HOURS_PER_DAY, angleDeg] },
  ];
}

const HEAVENS: readonly Layer[] = [
  { model: 'day', opacity: ({ domes }) => domes[0], luminosity: always },
  { model: 'twilight', opacity: ({ domes }) => domes[1], luminosity: always, headingDeg: sunward },
  { model: 'night', opacity: ({ domes }) => domes[2], luminosity: always },
  ...allNight({ model: 'stars', opacity: byNight, luminosity: always }, wheeling),
  ...allNight({ model: 'moon', opacity: always, luminosity: always }, moonAngleDeg),
  { model: 'sun', passage: [4, 21, sunAngleDeg], opacity: always, luminosity: always },
];

const CLIMATES: Record<Weather, Climate> = {
  fair: {
    name: 'Fair',
    layers: [
      ...HEAVENS,
      {
        model: 'clouds',
        scroll: [0.0016, 0.0006],
        opacity: (hour) => 1 - byNight(hour) * 0.55,
        luminosity: byDay(0.42),
      },
    ],
    fogM: [30, 2600],
    greyness: 0,
    direct: 1,
    ambient: 1,
    fog: 1,
  },
  misty: {
    name: 'Misty',
    layers: [...HEAVENS, { model: 'overcast', opacity: () => 0.7, luminosity: byDay(0.3) }],
    fogM: [0, 260],
    greyness: 0.45,
    direct: 0.4,
    ambient: 1.12,
    fog: 1,
  },
  rainy: {
    name: 'Rainy',
    layers: [
      { model: 'overcast', opacity: always, luminosity: byDay(0.1) },
      { model: 'rainClouds', scroll: [0.007, 0.003], opacity: always, luminosity: byDay(0.22) },
      {
        model: 'farRain',
        scroll: [0.02, -1.1],
        flags: SKY_FLAG.weather,
        opacity: () => 0.6,
        luminosity: () => 0.1,
      },
      {
        model: 'rain',
        spell: [14.5, 18, 'downpour'],
        scroll: [0.05, -2.2],
        flags: SKY_FLAG.inFront | SKY_FLAG.weather | SKY_FLAG.atEyeHeight,
        opacity: always,
        luminosity: () => 0.2,
      },
    ],
    fogM: [0, 480],
    greyness: 0.6,
    direct: 0.16,
    ambient: 1,
    fog: 0.7,
  },
};

function objectOf(records: PortalRecords, layer: Layer): DayGroupRecord['objects'][number] {
  const [from, to, angleDeg] = layer.passage ?? [0, 0, () => 0];
  const [uSpeed, vSpeed] = layer.scroll ?? [0, 0];
  return {
    beginTime: from / HOURS_PER_DAY,
    endTime: to / HOURS_PER_DAY,
    beginAngleDeg: angleDeg(from),
    endAngleDeg: angleDeg(to),
    uSpeed,
    vSpeed,
    gfxObj: records.model(SKY_MODELS[layer.model]),
    script: 0,
    flags: layer.flags ?? 0,
  };
}

function timeOf(
  records: PortalRecords,
  climate: Climate,
  hour: Hour,
): DayGroupRecord['times'][number] {
  const greyed = (hex: number) => {
    const colour = rgb(hex);
    const level = (colour[0] + colour[1] + colour[2]) / 3;
    const grey: Colour = [level * 0.95, level, level * 1.05];
    return mix(colour, grey, climate.greyness);
  };
  const standIn = ({ spell }: Layer) =>
    spell && spell[0] <= hour.hour && hour.hour < spell[1]
      ? records.model(SKY_MODELS[spell[2]])
      : 0;
  const angleDeg = hour.source === 'sun' ? sunAngleDeg(hour.hour) : moonAngleDeg(hour.hour);
  return {
    begin: hour.hour / HOURS_PER_DAY,
    ...bearingOnTrack(angleDeg),
    sunBrightness: climate.direct,
    sunColor: argb(greyed(hour.direct)),
    ambientBrightness: climate.ambient,
    ambientColor: argb(greyed(hour.ambient)),
    fogStartM: climate.fogM[0],
    fogEndM: climate.fogM[1],
    fogColor: argb(scale(greyed(hour.fog), climate.fog)),
    fogMode: 1,
    overrides: climate.layers.map((layer, objectIndex) => ({
      objectIndex,
      gfxObj: standIn(layer),
      rotationDeg: layer.headingDeg?.(hour) ?? 0,
      transparency: 100 * (1 - layer.opacity(hour)),
      luminosity: 100 * layer.luminosity(hour),
      maxBrightness: 0,
    })),
  };
}

export function skyOf(records: PortalRecords): NonNullable<Region['sky']> {
  return {
    tickS: 3,
    lightTickS: 15,
    dayGroups: DAY_GROUPS.map((weather) => CLIMATES[weather]).map((climate) => ({
      chance: 100 / DAY_GROUPS.length,
      name: climate.name,
      objects: climate.layers.map((layer) => objectOf(records, layer)),
      times: HOURS.map((hour) => timeOf(records, climate, hour)),
    })),
  };
}
