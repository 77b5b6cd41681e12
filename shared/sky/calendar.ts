// The server's clock, read as a date and an hour. Every client derives the same weather from it.

import type { Region } from '../records/index.ts';

export type Calendar = Readonly<Region['calendar']>;

export interface Moment {
  /** Whole days since the start of year 0. */
  readonly day: number;
  /** How much of that day has gone, from 0 at midnight up to 1. */
  readonly fraction: number;
}

export interface GameDate {
  readonly timeOfDay: string;
  readonly weekday: string;
  readonly season: string;
  /** Of the season, from 1. */
  readonly day: number;
  readonly year: number;
}

export function momentOf(calendar: Calendar, serverTimeS: number): Moment {
  const days = (serverTimeS + calendar.zeroTimeOfYear) / calendar.dayLengthS;
  const whole = Math.floor(days);
  return { day: calendar.zeroYear * calendar.daysPerYear + whole, fraction: days - whole };
}

/** Retail hashes the day, in single precision, and ignores each day group's stated chance. */
export function dayGroupOn(day: number, groups: number): number {
  const hash = (Math.imul(day, 0x6a42fdb2) - 0x7541e9ae) >>> 0;
  const group = Math.floor(Math.fround((Math.fround(hash) / 2 ** 32) * groups));
  return group < groups ? group : 0;
}

export function dateOf(calendar: Calendar, { day, fraction }: Moment): GameDate {
  const { daysPerYear, timesOfDay, weekdays, seasons } = calendar;
  const year = Math.floor(day / daysPerYear);
  const dayOfYear = day - year * daysPerYear;
  const season = seasons.findLast(({ startDay }) => startDay <= dayOfYear);
  return {
    timeOfDay: timesOfDay.findLast(({ start }) => start <= fraction)?.name ?? '',
    weekday: weekdays[dayOfYear % weekdays.length] ?? '',
    season: season?.name ?? '',
    day: dayOfYear - (season?.startDay ?? 0) + 1,
    year,
  };
}
