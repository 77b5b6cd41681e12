// The island's calendar, and what the server's clock must say for a given hour and weather.

import { dayGroupOn, momentOf, type Calendar } from '../../../../shared/sky/calendar.ts';

export const HOURS_PER_DAY = 24;

/** Its days are as long as retail's and begin with them, so ACE agrees on when it is night. */
export const CALENDAR: Calendar = {
  zeroTimeOfYear: 3600,
  zeroYear: 1,
  dayLengthS: 7620,
  daysPerYear: 360,
  yearName: 'of the Lark',
  timesOfDay: [
    { hour: 0, isNight: true, name: 'Small Hours' },
    { hour: 5, isNight: false, name: 'Daybreak' },
    { hour: 7, isNight: false, name: 'Morning' },
    { hour: 12, isNight: false, name: 'Afternoon' },
    { hour: 18, isNight: false, name: 'Sundown' },
    { hour: 20.5, isNight: true, name: 'Evening' },
  ].map(({ hour, ...time }) => ({ start: hour / HOURS_PER_DAY, ...time })),
  weekdays: ['Millday', 'Netday', 'Bakeday', 'Marketday', 'Lampday', 'Restday'],
  seasons: ['Sowing', 'Haymaking', 'Harvest', 'Hearthtide'].map((name, n) => ({
    startDay: n * 90,
    name,
  })),
};

export const WEATHERS = ['fair', 'misty', 'rainy'] as const;
export type Weather = (typeof WEATHERS)[number];

/** The region's day groups. Each is as likely as any other, so fair days take several places. */
export const DAY_GROUPS: readonly Weather[] = ['fair', 'fair', 'misty', 'fair', 'rainy', 'fair'];

/** The earliest server time at which the sky shows an hour, from 0 to 24, of that weather. */
export function skyTimeS(hour: number, weather: Weather): number {
  const { dayLengthS, zeroTimeOfYear } = CALENDAR;
  const weatherAt = (timeS: number) =>
    DAY_GROUPS[dayGroupOn(momentOf(CALENDAR, timeS).day, DAY_GROUPS.length)];
  let timeS = (1 + hour / HOURS_PER_DAY) * dayLengthS - zeroTimeOfYear;
  while (weatherAt(timeS) !== weather) timeS += dayLengthS;
  return timeS;
}

/** When a practice session begins. */
export const FINE_MORNING_S = skyTimeS(10, 'fair');
