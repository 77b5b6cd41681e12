import { mapped, type Codec } from './codec.ts';
import { EncodeError } from './errors.ts';

function checkRange(value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new EncodeError(`${value} is not a whole number from ${min} to ${max}`);
  }
}

function integer(
  min: number,
  max: number,
  { read, write }: Pick<Codec<number>, 'read' | 'write'>,
): Codec<number> {
  return {
    read,
    write(writer, value) {
      checkRange(value, min, max);
      write(writer, value);
    },
  };
}

export const u8 = integer(0, 0xff, { read: (r) => r.u8(), write: (w, v) => w.u8(v) });
export const u16 = integer(0, 0xffff, { read: (r) => r.u16(), write: (w, v) => w.u16(v) });
export const u32 = integer(0, 0xffffffff, { read: (r) => r.u32(), write: (w, v) => w.u32(v) });
export const i16 = integer(-0x8000, 0x7fff, {
  read: (r) => (r.u16() << 16) >> 16,
  write: (w, v) => w.u16(v),
});
export const i32 = integer(-0x80000000, 0x7fffffff, {
  read: (r) => r.u32() | 0,
  write: (w, v) => w.u32(v),
});

export const f32: Codec<number> = { read: (r) => r.f32(), write: (w, v) => w.f32(v) };

export const f64: Codec<number> = {
  read: (reader) => reader.view.getFloat64(reader.advance(8), true),
  write(writer, value) {
    const at = writer.advance(8);
    writer.view.setFloat64(at, value, true);
  },
};

/** All 64 bits, for cookies and flag words. */
export const u64: Codec<bigint> = {
  read: (reader) => reader.view.getBigUint64(reader.advance(8), true),
  write(writer, value) {
    const at = writer.advance(8);
    writer.view.setBigUint64(at, value, true);
  },
};

/** A signed 64-bit amount as a plain number, exact up to 2^53. */
export const i64: Codec<number> = mapped(
  u64,
  (stored) => Number(BigInt.asIntN(64, stored)),
  (value) => BigInt.asUintN(64, BigInt(value)),
);

export const bool8 = mapped(u8, Boolean, Number);
export const bool32 = mapped(u32, Boolean, Number);

/**
 * An id of a known type, stored as its distance from the type's base: one word, or, with bit 15
 * set, a high word and then a low one. With a base of 0 this is the wire's packed dword.
 */
export function packedId(base: number): Codec<number> {
  return {
    read(reader) {
      const first = reader.u16();
      return base + (first & 0x8000 ? (first & 0x7fff) * 0x10000 + reader.u16() : first);
    },
    write(writer, id) {
      checkRange(id, base, base + 0x7fffffff);
      const distance = id - base;
      if (distance > 0x7fff) writer.u16((distance >>> 16) | 0x8000);
      writer.u16(distance & 0xffff);
    },
  };
}
