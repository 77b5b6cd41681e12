// Strings. ACE writes Windows-1252 but reads UTF-8, so each direction has its own codec.

import {
  decodeWindows1252,
  encodeWindows1252,
  u16,
  type Codec,
  type Reader,
} from '../../../shared/codec/index.ts';

/** Padding follows from the stated length, wherever the string starts and whatever its bytes. */
const paddingAfter = (length: number) => -(2 + length) & 3;

function readWindows1252(reader: Reader, length: number): string {
  const text = decodeWindows1252(reader.bytes(length));
  reader.advance(Math.min(paddingAfter(length), reader.remaining));
  return text;
}

export const serverText: Codec<string> = {
  read: (reader) => readWindows1252(reader, reader.u16()),
  write(writer, text) {
    const bytes = encodeWindows1252(text);
    u16.write(writer, bytes.length);
    writer.bytes(bytes);
    writer.advance(paddingAfter(bytes.length));
  },
};

/** Reads `length` UTF-16 units as ACE would, or nothing where the result would be garbage. */
function readUtf8(reader: Reader, length: number): string | undefined {
  const ahead = reader.source.subarray(reader.offset);
  let size = 0;
  for (let units = 0; units < length;) {
    const lead = ahead[size];
    // A zero is padding: Windows-1252 bytes that happen to be valid UTF-8 run on into it.
    if (!lead) return undefined;
    size += lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    units += lead < 0xf0 ? 1 : 2;
  }
  const end = size + paddingAfter(length);
  if (end > ahead.length || ahead.subarray(size, end).some((byte) => byte !== 0)) return undefined;
  const bytes = ahead.subarray(0, size);
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  // Each invalid sequence became U+FFFD, which does not encode back to the same bytes.
  const again = new TextEncoder().encode(text);
  if (text.length !== length || again.some((byte, at) => byte !== bytes[at])) return undefined;
  reader.advance(end);
  return text;
}

/**
 * UTF-8 behind a count of UTF-16 units, which is what ACE's reader wants. The retail client sends
 * Windows-1252, so that is the reading when the bytes make no sense as UTF-8.
 */
export const clientText: Codec<string> = {
  read(reader) {
    const length = reader.u16();
    return readUtf8(reader, length) ?? readWindows1252(reader, length);
  },
  write(writer, text) {
    u16.write(writer, text.length);
    // A zero or half a surrogate pair becomes U+FFFD, which keeps the count true.
    writer.bytes(new TextEncoder().encode(text.replaceAll('\0', '\ufffd')));
    writer.advance(paddingAfter(text.length));
  },
};
