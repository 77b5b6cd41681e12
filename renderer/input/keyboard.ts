// Passes each key to whatever answers its action now. It needs no DOM.

import type { KeyChoices } from '../../shared/ipc/layout.ts';
import type { Action } from './actions.ts';
import { actionsOn, chordOf, isModifier } from './bindings.ts';
import type { KeyHandler, KeyStroke } from './held-keys.ts';

export interface Answer {
  /** Once, however long the key is held. */
  press(code: string): void;
  release?(code: string): void;
}

export class Keyboard implements KeyHandler {
  readonly #choices: () => KeyChoices;
  readonly #answers = new Map<Action, readonly Answer[]>();
  readonly #down = new Map<string, Answer>();

  constructor(choices: () => KeyChoices) {
    this.#choices = choices;
  }

  /** The latest answer to an action is the one that counts. Returns the way to withdraw it. */
  on(action: Action, answer: Answer): () => void {
    const others = () => (this.#answers.get(action) ?? []).filter((each) => each !== answer);
    this.#answers.set(action, [...others(), answer]);
    return () => {
      this.#answers.set(action, others());
      for (const [code, held] of this.#down) if (held === answer) this.release(code);
    };
  }

  press(stroke: KeyStroke): boolean {
    const { code, ctrlKey, repeat } = stroke;
    // Shift and Alt are held to walk and sidestep, so a key still works with them down.
    const chords = [chordOf(stroke), ...(ctrlKey && !isModifier(code) ? [] : [code])];
    const [answer] = chords
      .flatMap((chord) => actionsOn(chord, this.#choices()))
      .flatMap((action) => this.#answers.get(action)?.at(-1) ?? []);
    if (!answer) return false;
    if (repeat) return true;
    this.release(code);
    this.#down.set(code, answer);
    answer.press(code);
    return true;
  }

  release(code: string): void {
    const answer = this.#down.get(code);
    this.#down.delete(code);
    answer?.release?.(code);
  }

  releaseAll(): void {
    for (const code of this.#down.keys()) this.release(code);
  }
}
