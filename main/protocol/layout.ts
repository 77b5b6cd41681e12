// The entries of the message tables: how a message is addressed, and the layout of its body.

import { struct, type Codec } from '../../shared/codec/index.ts';

/** The opcodes that wrap a numbered message with a type of its own. */
export const GAME_EVENT = 0xf7b0;
export const GAME_ACTION = 0xf7b1;

/** Order is kept within a queue, but not between queues. */
export const QUEUE = {
  control: 2,
  action: 3,
  login: 4,
  database: 5,
  secureAction: 7,
  ui: 9,
  world: 10,
} as const;

export interface Layout<T> {
  readonly opcode: number;
  /** Only game events and game actions have one. */
  readonly type?: number;
  readonly queue: number;
  readonly body: Codec<T>;
}

export const empty = struct({});

export function message<T>(opcode: number, queue: number, body: Codec<T>): Layout<T> {
  return { opcode, queue, body };
}

export function event<T>(type: number, body: Codec<T>): Layout<T> {
  return { opcode: GAME_EVENT, type, queue: QUEUE.ui, body };
}

export function action<T>(type: number, body: Codec<T>): Layout<T> {
  return { opcode: GAME_ACTION, type, queue: QUEUE.action, body };
}
