// Every practice character has the same sheet, and starts each visit with all of their stamina.

import { jumpStamina, runRate } from '../../../shared/formulas/movement.ts';
import type { ServerMessage } from '../../protocol/index.ts';

const ATTRIBUTE = 55;
const SKILLS = { jump: { id: 22, ranks: 45 }, run: { id: 24, ranks: 60 } } as const;
const TRAINED = 2;
const CREATURE = 10;
const NAME = 1;
const STAMINA_LEVEL = 4;
const STAMINA_PER_HEARTBEAT = 3;

export const RUN_RATE = runRate(ATTRIBUTE + SKILLS.run.ranks, 0);

/** Each method that changes the level returns the messages that tell its owner. */
export class Stamina {
  #level = ATTRIBUTE;
  /** What has been recovered toward the next whole point. */
  #fraction = 0;
  #sequence = 0;

  get runRate(): number {
    return this.#level === 0 ? runRate(0, 0) : RUN_RATE;
  }

  /** A jump is never refused, however little is left. */
  payForJump(power: number): ServerMessage[] {
    const cost = jumpStamina(power > 0 ? Math.min(1, power) : 0, 0, false);
    return this.#set(Math.max(0, this.#level - cost));
  }

  /** One heartbeat's worth. `ease` multiplies it. */
  recover(ease: number): ServerMessage[] {
    const gained = this.#fraction + STAMINA_PER_HEARTBEAT * ease;
    this.#fraction = gained % 1;
    return this.#set(Math.min(ATTRIBUTE, this.#level + Math.floor(gained)));
  }

  #set(value: number): ServerMessage[] {
    if (value === this.#level) return [];
    this.#level = value;
    const fields = { sequence: this.#sequence++ & 0xff, property: STAMINA_LEVEL, value };
    const update = { name: 'PrivateUpdateAttribute2ndLevel', fields } as const;
    const text = 'You are out of breath. Rest a while, or sit down to recover sooner.';
    const notice = { name: 'CommunicationTransientString', fields: { text } } as const;
    return value === 0 ? [update, notice] : [update];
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
        health: vital(Math.round(ATTRIBUTE / 2)),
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
