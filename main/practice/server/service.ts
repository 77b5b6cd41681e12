// How one side of the game takes part in a player's visit.

import type {
  ClientFields,
  ClientMessage,
  ServerFields,
  ServerMessage,
} from '../../protocol/index.ts';

export type Handlers = {
  readonly [Name in ClientMessage['name']]?: (fields: ClientFields<Name>) => void;
};

export interface Service {
  /** Every service that names a message is given it. */
  readonly handlers?: Handlers;
  /** By the word after the `@`, in lower case. Each is given the rest of the line. */
  readonly commands?: Readonly<Record<string, (rest: string) => void>>;
  /** Adds its part to the first message of the visit. Nothing can be sent yet. */
  describe?(description: ServerFields<'PlayerDescription'>): ServerFields<'PlayerDescription'>;
  /** The player has been sent their own create, and nothing yet of the world. */
  enter?(): void;
  /** The player has been sent this. */
  overhear?(message: ServerMessage): void;
  /** They have logged out or lost their connection, and can be sent nothing more. */
  leave?(): void;
}
