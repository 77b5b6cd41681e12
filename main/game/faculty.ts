// The parts that a stay in the world is made of, and what each is given to work with.

import type { ChatLine } from '../../shared/ipc/chat.ts';
import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import type { Warning } from '../../shared/ipc/views/social.ts';
import type { ClientMessage, ServerMessage } from '../protocol/index.ts';
import type { World } from '../world/world.ts';
import type { AssetArrival, Outlets } from './outlets.ts';

/** A slash command. */
export interface Verb {
  /** In lower case. The first is the one that /help shows. */
  readonly names: readonly [string, ...string[]];
  /** What follows it, such as `NAME, TEXT`. */
  readonly takes?: string;
  readonly does: string;
  readonly warning?: Warning;
  run(rest: string): void;
}

/** Each is offered every message, command and asset, and takes what is its own. */
export interface Faculty {
  readonly verbs?: readonly Verb[];
  /** A script's next line waits while this holds. */
  readonly busy?: boolean;
  /** Says whether it acted on the message. The world has had it already. */
  receive?(message: ServerMessage): boolean;
  command?(command: PlayerCommand): void;
  takeAsset?(arrival: AssetArrival): void;
  /** After each tick of the world. */
  tick?(timeMs: number): void;
}

/** One side of the game, such as its items or its fighting. */
export interface Domain<Views> {
  readonly faculties: readonly Faculty[];
  /** Read after every event, so a large view is kept in a `Cached`. */
  readonly views: Views;
}

export interface Context extends Outlets {
  readonly world: World;
  /** Sends it, and holds a script's next line until the server has had its say. */
  ask(message: ClientMessage): void;
  /** Holds a script's next line until the server has had its say about all that was sent. */
  catchUp(): void;
  readonly say: (line: ChatLine) => void;
  /** For a command that can't be carried out. A script sees it as an `error`. */
  readonly complain: (message: string) => void;
}
