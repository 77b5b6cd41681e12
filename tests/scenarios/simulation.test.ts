import { expect, test } from 'vitest';
import { usePractice } from '../support/practice.ts';
import { Simulation, spotsIn } from './simulation.ts';

const practice = usePractice();

/** One seed, or a range such as 1-100000. */
const [FIRST, LAST = FIRST] = (process.env.ACDREAM_SEEDS ?? '1-300').split('-').map(Number);
const MAX_FAILURES = 10;

test(
  `the fold of the receipts is the world after every tick, for seeds ${FIRST} to ${LAST}`,
  { timeout: 0 },
  () => {
    const spots = spotsIn(practice);
    const reached = {};
    const failures = [];
    for (let seed = FIRST; seed <= LAST && failures.length < MAX_FAILURES; seed++) {
      try {
        const simulation = new Simulation(seed, practice, spots);
        simulation.run();
        for (const [what, count] of Object.entries(simulation.reached)) {
          reached[what] = (reached[what] ?? 0) + Math.sign(count);
        }
      } catch (error) {
        failures.push(`ACDREAM_SEEDS=${seed}: ${FIRST === LAST ? error.stack : error.message}`);
      }
    }
    if (failures.length > 0) expect.fail(failures.join('\n'));
    // A range of seeds must reach each rare state in a fair share of its runs.
    expect(Math.min(...Object.values<number>(reached))).toBeGreaterThanOrEqual(
      Math.floor((LAST - FIRST) / 10),
    );
  },
);

test.each([
  [344, 70, 'a missile keeps its waypoints'],
  [690, 70, 'a missile keeps its waypoints'],
  [969, 70, 'a missile keeps its waypoints'],
  [3312, 70, 'a Hidden body waits for its own fall to end'],
  [2335, 50, 'a weightless body drifts past its waypoints'],
  [61783, 50, 'a remote is left far behind on a long way'],
  [6651, 70, 'a tilted body steps off the loaded land'],
])('seed %i, over %i ticks, passes unless %s', (seed, ticks) => {
  expect(() => new Simulation(seed, practice, spotsIn(practice)).run(ticks)).not.toThrow();
});
