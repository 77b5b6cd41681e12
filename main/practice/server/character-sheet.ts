// Every practice character has the same sheet, and starts each visit in full health.

import { jumpStamina, runRate } from '../../../shared/formulas/movement.ts';
import type { ServerMessage } from '../../protocol/index.ts';

const ATTRIBUTE = 55;
const SKILLS = { jump: { id: 22, ranks: 45 }, run: { id: 24, ranks: 60 } } as const;
const TRAINED = 2;
const CREATURE = 10;
const NAME = 1;
const LEVEL_PROPERTY = { health: 2, stamina: 4, mana: 6 } as const;
const MAX_HEALTH = Math.round(ATTRIBUTE / 2);

export const RUN_RATE = runRate(ATTRIBUTE + SKILLS.run.ranks, 0);

/** Each method that changes the level returns the messages that tell its owner. */
class Vital {
  readonly #property: number;
  readonly #most: number;
  readonly #perHeartbeat: number;
  #level: number;
  /** What has been recovered toward the next whole point. */
  #fraction = 0;
  #sequence = 0;

  constructor(property: number, most: number, perHeartbeat: number) {
    this.#property = property;
    this.#level = this.#most = most;
    this.#perHeartbeat = perHeartbeat;
  }

  get isSpent(): boolean {
    return this.#level === 0;
  }

  spend(points: number): ServerMessage[] {
    return this.#set(Math.max(0, this.#level - points));
  }

  halve(): ServerMessage[] {
    return this.spend(Math.floor(this.#level / 2));
  }

  setShare(share: number): ServerMessage[] {
    return this.#set(Math.round(this.#most * share));
  }

  /** One heartbeat's worth. `ease` multiplies it. */
  recover(ease: number): ServerMessage[] {
    const gained = this.#fraction + this.#perHeartbeat * ease;
    this.#fraction = gained % 1;
    return this.#set(Math.min(this.#most, this.#level + Math.floor(gained)));
  }

  #set(value: number): ServerMessage[] {
    if (value === this.#level) return [];
    this.#level = value;
    const fields = { sequence: this.#sequence++ & 0xff, property: this.#property, value };
    return [{ name: 'PrivateUpdateAttribute2ndLevel', fields }];
  }
}

export class Vitals {
  readonly health = new Vital(LEVEL_PROPERTY.health, MAX_HEALTH, 1);
  readonly stamina = new Vital(LEVEL_PROPERTY.stamina, ATTRIBUTE, 3);
  readonly mana = new Vital(LEVEL_PROPERTY.mana, ATTRIBUTE, 1);
  readonly all = [this.health, this.stamina, this.mana];

  get runRate(): number {
    return this.stamina.isSpent ? runRate(0, 0) : RUN_RATE;
  }

  /** A jump is never refused, however little is left. */
  payForJump(power: number): ServerMessage[] {
    const updates = this.stamina.spend(jumpStamina(power > 0 ? Math.min(1, power) : 0, 0, false));
    if (updates.length === 0 || !this.stamina.isSpent) return updates;
    const text = 'You are out of breath. Rest a while, or sit down to recover sooner.';
    return [...updates, { name: 'CommunicationTransientString', fields: { text } }];
  }

  /** The dead recover nothing. */
  recover(ease: number): ServerMessage[] {
    return this.health.isSpent ? [] : this.all.flatMap((vital) => vital.recover(ease));
  }
}

export function playerDescription(name: string): ServerMessage {
  const attribute = { ranks: 0, base: ATTRIBUTE, experienceSpent: 0 };
  const vital = (current: number) => ({ ...attribute, base: 0, current });
  const skill = { training: TRAINED, experienceSpent: 0, base: 0, lastDifficulty: 0, lastUsedS: 0 };
  return {
    name: 'PlayerDescription',
    fields: {
      properties: { flags: 0, weenieType: CREATURE, strings: { [NAME]: name } },
      flags: 0,
      hasHealth: true,
      attributes: {
        flags: 0,
        ...{ strength: attribute, endurance: attribute, quickness: attribute },
        ...{ coordination: attribute, focus: attribute, self: attribute },
        health: vital(MAX_HEALTH),
        stamina: vital(ATTRIBUTE),
        mana: vital(ATTRIBUTE),
      },
      skills: Object.fromEntries(
        Object.values(SKILLS).map(({ id, ranks }) => [id, { ...skill, ranks }]),
      ),
      options: { flags: 0, options: 0, spellBars: Array.from({ length: 8 }, () => []) },
      inventory: [],
      equipped: [],
    },
  };
}
