import { readFileSync } from 'node:fs';
import {
  decodeClientMessage,
  decodeServerMessage,
  encodeClientMessage,
  encodeServerMessage,
} from '../../main/protocol/index.ts';

export const aceMessages = () =>
  JSON.parse(readFileSync(new URL('../fixtures/ace-messages.json', import.meta.url), 'utf8'));

function direction(decode, encode) {
  return {
    decode,
    write: (message, { guid = 0, sequence = 1 } = {}) =>
      encode(message, { guid, nextSequence: () => sequence }),
    /** Decodes bytes that must be a whole message, and encodes the result again. */
    read(bytes: Uint8Array) {
      const decoded = decode(bytes);
      if (decoded.kind !== 'message') throw new Error(`not decoded: ${JSON.stringify(decoded)}`);
      return { ...decoded, ...decoded.message, again: this.write(decoded.message, decoded) };
    },
  };
}

export const s2c = direction(decodeServerMessage, encodeServerMessage);
export const c2s = direction(decodeClientMessage, encodeClientMessage);

/** A position as the reference files spell it. */
export function flatPosition({ cell, origin: [x, y, z], rotation: [qx, qy, qz, qw] }) {
  return { cell, x, y, z, qw, qx, qy, qz };
}

/** Absent and null mean the same in the reference files, and so do the two zeros. */
export const tidy = (value) =>
  JSON.parse(JSON.stringify(value, (_, field) => (field === null ? undefined : field)));

export const counters = (sequences) =>
  Object.fromEntries(Object.entries(sequences).map(([name, value]) => [`${name}Seq`, value]));

export const MOVEMENT_TYPES = {
  state: 0,
  moveToObject: 6,
  moveToPosition: 7,
  turnToObject: 8,
  turnToHeading: 9,
};
