// What experience buys: ranks, levels, and the way out of vitae.

import type { ExperienceTable } from '../records/experience-table.ts';
import type { Trait } from './levels.ts';
import { TRAINING } from './stats.ts';

/** The total that each rank or level takes, from 0. */
export type Ladder = readonly number[];

const VITAE_STEP = 0.01;
const DEATH_PENALTY = 0.05;
const GREATEST_PENALTY_PERCENT = 40;

/** An untrained skill has no rungs. */
export function skillLadder(table: ExperienceTable, training: number): Ladder {
  if (training === TRAINING.specialised) return table.specializedSkills;
  return training === TRAINING.trained ? table.trainedSkills : [];
}

export function rankAt(ladder: Ladder, experience: number): number {
  return Math.max(
    0,
    ladder.findLastIndex((total) => total <= experience),
  );
}

export interface Raise {
  readonly ranks: number;
  readonly cost: number;
}

/** Up to `wanted` more ranks: fewer near the top, and none at it. */
export function raiseBy(ladder: Ladder, trait: Trait, wanted: number): Raise | undefined {
  const rank = Math.min(trait.ranks + wanted, ladder.length - 1);
  const total = ladder[rank];
  if (rank <= trait.ranks || total === undefined) return undefined;
  return { ranks: rank - trait.ranks, cost: Math.max(0, total - trait.experienceSpent) };
}

/** As many ranks as `unspent` pays for. */
export function raiseWithin(ladder: Ladder, trait: Trait, unspent: number): Raise | undefined {
  return raiseBy(ladder, trait, rankAt(ladder, trait.experienceSpent + unspent) - trait.ranks);
}

/** The experience that takes away the next 1% of the penalty. */
function vitaeStepCost(vitae: number, deathLevel: number): number {
  return Math.trunc((deathLevel ** 2.5 * 2.5 + 20) * vitae ** 5 + 0.5);
}

function nextVitae(vitae: number): number {
  const next = Math.fround(vitae + Math.fround(VITAE_STEP));
  return next > 1 - VITAE_STEP / 100 ? 1 : next;
}

/** The cost of each 1% that is left, of which `earned` has been paid toward the first. */
export function vitaeCosts(vitae: number, deathLevel: number, earned: number): number[] {
  const costs = [];
  for (let left = vitae; left < 1; left = nextVitae(left)) {
    costs.push(Math.max(0, vitaeStepCost(left, deathLevel) - (costs.length === 0 ? earned : 0)));
  }
  return costs;
}

/** The vitae that `earned` leaves, and how much of it goes toward the next 1%. */
export function workOffVitae(vitae: number, deathLevel: number, earned: number) {
  let left = { vitae, earned };
  while (left.vitae < 1 && left.earned >= vitaeStepCost(left.vitae, deathLevel)) {
    const cost = vitaeStepCost(left.vitae, deathLevel);
    left = { vitae: nextVitae(left.vitae), earned: left.earned - cost };
  }
  return left;
}

/** A death costs 5%, but the penalty never passes 3% a level after the first, nor 40%. */
export function vitaeAfterDeath(vitae: number, level: number): number {
  const limitPercent = Math.min(GREATEST_PENALTY_PERCENT, Math.max(1, (level - 1) * 3));
  return Math.fround(Math.max(vitae - Math.fround(DEATH_PENALTY), (100 - limitPercent) / 100));
}
