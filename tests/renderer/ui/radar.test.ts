import { expect, test } from 'vitest';
import { blipAt, plotter } from '../../../renderer/ui/radar/plot.ts';

test.each([
  [0, { x: 0, y: -0.4 }],
  [90, { x: -0.4, y: 0 }],
  [180, { x: 0, y: 0.4 }],
  [270, { x: 0.4, y: 0 }],
])('facing %i°, what lies north is at %j', (headingDeg, { x, y }) => {
  const point = plotter(headingDeg, 75)({ eastM: 0, northM: 30 });
  expect(point).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
});

test('the pointer finds the nearest blip, and none on an empty part of the dial', () => {
  const blip = (guid: number, eastM: number) =>
    ({ guid, eastM, northM: 0, name: '', shape: 'plus', colour: 'gold', dim: false }) as const;
  const radar = { rangeM: 25, blips: [blip(1, 10), blip(2, 12)] };
  const found = [-0.41, -0.47, 0.4].map((y) => blipAt(radar, 90, { x: 0, y })?.guid);
  expect(found).toEqual([1, 2, undefined]);
});
