// The sky of a region that has none, or whose own can't be used.

import type { Almanac, Daylight, SkyTime } from '../assets/sky.ts';

type Look = Pick<Daylight, 'sunlight' | 'ambient' | 'fog'>;

const NIGHT: Look = {
  sunlight: [0.12, 0.15, 0.22],
  ambient: [0.24, 0.29, 0.48],
  fog: [0.08, 0.11, 0.22],
};
const TWILIGHT: Look = {
  sunlight: [0.55, 0.32, 0.16],
  ambient: [0.46, 0.42, 0.55],
  fog: [0.9, 0.66, 0.55],
};
const DAY: Look = {
  sunlight: [0.57, 0.47, 0.3],
  ambient: [0.57, 0.64, 0.79],
  fog: [0.8, 0.88, 0.95],
};

function time(begin: number, sunHeadingDeg: number, sunPitchDeg: number, look: Look): SkyTime {
  return { begin, sunHeadingDeg, sunPitchDeg, ...look, fogStartM: 150, fogEndM: 2400, changes: [] };
}

export const PLAIN_ALMANAC: Almanac = {
  calendar: {
    zeroTimeOfYear: 3600,
    zeroYear: 0,
    dayLengthS: 7620,
    daysPerYear: 360,
    yearName: '',
    timesOfDay: [],
    weekdays: [],
    seasons: [],
  },
  lightTickS: 20,
  dayGroups: [
    {
      name: 'Plain',
      objects: [],
      times: [
        time(0, 180, 50, NIGHT),
        time(0.17, 100, -8, NIGHT),
        time(0.23, 105, 5, TWILIGHT),
        time(0.32, 120, 30, DAY),
        time(0.52, 180, 55, DAY),
        time(0.74, 240, 30, DAY),
        time(0.83, 255, 5, TWILIGHT),
        time(0.89, 260, -8, NIGHT),
      ],
    },
  ],
};
