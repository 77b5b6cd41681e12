import { DecodeError } from './errors.ts';

/** A bounds-checked, little-endian cursor over bytes that it never copies. */
export class Reader {
  readonly source: Uint8Array;
  readonly view: DataView;
  offset = 0;
  /** How many recursive layouts enclose the cursor. */
  depth = 0;

  constructor(source: Uint8Array) {
    this.source = source;
    this.view = new DataView(source.buffer, source.byteOffset, source.byteLength);
  }

  get remaining(): number {
    return this.source.length - this.offset;
  }

  fail(problem: string): never {
    throw new DecodeError(problem, this.offset);
  }

  /** Steps over `size` bytes and returns the offset at which they start. */
  advance(size: number): number {
    if (!(size >= 0 && size <= this.remaining)) {
      this.fail(`${size} bytes are needed but ${this.remaining} remain`);
    }
    const start = this.offset;
    this.offset += size;
    return start;
  }

  u8(): number {
    return this.view.getUint8(this.advance(1));
  }

  u16(): number {
    return this.view.getUint16(this.advance(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.advance(4), true);
  }

  f32(): number {
    return this.view.getFloat32(this.advance(4), true);
  }

  /** A view of the next `size` bytes. */
  bytes(size: number): Uint8Array {
    const start = this.advance(size);
    return new Uint8Array(this.source.buffer, this.source.byteOffset + start, size);
  }

  /** Steps to the next multiple of four. Padding that is missing at the very end is excused. */
  align(): void {
    this.offset = Math.min(this.source.length, this.offset + (-this.offset & 3));
  }
}
