import { checkLength, type Codec } from './codec.ts';
import { within } from './errors.ts';
import type { Reader } from './reader.ts';
import type { Writer } from './writer.ts';

function readItems<T>(reader: Reader, item: Codec<T>, count: number): T[] {
  // A count alone never decides an allocation: it must be backed by at least a byte an item.
  if (!(count >= 0 && count <= reader.remaining)) {
    reader.fail(`a count of ${count} cannot fit in the ${reader.remaining} bytes that remain`);
  }
  const items: T[] = [];
  try {
    while (items.length < count) items.push(item.read(reader));
  } catch (error) {
    throw within(String(items.length), error);
  }
  return items;
}

function writeItems<T>(writer: Writer, item: Codec<T>, items: readonly T[]): void {
  items.forEach((value, index) => {
    try {
      item.write(writer, value);
    } catch (error) {
      throw within(String(index), error);
    }
  });
}

/** Exactly `count` items. */
export function array<T>(item: Codec<T>, count: number): Codec<readonly T[]> {
  return {
    read: (reader) => readItems(reader, item, count),
    write(writer, items) {
      checkLength(items.length, count);
      writeItems(writer, item, items);
    },
  };
}

/** A count, then that many items. */
export function list<T>(count: Codec<number>, item: Codec<T>): Codec<readonly T[]> {
  return {
    read: (reader) => readItems(reader, item, count.read(reader)),
    write(writer, items) {
      count.write(writer, items.length);
      writeItems(writer, item, items);
    },
  };
}

/** Exactly `size` bytes, viewed in place. */
export function bytes(size: number): Codec<Uint8Array> {
  return {
    read: (reader) => reader.bytes(size),
    write(writer, value) {
      checkLength(value.length, size);
      writer.bytes(value);
    },
  };
}

/** A byte count, then that many bytes, viewed in place. */
export function blob(size: Codec<number>): Codec<Uint8Array> {
  return {
    read: (reader) => reader.bytes(size.read(reader)),
    write(writer, value) {
      size.write(writer, value.length);
      writer.bytes(value);
    },
  };
}

/** Every byte that remains. */
export const rest: Codec<Uint8Array> = {
  read: (reader) => reader.bytes(reader.remaining),
  write: (writer, value) => writer.bytes(value),
};

interface TypedArrayClass<A> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer): A;
}

/** Bulk numbers go straight into a typed array. Every platform we run on is little-endian. */
function bulk<A extends ArrayBufferView & { length: number }>(type: TypedArrayClass<A>) {
  return (count: number): Codec<A> => ({
    read: (reader) => new type(reader.bytes(count * type.BYTES_PER_ELEMENT).slice().buffer),
    write(writer, value) {
      checkLength(value.length, count);
      writer.bytes(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    },
  });
}

export const u16Array = bulk<Uint16Array>(Uint16Array);
export const u32Array = bulk<Uint32Array>(Uint32Array);
export const f32Array = bulk<Float32Array>(Float32Array);
