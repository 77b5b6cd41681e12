// The keys of a replay: its transport, and the free camera's flight.

import type { Command } from '../../shared/ipc/commands.ts';
import { REPLAY_SPEED, type ReplayState } from '../../shared/ipc/diagnostics.ts';
import { HeldKeys, type KeyHandler, type KeyStroke } from './held-keys.ts';

const SPEEDS = [REPLAY_SPEED.least, 0.25, 0.5, 1, 2, 4, 8, 16, REPLAY_SPEED.most];
const SKIP_MS = 10_000;
const FAST_FLIGHT = 5;

type Flight = 'forward' | 'back' | 'left' | 'right' | 'down' | 'up' | 'fast';

const FLIGHT_KEYS: ReadonlyMap<string, Flight> = new Map([
  ['KeyW', 'forward'],
  ['KeyS', 'back'],
  ['KeyX', 'back'],
  ['KeyA', 'left'],
  ['KeyD', 'right'],
  ['KeyQ', 'down'],
  ['KeyE', 'up'],
  ['ShiftLeft', 'fast'],
  ['ShiftRight', 'fast'],
]);

export function slower(speed: number): Command {
  return { name: 'set-replay-speed', speed: SPEEDS.findLast((each) => each < speed) ?? speed };
}

export function faster(speed: number): Command {
  return { name: 'set-replay-speed', speed: SPEEDS.find((each) => each > speed) ?? speed };
}

function commandFor(code: string, replay: ReplayState): Command | undefined {
  const { paused, atMs, lengthMs, speed } = replay;
  switch (code) {
    case 'Space':
      return { name: 'pause-replay', paused: !paused };
    case 'ArrowLeft':
      return { name: 'seek-replay', toMs: Math.max(0, atMs - SKIP_MS) };
    case 'ArrowRight':
      return { name: 'seek-replay', toMs: Math.min(lengthMs, atMs + SKIP_MS) };
    case 'Minus':
      return slower(speed);
    case 'Equal':
      return faster(speed);
    default:
      return undefined;
  }
}

export interface ReplayTargets {
  readonly replay: () => ReplayState | null;
  readonly send: (command: Command) => void;
  readonly toggleFreeCamera: () => void;
}

export class ReplayKeys implements KeyHandler {
  readonly #targets: ReplayTargets;
  readonly #held = new HeldKeys<Flight>();

  constructor(targets: ReplayTargets) {
    this.#targets = targets;
  }

  press({ code, repeat }: KeyStroke): boolean {
    const { replay, send, toggleFreeCamera } = this.#targets;
    const flight = FLIGHT_KEYS.get(code);
    const state = replay();
    const command = state ? commandFor(code, state) : undefined;
    if (!flight && !command && code !== 'KeyF') return false;
    if (flight) this.#held.set(code, flight);
    else if (repeat) return true;
    else if (command) send(command);
    else toggleFreeCamera();
    return true;
  }

  release(code: string): void {
    this.#held.delete(code);
  }

  releaseAll(): void {
    this.#held.clear();
  }

  /** How the keys that are down move the free camera, as multiples of its usual speed. */
  flight(): [forward: number, right: number, up: number] {
    const held = this.#held;
    const speed = held.holds('fast') ? FAST_FLIGHT : 1;
    return [
      held.axis('back', 'forward') * speed,
      held.axis('left', 'right') * speed,
      held.axis('down', 'up') * speed,
    ];
  }
}
