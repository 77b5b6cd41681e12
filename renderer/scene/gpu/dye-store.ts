import type { Scene } from '@babylonjs/core/scene.js';
import { PALETTE_SIZE } from '../../../shared/assets/sheet.ts';
import type { Holder } from '../resources/holder.ts';
import { Slots } from './slots.ts';
import { Table } from './table.ts';

/** The palettes that sheets of indices are looked up in: a row of one table for each dye. */
export class DyeStore {
  readonly table: Table<Uint8Array>;
  readonly #rows = new Slots();

  constructor(scene: Scene) {
    this.table = new Table(scene, 'colours', (length) => new Uint8Array(length));
  }

  get dyes(): number {
    return this.#rows.taken;
  }

  /** Gives the row that the colours have while the holder lives. */
  add(holder: Holder, colours: Uint32Array): number {
    holder.assertHeld();
    this.table.reserve(Math.max(this.#rows.end, this.#rows.taken + 1) * PALETTE_SIZE);
    const row = this.#rows.take();
    holder.own(() => ({ dispose: () => this.#rows.give(row) }));
    new Uint32Array(this.table.data.buffer, row * PALETTE_SIZE * 4, PALETTE_SIZE)
      .fill(0)
      .set(colours.subarray(0, PALETTE_SIZE));
    this.table.touch(row * PALETTE_SIZE, PALETTE_SIZE);
    return row;
  }
}
