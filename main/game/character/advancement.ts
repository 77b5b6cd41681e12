// Spending experience and skill credits.

import { figure } from '../../../shared/figure.ts';
import { raiseBy, raiseWithin } from '../../../shared/formulas/experience.ts';
import {
  ATTRIBUTE,
  capitalised,
  isVitalName,
  TRAINING,
  VITAL,
} from '../../../shared/formulas/stats.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { Stat } from '../../../shared/ipc/commands/character.ts';
import type { ClientMessage, ServerMessage } from '../../protocol/index.ts';
import type { Context, Faculty } from '../faculty.ts';
import { Patience } from '../patience.ts';
import { progressOf } from './sheet-view.ts';
import type { Sheet } from './sheet.ts';

type Purchase = Extract<PlayerCommand, { name: 'raise' | 'train-skill' }>;

/** ACE answers nothing to what it refuses. */
const ANSWER_MS = 5000;
const MAX_WAITING = 50;
const ANSWERS: readonly ServerMessage['name'][] = [
  'PrivateUpdateAttribute',
  'PrivateUpdateVital',
  'PrivateUpdateSkill',
];

function raiseMessage(stat: Stat, experience: number): ClientMessage {
  if (typeof stat === 'number') return { name: 'RaiseSkill', fields: { skill: stat, experience } };
  return isVitalName(stat)
    ? { name: 'RaiseVital', fields: { vital: VITAL[stat], experience } }
    : { name: 'RaiseAttribute', fields: { attribute: ATTRIBUTE[stat], experience } };
}

/** A message names a price and not a rank, so each is priced only after the last was answered. */
export class Advancement implements Faculty {
  readonly #context: Context;
  readonly #sheet: Sheet;
  readonly #waiting: Purchase[] = [];
  readonly #answer = new Patience(ANSWER_MS);

  constructor(context: Context, sheet: Sheet) {
    this.#context = context;
    this.#sheet = sheet;
  }

  get busy(): boolean {
    return this.#answer.busy || this.#waiting.length > 0;
  }

  command(command: PlayerCommand): void {
    const buys = command.name === 'raise' || command.name === 'train-skill';
    if (buys && this.#waiting.length < MAX_WAITING) this.#waiting.push(command);
  }

  receive({ name }: ServerMessage): boolean {
    if (ANSWERS.includes(name)) this.#answer.finish();
    return false;
  }

  tick(): void {
    this.#answer.tick();
    const next = this.#answer.busy ? undefined : this.#waiting.shift();
    if (!next) return;
    const outcome = next.name === 'raise' ? this.#raise(next) : this.#train(next.skill);
    if (typeof outcome === 'string') return this.#context.complain(outcome);
    this.#context.ask(outcome);
    this.#answer.wait();
  }

  #raise({ stat, ranks }: Extract<Purchase, { name: 'raise' }>): ClientMessage | string {
    const sheet = this.#sheet;
    const name = typeof stat === 'number' ? sheet.rules.skills.get(stat)?.name : capitalised(stat);
    if (name === undefined) return `There is no skill ${stat}.`;
    if (!sheet.rules.experience) return 'The experience table could not be read from your DATs.';
    const [ladder, trait] = progressOf(sheet, stat);
    if (ladder.length === 0) return `${name} must be trained before it can be raised.`;
    const unspent = sheet.int64('unspentExperience');
    const affordable = ranks === 'most' ? raiseWithin(ladder, trait, unspent) : undefined;
    const raise = affordable ?? raiseBy(ladder, trait, ranks === 'most' ? 1 : ranks);
    if (!raise) return `${name} can be raised no further.`;
    if (raise.cost <= unspent) return raiseMessage(stat, raise.cost);
    return `Raising ${name} by ${raise.ranks} takes ${figure(raise.cost)} experience, and you have ${figure(unspent)}.`;
  }

  #train(skill: number): ClientMessage | string {
    const rule = this.#sheet.rules.skills.get(skill);
    if (!rule) return `There is no skill ${skill}.`;
    const { name, trainedCost: credits } = rule;
    if (this.#sheet.training(skill) >= TRAINING.trained) return `${name} is trained already.`;
    const held = this.#sheet.int('skillCredits');
    if (credits > held) return `Training ${name} takes ${credits} credits, and you have ${held}.`;
    return { name: 'TrainSkill', fields: { skill, credits } };
  }
}
