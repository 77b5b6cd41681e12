// The combat mode. We ask for the one that suits what is wielded, and the server has the last word.

import { OWN_INT } from '../../../shared/formulas/stats.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { CombatMode } from '../../../shared/ipc/views/fighting.ts';
import { COMBAT_MODE } from '../../protocol/constants/combat.ts';
import type { ServerMessage } from '../../protocol/index.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import { Patience } from '../patience.ts';
import type { Arms } from './arms.ts';

/** ACE holds a request back until the last change has been played out, and ignores some. */
const PATIENCE_MS = 4000;
const MODES = Object.keys(COMBAT_MODE) as CombatMode[];

export class Stance extends Patience implements Faculty {
  readonly verbs: readonly Verb[] = [
    {
      names: ['combat'],
      does: 'Enters the combat mode that suits what you wield.',
      run: () => this.#askAloud(this.#arms.mode),
    },
    { names: ['peace'], does: 'Leaves combat mode.', run: () => this.#askAloud('peace') },
  ];
  readonly #context: Context;
  readonly #arms: Arms;
  #mode: CombatMode = 'peace';
  #asked: CombatMode = 'peace';
  /** A slash command is owed an answer in words. */
  #owesWord = false;

  constructor(context: Context, arms: Arms) {
    super(PATIENCE_MS);
    this.#context = context;
    this.#arms = arms;
  }

  get mode(): CombatMode {
    return this.#mode;
  }

  /** The mode that we are in, or are waiting to be put in. */
  get intended(): CombatMode {
    return this.busy ? this.#asked : this.#mode;
  }

  /** ACE refuses a request from the air, and allows no time for an animation to end before a turn. */
  get poised(): boolean {
    const { player } = this.#context.world;
    return !this.busy && player?.placed?.grounded !== false && !player?.mover.busy;
  }

  arm(): void {
    this.#ask(this.#arms.mode);
  }

  command({ name }: PlayerCommand): void {
    if (name === 'toggle-combat') this.#ask(this.intended === 'peace' ? this.#arms.mode : 'peace');
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name !== 'PrivateUpdatePropertyInt' || fields.property !== OWN_INT.combatMode) {
      return false;
    }
    this.#mode = MODES.find((mode) => COMBAT_MODE[mode] === fields.value) ?? 'peace';
    if (this.#mode === this.#asked) this.finish();
    if (this.#owesWord) this.#tellMode();
    return true;
  }

  #askAloud(mode: CombatMode): void {
    this.#ask(mode);
    if (this.busy) this.#owesWord = true;
    else this.#tellMode();
  }

  #tellMode(): void {
    this.#owesWord = false;
    const text = this.#mode === 'peace' ? 'You are at peace.' : `You are in ${this.#mode} mode.`;
    this.#context.say({ channel: 'system', text });
  }

  #ask(mode: CombatMode): void {
    const context = this.#context;
    if (mode === this.intended) return;
    if (context.world.transit.state !== 'off') {
      return context.complain("You can't do that in portal space.");
    }
    if (mode === 'missile' && this.#arms.view.ammunition?.count === 0) {
      return context.complain('You have no ammunition at the ready. Wield some first.');
    }
    this.#asked = mode;
    this.wait();
    context.ask({ name: 'ChangeCombatMode', fields: { mode: COMBAT_MODE[mode] } });
  }
}
