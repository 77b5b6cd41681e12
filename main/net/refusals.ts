// The few messages that belong to the handshake: those with which a server turns a login away.

import { encode, Reader, struct, u32 } from '../../shared/codec/index.ts';

const CHARACTER_ERROR = 0xf659;
const ACCOUNT_BANNED = 0xf7c1;
const ACCOUNT_BOOT = 0xf7dc;
const REFUSALS = [CHARACTER_ERROR, ACCOUNT_BANNED, ACCOUNT_BOOT];
const ERROR_CODES = { 'bad-handshake': 0x04, 'server-full': 0x15 };

export function isRefusal(message: Uint8Array): boolean {
  return message.length >= 4 && REFUSALS.includes(new Reader(message).u32());
}

/** ACE says the same when it is shutting down. */
export function blamesHandshake(message: Uint8Array): boolean {
  return refusalFor('bad-handshake').every((byte, index) => message[index] === byte);
}

export function refusalFor(cause: keyof typeof ERROR_CODES): Uint8Array {
  const layout = struct({ opcode: u32, code: u32 });
  return encode(layout, { opcode: CHARACTER_ERROR, code: ERROR_CODES[cause] });
}
