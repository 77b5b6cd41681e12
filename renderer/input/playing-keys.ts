// The keys that become commands for the character, whatever panels are open.

import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import { SHORTCUT_ACTIONS, type Action } from './actions.ts';
import { HeldKeys } from './held-keys.ts';
import type { Keyboard } from './keyboard.ts';

const MOVEMENTS = [
  ...(['forward', 'back', 'turn-left', 'turn-right', 'step-left', 'step-right'] as const),
  ...(['walk', 'sidestep', 'jump'] as const),
];
const GESTURES = [
  ...(['stand', 'sit', 'crouch', 'sleep'] as const),
  ...(['cry', 'laugh', 'wave', 'cheer', 'point'] as const),
];

type Movement = (typeof MOVEMENTS)[number];

const COMMANDS: readonly (readonly [Action, PlayerCommand])[] = [
  ['stop', { name: 'stop' }],
  ['autorun', { name: 'toggle-autorun' }],
  ['use', { name: 'use' }],
  ['examine', { name: 'examine' }],
  ['pick-up', { name: 'pick-up' }],
  ['make-shortcut', { name: 'set-shortcut' }],
  ...SHORTCUT_ACTIONS.map((action, slot) => [action, { name: 'use-shortcut', slot }] as const),
  ['reselect', { name: 'reselect' }],
  ['log-out', { name: 'log-out' }],
  ...GESTURES.map((gesture) => [gesture, { name: 'gesture', gesture }] as const),
  ...(['monster', 'player', 'item', 'any'] as const).flatMap((kind) =>
    (['nearest', 'previous', 'next'] as const).map(
      (step) => [`${kind}-${step}`, { name: 'select-by', kind, step }] as const,
    ),
  ),
];

export class PlayingKeys {
  readonly #send: (command: PlayerCommand) => void;
  readonly #held = new HeldKeys<Movement>();

  constructor(send: (command: PlayerCommand) => void) {
    this.#send = send;
  }

  /** Returns the ways to stop answering. */
  answer(keyboard: Keyboard): (() => void)[] {
    return [
      ...MOVEMENTS.map((movement) =>
        keyboard.on(movement, {
          press: (code) => this.hold(code, movement),
          release: (code) => this.hold(code, undefined),
        }),
      ),
      ...COMMANDS.map(([action, command]) =>
        keyboard.on(action, { press: () => this.#send(command) }),
      ),
    ];
  }

  /** What a key, or a mouse button, is now held for. */
  hold(code: string, movement: Movement | undefined): void {
    const [steered, charging] = [JSON.stringify(this.#steering()), this.#held.holds('jump')];
    if (movement) this.#held.set(code, movement);
    else this.#held.delete(code);
    const steering = this.#steering();
    if (JSON.stringify(steering) !== steered) this.#send(steering);
    if (this.#held.holds('jump') !== charging) {
      this.#send({ name: charging ? 'release-jump' : 'charge-jump' });
    }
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
}
