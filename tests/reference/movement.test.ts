import { expect, test } from 'vitest';
import {
  burdenOf,
  carryingCapacity,
  jumpHeightM,
  jumpStamina,
  launchSpeedMps,
  loadFactor,
  runRate,
} from '../../shared/formulas/movement.ts';
import { describeReference, referenceJson } from '../support/reference.ts';

function expectNear(ours: number, theirs: number, entry: object) {
  const allowed = 1e-5 * Math.max(1, Math.abs(theirs));
  expect(Math.abs(ours - theirs), JSON.stringify(entry)).toBeLessThanOrEqual(allowed);
}

describeReference("movement formulas against ACE's", 'physics/movement.json', () => {
  const { run, jump, burden } = referenceJson('physics/movement.json');

  test('run rates', () => {
    for (const entry of run) expectNear(runRate(entry.skill, entry.burden), entry.runRate, entry);
  });

  test('jump heights, launch speeds and stamina', () => {
    for (const entry of jump) {
      const heightM = jumpHeightM(entry.skill, entry.burden, entry.power);
      expectNear(heightM, entry.height, entry);
      expectNear(launchSpeedMps(heightM), entry.velocityZ, entry);
      if (entry.stamina === null) continue;
      const costs = [false, true].map((pk) => jumpStamina(entry.power, entry.burden, pk));
      expect(costs, JSON.stringify(entry)).toEqual([entry.stamina, entry.staminaPk]);
    }
  });

  test('capacity and burden', () => {
    for (const entry of burden) {
      const capacity = carryingCapacity(entry.strength, entry.augs);
      expect(capacity).toBe(entry.capacity);
      expectNear(burdenOf(entry.load, capacity), entry.burden, entry);
      expectNear(loadFactor(burdenOf(entry.load, capacity)), entry.loadMod, entry);
    }
  });
});
