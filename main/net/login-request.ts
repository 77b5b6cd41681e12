// The LoginRequest section. ACE reads its text as UTF-8, and takes each length, and the padding
// that follows from it, as a count of UTF-16 units. For plain ASCII that is retail's layout.

import {
  DecodeError,
  encode,
  Reader,
  sized,
  struct,
  u32,
  type Codec,
} from '../../shared/codec/index.ts';
import { UserError } from '../../shared/errors.ts';

export const CLIENT_VERSION = '1802';
const AUTH_BY_PASSWORD = 2;
/** Past this, retail and ACE disagree on the size of a password's length. */
const MAX_CREDENTIAL_LENGTH = 127;

export interface Credentials {
  readonly account: string;
  readonly password: string;
}

export interface LoginRequest extends Credentials {
  readonly version: string;
  readonly authType: number;
  readonly timestamp: number;
}

function readUnits(reader: Reader, units: number): string {
  const start = reader.offset;
  for (let read = 0; read < units;) {
    const lead = reader.u8();
    let following = 0;
    // A retail client sends Windows-1252, where a high byte stands alone.
    while (lead >= 0xc0 && ((reader.source[reader.offset] ?? 0) & 0xc0) === 0x80) {
      reader.u8();
      following++;
    }
    read += following === 3 ? 2 : 1;
  }
  return new TextDecoder().decode(reader.source.subarray(start, reader.offset));
}

const paddingAfter = (units: number) => -(2 + units) & 3;

const name: Codec<string> = {
  read(reader) {
    const units = reader.u16();
    const text = readUnits(reader, units);
    reader.advance(paddingAfter(units));
    return text;
  },
  write(writer, text) {
    writer.u16(text.length);
    writer.bytes(new TextEncoder().encode(text));
    writer.advance(paddingAfter(text.length));
  },
};

/** A count that includes the length byte, the length byte, then the text, with no padding. */
const secret: Codec<string> = {
  read(reader) {
    const count = reader.u32();
    if (count === 0) return '';
    reader.u8();
    return readUnits(reader, count - 1);
  },
  write(writer, text) {
    writer.u32(text === '' ? 0 : text.length + 1);
    if (text === '') return;
    writer.u8(text.length);
    writer.bytes(new TextEncoder().encode(text));
  },
};

const proof = struct({ authType: u32 })
  .filler(u32, 0)
  .and({ timestamp: u32, account: name })
  .filler(name, '')
  .and({ password: secret });

const layout = struct({ version: name, proof: sized(u32, proof) });

export function encodeLoginRequest({ version, ...rest }: LoginRequest): Uint8Array {
  return encode(layout, { version, proof: rest });
}

/** Undefined when malformed. Like ACE, it ignores the stated size: other clients get it wrong. */
export function decodeLoginRequest(section: Uint8Array): LoginRequest | undefined {
  const reader = new Reader(section);
  try {
    const version = name.read(reader);
    reader.u32();
    return { version, ...proof.read(reader) };
  } catch (error) {
    if (error instanceof DecodeError) return undefined;
    throw error;
  }
}

export function passwordLogin({ account, password }: Credentials, timestamp: number): LoginRequest {
  for (const [what, text] of Object.entries({ 'account name': account, password })) {
    if (text.length > MAX_CREDENTIAL_LENGTH) {
      throw new UserError(`The ${what} is longer than ${MAX_CREDENTIAL_LENGTH} characters.`);
    }
  }
  return { version: CLIENT_VERSION, authType: AUTH_BY_PASSWORD, timestamp, account, password };
}
