import type { Scene } from '@babylonjs/core/scene.js';
import { GpuTexture, type TexelFormat } from './gpu-texture.ts';

/** Texels in a row. Every WebGL 2 driver takes this width. */
export const TABLE_WIDTH = 2048;
const FIRST_ROWS = 16;
const MAX_ROWS = 8192;

type Numbers = Float32Array | Uint32Array | Uint8Array;

/** A list of texels, four numbers each, that shaders read by index. It grows as it is filled. */
export class Table<Data extends Numbers> {
  /** Replaced when the table grows. */
  data: Data;
  readonly #scene: Scene;
  readonly #format: TexelFormat;
  readonly #allocate: (length: number) => Data;
  readonly #changedRows = new Set<number>();
  #texture: GpuTexture;
  #outgrown = false;

  constructor(scene: Scene, format: TexelFormat, allocate: (length: number) => Data) {
    this.#scene = scene;
    this.#format = format;
    this.#allocate = allocate;
    this.data = allocate(FIRST_ROWS * TABLE_WIDTH * 4);
    this.#texture = this.#create();
  }

  get texture(): GpuTexture {
    return this.#texture;
  }

  /** Makes room for this many texels in all, or throws. */
  reserve(texels: number): void {
    if (texels * 4 <= this.data.length) return;
    const rows = 2 ** Math.ceil(Math.log2(texels / TABLE_WIDTH));
    if (rows > MAX_ROWS) throw new Error(`a table of ${this.#format} can't hold ${texels} texels`);
    const larger = this.#allocate(rows * TABLE_WIDTH * 4);
    larger.set(this.data);
    if (!this.#outgrown) this.touch(0, this.data.length / 4);
    this.data = larger;
    this.#outgrown = true;
  }

  /** Notes texels for the next upload. */
  touch(first: number, count: number): void {
    const end = (first + count) / TABLE_WIDTH;
    for (let row = Math.floor(first / TABLE_WIDTH); row < end; row++) this.#changedRows.add(row);
  }

  upload(): void {
    if (this.#outgrown) {
      this.#texture.dispose();
      this.#texture = this.#create();
      this.#outgrown = false;
    }
    const changed = this.#changedRows;
    for (const first of changed) {
      if (changed.has(first - 1)) continue;
      let count = 1;
      while (changed.has(first + count)) count++;
      this.#texture.writeRows(this.data, first, count);
    }
    changed.clear();
  }

  #create(): GpuTexture {
    const height = this.data.length / (TABLE_WIDTH * 4);
    return new GpuTexture(this.#scene, { format: this.#format, width: TABLE_WIDTH, height });
  }
}
