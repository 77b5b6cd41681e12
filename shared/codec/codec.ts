import { EncodeError } from './errors.ts';
import { Reader } from './reader.ts';
import { Writer } from './writer.ts';

/** One declaration of a binary layout: its reader, its writer and, through `Value`, its type. */
export interface Codec<T> {
  read(reader: Reader): T;
  write(writer: Writer, value: T): void;
}

export type Value<C> = C extends { read(reader: Reader): infer T } ? T : never;

/** Reads one value, which must end at the last byte. Throws a `DecodeError` otherwise. */
export function decode<T>(codec: Codec<T>, bytes: Uint8Array): T {
  const reader = new Reader(bytes);
  const value = codec.read(reader);
  if (reader.remaining > 0) reader.fail(`${reader.remaining} bytes are left over`);
  return value;
}

export function encode<T>(codec: Codec<T>, value: NoInfer<T>): Uint8Array {
  const writer = new Writer();
  codec.write(writer, value);
  return writer.finish();
}

/** Presents a stored value as another type. */
export function mapped<Stored, T>(
  codec: Codec<Stored>,
  fromStored: (stored: Stored) => T,
  toStored: (value: T) => Stored,
): Codec<T> {
  return {
    read: (reader) => fromStored(codec.read(reader)),
    write: (writer, value) => codec.write(writer, toStored(value)),
  };
}

/** Follows a value with padding to a multiple of four bytes. */
export function aligned<T>(codec: Codec<T>): Codec<T> {
  return {
    read(reader) {
      const value = codec.read(reader);
      reader.align();
      return value;
    },
    write(writer, value) {
      codec.write(writer, value);
      writer.align();
    },
  };
}

/** A value behind its own byte count, which it must fill. Alignment restarts inside it. */
export function sized<T>(size: Codec<number>, codec: Codec<T>): Codec<T> {
  return {
    read: (reader) => decode(codec, reader.bytes(size.read(reader))),
    write(writer, value) {
      const bytes = encode(codec, value);
      size.write(writer, bytes.length);
      writer.bytes(bytes);
    },
  };
}

/** Far deeper than any real tree, and far short of the call stack. */
export const MAX_NESTING = 400;

/** Lets a layout contain itself, to a depth of `MAX_NESTING`. */
export function recursive<T>(define: (self: Codec<T>) => Codec<T>): Codec<T> {
  const self: Codec<T> = {
    read(reader) {
      if (++reader.depth > MAX_NESTING) reader.fail(`nesting passes ${MAX_NESTING} levels`);
      const value = body.read(reader);
      reader.depth--;
      return value;
    },
    write: (writer, value) => body.write(writer, value),
  };
  const body = define(self);
  return self;
}

export function checkLength(actual: number, expected: number): void {
  if (actual !== expected) throw new EncodeError(`${expected} items are needed, not ${actual}`);
}
