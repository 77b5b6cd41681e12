// The chances and sizes of blows and spells. They are ACE's curves, without its many modifiers.

import { between, randomFrom } from '../../world/random.ts';
import { WORLD_SEED } from '../../world/version.ts';

const STEEPNESS = { contest: 0.03, casting: 0.07 };
const CRITICAL = { chance: 0.1, times: 2 };
/** This much armour halves a blow. */
const HALVING_ARMOUR = 200 / 3;

export interface Harm {
  readonly damage: number;
  readonly critical: boolean;
}

export class Dice {
  readonly #random = randomFrom(WORLD_SEED);

  chance(share: number): boolean {
    return this.#random() < share;
  }

  between(least: number, most: number): number {
    return between(this.#random, least, most);
  }

  /** Equal skills make it an even chance. */
  prevails(kind: keyof typeof STEEPNESS, skill: number, against: number): boolean {
    return this.chance(1 / (1 + Math.exp(STEEPNESS[kind] * (against - skill))));
  }

  harm(least: number, most: number, armorLevel = 0): Harm {
    const critical = this.chance(CRITICAL.chance);
    const raw = critical ? most * CRITICAL.times : this.between(least, most);
    const damage = Math.round((raw * HALVING_ARMOUR) / (HALVING_ARMOUR + armorLevel));
    return { damage: Math.max(1, damage), critical };
  }
}
