// The yes-or-no questions that one player has been asked.

import { TOPIC } from '../../protocol/constants/commerce.ts';
import type { ClientFields } from '../../protocol/index.ts';
import type { Actor } from './actor.ts';
import type { Zone } from './zone.ts';

const PATIENCE_S = 30;

export type Answer = 'yes' | 'no' | 'late';

interface Question {
  readonly context: number;
  readonly answered: (answer: Answer) => void;
}

export class Questions {
  readonly #actor: Actor;
  readonly #zone: Zone;
  /** By topic: ACE allows one of each at a time. */
  readonly #open = new Map<number, Question>();
  #asked = 0;

  constructor(actor: Actor, zone: Zone) {
    this.#actor = actor;
    this.#zone = zone;
  }

  /** Returns false, and asks nothing, while a question on that topic is open. */
  ask(topic: number, text: string, answered: (answer: Answer) => void): boolean {
    if (this.#open.has(topic)) return false;
    const context = ++this.#asked;
    this.#open.set(topic, { context, answered });
    const fields = { topic, context, text };
    this.#zone.sendTo(this.#actor, { name: 'CharacterConfirmationRequest', fields });
    this.#zone.agenda.after(PATIENCE_S, () => this.#withdraw(topic, context), this.#actor);
    return true;
  }

  hear({ topic, context, accepted }: ClientFields<'ConfirmationResponse'>): void {
    this.#settle(topic, context, accepted ? 'yes' : 'no');
  }

  /** The player has gone. */
  abandon(): void {
    for (const [topic, { context }] of this.#open) this.#settle(topic, context, 'late');
  }

  /** On any topic but these two, ACE holds the question open until the client answers it. */
  #withdraw(topic: number, context: number): void {
    if (this.#open.get(topic)?.context !== context) return;
    const fields = { topic, context };
    this.#zone.sendTo(this.#actor, { name: 'CharacterConfirmationDone', fields });
    if (topic === TOPIC.allegiance || topic === TOPIC.fellowship) {
      this.#settle(topic, context, 'late');
    } else {
      this.#zone.inform(this.#actor, 'The question has lapsed.');
    }
  }

  #settle(topic: number, context: number, answer: Answer): void {
    const question = this.#open.get(topic);
    if (question?.context !== context) return;
    this.#open.delete(topic);
    question.answered(answer);
  }
}
