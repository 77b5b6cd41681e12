import { signal } from '@preact/signals';
import { expect, onTestFinished, test } from 'vitest';
import { Arrival } from '../../../renderer/ui/portal/arrival.ts';
import { FADE_CURVE } from '../../../renderer/ui/portal/fades.ts';
import type { Passage } from '../../../shared/ipc/transit.ts';

function setUp() {
  const [passage, epoch] = [signal<Passage | null>(null), signal(0)];
  const [announced, asked] = [[], []];
  const arrival = new Arrival({ passage, epoch, announce: (trip) => announced.push(trip) });
  onTestFinished(arrival.watch(() => new Promise((resolve) => asked.push(resolve))));
  const quiet = { lastsMs: null, awaiting: null, progress: null, problem: null };
  return {
    epoch,
    announced,
    state: () => arrival.state.value,
    tell(more: Partial<Passage> | null) {
      passage.value = more && { state: 'tunnel', cause: 'portal', trip: 1, ...quiet, ...more };
    },
    /** Answers the scene's questions that have been asked so far. */
    async draw(count = Infinity) {
      for (const resolve of asked.splice(0, count)) resolve();
      await Promise.resolve();
    },
  };
}

test('a fade starts and ends gently, along half a cosine', () => {
  FADE_CURVE.forEach((share, step) => {
    expect(Math.abs(share - (1 - Math.cos((step / 99) * Math.PI)) / 2)).toBeLessThan(0.01);
  });
  expect([FADE_CURVE[0], FADE_CURVE.at(-1)]).toEqual([0, 1]);
});

test('a page that starts in the world, or is emptied by a seek, waits in the tunnel', async () => {
  const { state, draw, epoch, announced } = setUp();
  expect(state()).toBe('tunnel');
  await draw();
  expect(state()).toBe('off');
  epoch.value++;
  expect(state()).toBe('tunnel');
  await draw();
  expect([state(), announced]).toEqual(['off', []]);
});

test('a view is announced once, and only for the trip that it was drawn for', async () => {
  const { tell, draw, announced, state } = setUp();
  tell({ awaiting: 'land' });
  await draw();
  tell({ awaiting: 'view' });
  tell({ awaiting: 'view', trip: 2 });
  await draw(1);
  expect(announced).toEqual([]);
  await draw();
  tell({ awaiting: 'view', trip: 2, progress: 0.9 });
  tell({ state: 'world-fade-in', trip: 2 });
  expect([announced, state()]).toEqual([[2], 'world-fade-in']);
});

test('a page that main did not wait for shows no world until it has one', async () => {
  const { tell, draw, state } = setUp();
  await draw();
  tell({ awaiting: 'server' });
  tell({ state: 'world-fade-in' });
  expect(state()).toBe('tunnel');
  tell(null);
  expect(state()).toBe('tunnel');
  await draw();
  expect(state()).toBe('off');
});

test('logging out fades the world that is there', async () => {
  const { tell, draw, state } = setUp();
  await draw();
  tell({ state: 'world-fade-out', cause: 'logout', trip: 5 });
  expect(state()).toBe('world-fade-out');
});
