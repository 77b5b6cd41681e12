import { expect, test } from 'vitest';
import { dateOf, dayGroupOn, momentOf } from '../../../shared/sky/calendar.ts';

const SIXTEENTH_S = 7620 / 16;
/** With retail's numbers, and numerals for its names. */
const calendar = {
  zeroTimeOfYear: 3600,
  zeroYear: 10,
  dayLengthS: 7620,
  daysPerYear: 360,
  yearName: '',
  timesOfDay: Array.from({ length: 16 }, (_, n) => ({
    start: n / 16,
    isNight: false,
    name: `${n + 1}`,
  })),
  weekdays: [...'123456'],
  seasons: Array.from({ length: 12 }, (_, n) => ({ startDay: n * 30, name: `${n + 1}` })),
};

// The landmarks that ACE's DerethDateTime gives for its clock.
test.each([
  [0, { year: 10, season: '1', day: 1, timeOfDay: '8', weekday: '1' }],
  [210.01, { year: 10, season: '1', day: 1, timeOfDay: '9' }],
  [210 + 8 * SIXTEENTH_S, { year: 10, season: '1', day: 2, timeOfDay: '1', weekday: '2' }],
  [210 + 8 * SIXTEENTH_S + 359 * 7620, { year: 11, season: '1', day: 1, timeOfDay: '1' }],
  [1_073_741_828, { year: 401, season: '6', day: 2, timeOfDay: '8' }],
])('the server time %d is the date that ACE makes it', (timeS, date) => {
  expect(dateOf(calendar, momentOf(calendar, timeS))).toMatchObject(date);
});

test("a day's weather is retail's hash of its number", () => {
  for (let day = 3600; day < 150_000; day += 997) {
    const hash = BigInt.asUintN(32, BigInt(day) * 1782775218n - 1967253934n);
    expect(dayGroupOn(day, 20)).toBe(Number((hash * 20n) >> 32n));
  }
});
