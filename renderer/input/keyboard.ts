// Turns keys into commands. It needs no DOM beyond the few fields of `KeyStroke`.

import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import {
  GESTURE_KEYS,
  HELD_KEYS,
  PRESSED_KEYS,
  type HeldAction,
  type PressedAction,
} from './keymap.ts';

export type KeyStroke = Pick<KeyboardEvent, 'code' | 'repeat' | 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** What the page does for itself. */
export type PageAction = Exclude<PressedAction, 'stop' | 'autorun' | 'use'>;

type Direction = -1 | 0 | 1;

export class Keyboard {
  readonly #send: (command: PlayerCommand) => void;
  readonly #act: (action: PageAction) => void;
  /** In the order pressed. */
  readonly #held = new Map<string, HeldAction>();

  constructor(send: (command: PlayerCommand) => void, act: (action: PageAction) => void) {
    this.#send = send;
    this.#act = act;
  }

  /** Says whether the key is one of ours. */
  press({ code, repeat, shiftKey, ctrlKey, metaKey }: KeyStroke): boolean {
    if (ctrlKey || metaKey) return false;
    const held = HELD_KEYS.get(code);
    const pressed = PRESSED_KEYS.get(code);
    const gesture = GESTURE_KEYS.get(code);
    if (code === 'Escape' && shiftKey) this.#send({ name: 'log-out' });
    else if (held) this.#change(() => this.#held.set(code, held));
    else if (repeat) return (pressed ?? gesture) !== undefined;
    else if (gesture) this.#send({ name: 'gesture', gesture });
    else if (!pressed) return false;
    else if (pressed === 'stop' || pressed === 'use') this.#send({ name: pressed });
    else if (pressed === 'autorun') this.#send({ name: 'toggle-autorun' });
    else this.#act(pressed);
    return true;
  }

  release(code: string): void {
    this.#change(() => this.#held.delete(code));
  }

  /** For when the keys go elsewhere, since their release will not be seen. */
  releaseAll(): void {
    this.#change(() => this.#held.clear());
  }

  /** Of two opposite keys that are both down, the later wins. */
  axis(negative: HeldAction, positive: HeldAction): Direction {
    const latest = [...this.#held.values()].findLast((a) => a === negative || a === positive);
    return latest === undefined ? 0 : latest === positive ? 1 : -1;
  }

  #holds(action: HeldAction): boolean {
    return [...this.#held.values()].includes(action);
  }

  #steering(): PlayerCommand {
    const turn = this.axis('turn-left', 'turn-right');
    const sidling = this.#holds('sidestep');
    return {
      name: 'steer',
      forward: this.axis('back', 'forward'),
      sidestep: this.axis('step-left', 'step-right') || (sidling ? turn : 0),
      turn: sidling ? 0 : turn,
      walk: this.#holds('walk'),
    };
  }

  #change(apply: () => unknown): void {
    const [steered, charging] = [JSON.stringify(this.#steering()), this.#holds('jump')];
    apply();
    const steering = this.#steering();
    if (JSON.stringify(steering) !== steered) this.#send(steering);
    if (this.#holds('jump') !== charging) {
      this.#send({ name: charging ? 'release-jump' : 'charge-jump' });
    }
  }
}
