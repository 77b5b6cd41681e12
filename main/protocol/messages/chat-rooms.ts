// Turbine chat: the general, trade, allegiance and other rooms. Its text is UTF-16.

import {
  EncodeError,
  encode,
  i32,
  struct,
  u32,
  type Codec,
  type Reader,
  type Writer,
} from '../../../shared/codec/index.ts';
import { empty, event, message, QUEUE } from '../layout.ts';
import { tag } from '../parts/values.ts';

const LONG = 0x80;
const MAX_LENGTH = 0x7fff;
const SPEAKER_BYTES = 16;
const SEND_BY_ID = 2;
const ROUTE = 0x000b00b5;

function readLength(reader: Reader): number {
  const first = reader.u8();
  return first & LONG ? ((first & ~LONG) << 8) | reader.u8() : first;
}

function readUnits(reader: Reader, length: number): string {
  return new TextDecoder('utf-16le', { ignoreBOM: true }).decode(reader.bytes(length * 2));
}

function writeText(writer: Writer, text: string): void {
  if (text.length > MAX_LENGTH) throw new EncodeError(`text passes ${MAX_LENGTH} characters`);
  if (text.length >= LONG) writer.u8(LONG | (text.length >> 8));
  writer.u8(text.length & 0xff);
  for (let at = 0; at < text.length; at++) writer.u16(text.charCodeAt(at));
}

const wideText: Codec<string> = {
  read: (reader) => readUnits(reader, readLength(reader)),
  write: writeText,
};

/** ACE sends only the low byte of a line's length, so the rest comes from the message's size. */
const relayedText: Codec<string> = {
  read(reader) {
    const stated = readLength(reader);
    const length = (reader.remaining - SPEAKER_BYTES) / 2;
    if (length % 256 !== stated % 256 || length > MAX_LENGTH) {
      reader.fail(`a line of ${stated} characters does not fill its message`);
    }
    return readUnits(reader, length);
  },
  write: writeText,
};

const speaker = empty
  .filler(u32, SPEAKER_BYTES - 4)
  .and({ sender: u32 })
  .filler(u32, 0)
  .and({ roomType: u32 });

/** The receipt for a line repeats the `context` that its sender chose. */
const call = struct({ context: u32 }).filler(u32, SEND_BY_ID).filler(u32, SEND_BY_ID);

/** Runs to the end of the message, behind a size that neither side reads. */
function measured<T>(overstatedBytes: number, codec: Codec<T>): Codec<T> {
  return {
    read(reader) {
      reader.u32();
      return codec.read(reader);
    },
    write(writer, value) {
      const bytes = encode(codec, value);
      writer.u32(bytes.length + overstatedBytes);
      writer.bytes(bytes);
    },
  };
}

/** `method` is 1 to find the room by its type, or 2 by its id. */
function header<Kind extends string>(kinds: Readonly<Record<Kind, number>>) {
  return struct({ kind: tag(u32, kinds), method: u32 })
    .filler(u32, 1)
    .filler(u32, ROUTE)
    .filler(u32, 1)
    .filler(u32, ROUTE)
    .filler(u32, 0);
}

/** Both of ACE's sizes are eight too large. */
const ACE_EXCESS_BYTES = 8;

const fromServer = header({ line: 1, receipt: 5 }).variants('kind', {
  line: {
    line: measured(
      ACE_EXCESS_BYTES,
      struct({ room: u32, senderName: wideText, text: relayedText }).include(speaker),
    ),
  },
  receipt: { receipt: measured(ACE_EXCESS_BYTES, call.and({ result: i32 })) },
});

const fromClient = header({ line: 3 }).and({
  line: measured(0, call.and({ room: u32, text: wideText }).include(speaker)),
});

export const server = {
  TurbineChat: message(0xf7de, QUEUE.login, measured(ACE_EXCESS_BYTES, fromServer)),
  /** The id of each room, or 0 where the player has none. */
  SetTurbineChatChannels: event(
    0x0295,
    struct({
      allegiance: u32,
      general: u32,
      trade: u32,
      lookingForGroup: u32,
      roleplay: u32,
      olthoi: u32,
      society: u32,
      celestialHand: u32,
      eldrytchWeb: u32,
      radiantBlood: u32,
    }),
  ),
};

export const client = {
  TurbineChat: message(0xf7de, QUEUE.login, measured(0, fromClient)),
};
