import type { Region } from '../../../../shared/records/index.ts';
import { argb, rgb } from '../art/colour.ts';

type Light = readonly [colour: number, brightness: number];

function hour(
  begin: number,
  headingDeg: number,
  pitchDeg: number,
  sun: Light,
  ambient: Light,
  fog: number,
) {
  return {
    begin,
    sunBrightness: sun[1],
    sunHeadingDeg: headingDeg,
    sunPitchDeg: pitchDeg,
    sunColor: argb(rgb(sun[0])),
    ambientBrightness: ambient[1],
    ambientColor: argb(rgb(ambient[0])),
    fogStartM: 200,
    fogEndM: 760,
    fogColor: argb(rgb(fog)),
    fogMode: 1,
    overrides: [],
  };
}

/** One kind of day: fair. The sun keeps to the south, so the view from the gate is always lit. */
export const SKY: NonNullable<Region['sky']> = {
  tickS: 3,
  lightTickS: 20,
  dayGroups: [
    {
      chance: 1,
      name: 'Fair',
      objects: [],
      times: [
        hour(0, 180, 50, [0x9cb0e8, 0.25], [0x7080c0, 0.4], 0x1c2848),
        hour(0.2, 95, 8, [0xffb078, 0.55], [0xc0b0d0, 0.5], 0xf0c4a8),
        hour(0.3, 115, 32, [0xffe8c4, 0.65], [0xdce4ff, 0.6], 0xd0e4f0),
        hour(0.5, 160, 48, [0xffecc8, 0.68], [0xe0e6ff, 0.62], 0xcce4f2),
        hour(0.7, 240, 28, [0xffdca8, 0.68], [0xe0dcf8, 0.58], 0xe0e4e4),
        hour(0.82, 268, 6, [0xff9c60, 0.55], [0xc0a0c8, 0.5], 0xf0b090),
        hour(0.9, 180, 50, [0x9cb0e8, 0.25], [0x7080c0, 0.4], 0x1c2848),
      ],
    },
  ],
};

export const CALENDAR: Region['calendar'] = {
  zeroTimeOfYear: 0,
  zeroYear: 1,
  dayLengthS: 7620,
  daysPerYear: 360,
  yearName: 'of the Lark',
  timesOfDay: [
    { start: 0, isNight: true, name: 'Small Hours' },
    { start: 0.2, isNight: false, name: 'Morning' },
    { start: 0.5, isNight: false, name: 'Afternoon' },
    { start: 0.85, isNight: true, name: 'Evening' },
  ],
  weekdays: ['Millday', 'Netday', 'Bakeday', 'Marketday', 'Lampday', 'Restday'],
  seasons: ['Sowing', 'Haymaking', 'Harvest', 'Hearthtide'].map((name, n) => ({
    startDay: n * 90,
    name,
  })),
};
