import { expect, test } from 'vitest';
import { usePractice } from '../support/practice.ts';
import { changedShare, meanColour, variety } from './pixels.ts';
import { enterPractice, PATIENCE, VIEWPORT } from './window.ts';

const practice = usePractice();

const SKY = { x: 0.44, y: 0.04, radius: 0.035 };
const ROOF = { x: 0.27, y: 0.16, radius: 0.07 };
const TOWN = { x: 0.5, y: 0.42, radius: 0.2 };

const brightness = ({ red, green, blue }) => 0.3 * red + 0.59 * green + 0.11 * blue;

test("the town is seen by day, at dusk, by night and in rain, on the server's clock", async () => {
  const view = await enterPractice(practice.home, VIEWPORT);
  const sky = async () => (await view.stats()).sky;
  const look = async (name: string) => {
    await view.inWorld();
    const picture = await view.screenshot(`town-${name}`);
    return { picture, sky: meanColour(picture, SKY), town: brightness(meanColour(picture, TOWN)) };
  };
  const lookAt = async (name: string, hour: number, weather: string) => {
    await view.say(`@sky ${hour} ${weather}`);
    await expect.poll(async () => Math.abs((await sky()).hour - hour), PATIENCE).toBeLessThan(0.4);
    return look(name);
  };

  const day = await look('day');
  expect(await sky()).toMatchObject({ weather: 'Fair', timeOfDay: 'Morning' });
  // Clouds drift over any one spot.
  const spots = [0.08, 0.42, 0.47, 0.53, 0.58, 0.8].map((x) =>
    meanColour(day.picture, { x, y: 0.02, radius: 0.01 }),
  );
  expect(spots.filter(({ red, blue }) => blue > Math.max(red + 20, 180))).not.toEqual([]);

  const dusk = await lookAt('dusk', 19.1, 'fair');
  expect(dusk.sky.red / dusk.sky.green).toBeGreaterThan(1.05);

  const night = await lookAt('night', 23, 'fair');
  expect(brightness(night.sky)).toBeLessThan(70);
  expect(night.sky.blue).toBeGreaterThan(night.sky.red * 1.3);
  expect(night.town).toBeLessThan(day.town * 0.7);
  expect(night.town).toBeGreaterThan(40);
  expect(variety(night.picture, TOWN)).toBeGreaterThan(50);

  const rain = await lookAt('rain', 15, 'rainy');
  expect(await sky()).toMatchObject({ weather: 'Rainy' });
  expect(rain.sky.blue - rain.sky.red).toBeLessThan(45);
  // What changes in front of a roof is falling rain.
  await view.afterFrames(1);
  const later = await view.screenshot('town-rain');
  expect(changedShare(rain.picture, later, ROOF)).toBeGreaterThan(0.003);
  expect(view.complaints).toEqual([]);
});
