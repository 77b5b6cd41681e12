import type { MarketViews } from '../../../shared/ipc/views/market.ts';
import type { Character } from '../character/index.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import type { Items } from '../items/index.ts';
import { Questions } from './questions.ts';

export class Market implements Domain<MarketViews> {
  readonly faculties: readonly Faculty[];
  readonly #questions: Questions;

  constructor(context: Context, _character: Character, _items: Items) {
    this.#questions = new Questions(context);
    this.faculties = [this.#questions];
  }

  get views(): MarketViews {
    return { question: this.#questions.view };
  }
}
