/** A growing little-endian byte buffer. */
export class Writer {
  #buffer = new Uint8Array(64);
  #view = new DataView(this.#buffer.buffer);
  offset = 0;

  /** Valid until the next write, so call `advance` first. */
  get view(): DataView {
    return this.#view;
  }

  /** Appends `size` zero bytes and returns the offset at which they start. */
  advance(size: number): number {
    const start = this.offset;
    this.offset += size;
    if (this.offset > this.#buffer.length) {
      const grown = new Uint8Array(Math.max(this.offset, this.#buffer.length * 2));
      grown.set(this.#buffer);
      this.#buffer = grown;
      this.#view = new DataView(grown.buffer);
    }
    return start;
  }

  u8(value: number): void {
    const at = this.advance(1);
    this.#view.setUint8(at, value);
  }

  u16(value: number): void {
    const at = this.advance(2);
    this.#view.setUint16(at, value, true);
  }

  u32(value: number): void {
    const at = this.advance(4);
    this.#view.setUint32(at, value, true);
  }

  f32(value: number): void {
    const at = this.advance(4);
    this.#view.setFloat32(at, value, true);
  }

  bytes(value: Uint8Array): void {
    const at = this.advance(value.length);
    this.#buffer.set(value, at);
  }

  /** Pads with zeros to the next multiple of four. */
  align(): void {
    this.advance(-this.offset & 3);
  }

  /** A copy of what was written, which owns its buffer. */
  finish(): Uint8Array {
    return this.#buffer.slice(0, this.offset);
  }
}
