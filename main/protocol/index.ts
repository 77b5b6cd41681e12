// Whole messages to and from bytes. Game events and actions appear under their own names.

import {
  Dispatcher,
  type Decoded,
  type Encoded,
  type Envelope,
  type MessageOf,
} from './dispatch.ts';
import { GAME_ACTION, GAME_EVENT } from './layout.ts';
import { CLIENT_LAYOUTS, SERVER_LAYOUTS } from './tables.ts';

export * from './constants/chat.ts';
export * from './constants/motion.ts';
export * from './constants/objects.ts';
export * from './constants/refusals.ts';
export type { Decoded, Encoded } from './dispatch.ts';
export { DAT_FILE } from './messages/dat-check.ts';
export type * from './parts/description.ts';
export type * from './parts/motion.ts';

export type ServerMessage = MessageOf<typeof SERVER_LAYOUTS>;
export type ClientMessage = MessageOf<typeof CLIENT_LAYOUTS>;

export type ServerFields<Name extends ServerMessage['name']> = Extract<
  ServerMessage,
  { name: Name }
>['fields'];
export type ClientFields<Name extends ClientMessage['name']> = Extract<
  ClientMessage,
  { name: Name }
>['fields'];

/** `guid` is the player's, or 0 before they enter the world. */
export type ServerEnvelope = Required<Envelope>;
export type ClientEnvelope = Omit<Envelope, 'guid'>;

const fromServer = new Dispatcher(SERVER_LAYOUTS, GAME_EVENT);
const fromClient = new Dispatcher(CLIENT_LAYOUTS, GAME_ACTION);

export function decodeServerMessage(bytes: Uint8Array): Decoded<ServerMessage> {
  return fromServer.decode(bytes);
}

export function decodeClientMessage(bytes: Uint8Array): Decoded<ClientMessage> {
  return fromClient.decode(bytes);
}

/** Throws an `EncodeError` that names the field if a value does not fit its layout. */
export function encodeServerMessage(message: ServerMessage, envelope: ServerEnvelope): Encoded {
  return fromServer.encode(message, envelope);
}

/** Throws an `EncodeError` that names the field if a value does not fit its layout. */
export function encodeClientMessage(message: ClientMessage, envelope: ClientEnvelope): Encoded {
  return fromClient.encode(message, envelope);
}
