// Turns the playing keys into commands. It needs no DOM beyond the few fields of `KeyStroke`.

import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import { HeldKeys, type KeyHandler, type KeyStroke } from './held-keys.ts';
import { COMMAND_KEYS, MOVEMENT_KEYS, type Movement } from './keymap.ts';

const LOG_OUT: PlayerCommand = { name: 'log-out' };

export class Keyboard implements KeyHandler {
  readonly #send: (command: PlayerCommand) => void;
  readonly #held = new HeldKeys<Movement>();

  constructor(send: (command: PlayerCommand) => void) {
    this.#send = send;
  }

  press({ code, repeat, shiftKey }: KeyStroke): boolean {
    const movement = MOVEMENT_KEYS.get(code);
    const command = code === 'Escape' && shiftKey ? LOG_OUT : COMMAND_KEYS.get(code);
    if (movement) this.#change(() => this.#held.set(code, movement));
    else if (command && !repeat) this.#send(command);
    return (movement ?? command) !== undefined;
  }

  release(code: string): void {
    this.#change(() => this.#held.delete(code));
  }

  releaseAll(): void {
    this.#change(() => this.#held.clear());
  }

  #steering(): PlayerCommand {
    const held = this.#held;
    const turn = held.axis('turn-left', 'turn-right');
    const sidling = held.holds('sidestep');
    return {
      name: 'steer',
      forward: held.axis('back', 'forward'),
      sidestep: held.axis('step-left', 'step-right') || (sidling ? turn : 0),
      turn: sidling ? 0 : turn,
      walk: held.holds('walk'),
    };
  }

  #change(apply: () => unknown): void {
    const [steered, charging] = [JSON.stringify(this.#steering()), this.#held.holds('jump')];
    apply();
    const steering = this.#steering();
    if (JSON.stringify(steering) !== steered) this.#send(steering);
    if (this.#held.holds('jump') !== charging) {
      this.#send({ name: charging ? 'release-jump' : 'charge-jump' });
    }
  }
}
