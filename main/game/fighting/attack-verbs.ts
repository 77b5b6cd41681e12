// Attacking by slash command.

import { ATTACK_HEIGHTS } from '../../../shared/ipc/views/fighting.ts';
import type { Entity } from '../../world/entity.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import { Patience } from '../patience.ts';
import type { Attacking } from './attacking.ts';
import { isDead, type Targeting } from './targeting.ts';

/** Repeats at something that can't be hurt never end. */
const PATIENCE_MS = 120_000;
const PERCENT = /^(\d{1,2}|100)%?$/;

export class AttackVerbs extends Patience implements Faculty {
  readonly verbs: readonly Verb[] = [
    {
      names: ['attack'],
      takes: '[low|medium|high] [PERCENT] [NAME]',
      does: 'Attacks the selection, or the nearest of a name.',
      run: (rest) => this.#attack(rest),
    },
    {
      names: ['power', 'accuracy'],
      takes: '[PERCENT]',
      does: "Sets or shows the power bar's slider.",
      run: (rest) => this.#setPower(rest.trim()),
    },
    {
      names: ['cease'],
      does: 'Stops attacking.',
      run: () => this.#attacking.command({ name: 'cease' }),
    },
  ];
  readonly #context: Context;
  readonly #attacking: Attacking;
  readonly #targeting: Targeting;
  #target: Entity | undefined;

  constructor(context: Context, attacking: Attacking, targeting: Targeting) {
    super(PATIENCE_MS);
    this.#context = context;
    this.#attacking = attacking;
    this.#targeting = targeting;
  }

  override tick(): void {
    super.tick();
    if (!this.busy || this.#attacking.underWay || this.#awaitsCorpse) return;
    this.finish();
    this.#context.catchUp();
  }

  /** A server leaves the corpse as it takes the body away, and a script's next line may loot it. */
  get #awaitsCorpse(): boolean {
    const target = this.#target;
    return !!target && isDead(target) && this.#context.world.entities.get(target.guid) === target;
  }

  #attack(rest: string): void {
    const words = rest.split(/\s+/).filter(Boolean);
    const height = ATTACK_HEIGHTS.find((each) => each === words[0]?.toLowerCase());
    if (height) words.shift();
    const power = PERCENT.test(words[0] ?? '') ? parseInt(words.shift() ?? '') / 100 : undefined;
    const name = words.join(' ');
    const target = name ? this.#targeting.named(name) : this.#targeting.foe();
    if (name && !target) return;
    this.#attacking.charge(height ?? this.#attacking.view.height, target);
    this.#attacking.release(power);
    this.#target = target;
    this.wait();
  }

  #setPower(text: string): void {
    if (text && !PERCENT.test(text)) return this.#context.complain('/power takes 0 to 100.');
    if (text) this.#attacking.command({ name: 'set-power', power: parseInt(text) / 100 });
    const percent = Math.round(this.#attacking.view.power * 100);
    this.#context.say({ channel: 'system', text: `Your attacks go off at ${percent}%.` });
  }
}
