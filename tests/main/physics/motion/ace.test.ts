// Our motion code against what ACE's did with the same tables and the same commands.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { locomotionOf } from '../../../../main/physics/locomotion.ts';
import { headingOf, turnBetween } from '../../../../shared/space/frame.ts';
import { Dummy, moveOrder, spot, turnOrder } from '../../../support/motion-tables.ts';

const TICKS_PER_SAMPLE = 15;

const { tables, trials } = JSON.parse(
  readFileSync(new URL('../../../fixtures/ace-motion.json', import.meta.url), 'utf8'),
);

function runTrial(spec, { runRate, scale, ticks, steps }) {
  const dummy = Object.assign(new Dummy(spec), { scale });
  const trail = [];
  dummy.mover.runRate = runRate;
  for (let tick = 0; tick < ticks; tick++) {
    for (const { keys, stance, pose, action, moveTo, turnTo } of steps.filter(
      (step) => step.tick === tick,
    )) {
      if (keys) dummy.bear(locomotionOf(keys, runRate));
      if (stance ?? pose) dummy.bear({ stance, pose });
      if (action) dummy.act(action);
      if (moveTo) dummy.mover.pursue(moveOrder({ place: spot(...moveTo) }));
      if (turnTo) dummy.mover.pursue(turnOrder({ headingDeg: turnTo }));
    }
    const { origin, rotation } = dummy.tick().position;
    if ((tick + 1) % TICKS_PER_SAMPLE === 0)
      trail.push([origin[0], origin[1], headingOf(rotation)]);
  }
  return { trail, played: dummy.played, hooks: dummy.hooks.map(({ sound }) => sound) };
}

// ACE moves by whole frames, so it trails by up to a frame's travel and turn. On a curve they add.
test.each(trials)('$table, $name', (trial) => {
  const { trail, played, hooks } = runTrial(tables[trial.table], trial);
  const withinM = trial.name.includes('curve') ? 0.25 : 0.14;
  trial.trail.forEach(([east, north, headingDeg], sample) => {
    const [ourEast, ourNorth, ourDeg] = trail[sample];
    expect(Math.hypot(east - ourEast, north - ourNorth)).toBeLessThan(withinM);
    expect(Math.abs(turnBetween(headingDeg, ourDeg))).toBeLessThan(3);
  });
  // ACE stands for one tick before it starts to turn to a heading.
  expect(played).toEqual(trial.played.slice(trial.steps[0].turnTo ? 1 : 0));
  expect(hooks).toEqual(trial.hooks);
});
