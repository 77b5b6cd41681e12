// The loaded landblocks, and how their cells join.

import type { LandblockCollision } from '../../../shared/assets/collision.ts';
import { columnOf, landblockAt, landblockOf, rowOf } from '../../../shared/space/position.ts';
import { Block, type Fixture } from './block.ts';
import { isOver, type Cell, type Room } from './cell.ts';

export class Atlas {
  /** An `absent` landblock will never load, so its edge is a wall. */
  readonly #blocks = new Map<number, Block | 'absent'>();

  /** If given, any other that is not here is absent too. */
  expected: ReadonlySet<number> | undefined;

  get size(): number {
    return this.#blocks.size;
  }

  set(landblock: number, contents: LandblockCollision | 'absent' | undefined): void {
    if (contents === undefined) this.#blocks.delete(landblock);
    else this.#blocks.set(landblock, contents === 'absent' ? contents : new Block(contents));
    for (const block of this.#around(landblock)) block.forget();
  }

  block(landblock: number): Block | 'absent' | 'unloaded' {
    return (
      this.#blocks.get(landblock) ??
      (this.expected?.has(landblock) === false ? 'absent' : 'unloaded')
    );
  }

  cell(id: number): Cell | 'absent' | 'unloaded' {
    const block = this.block(landblockOf(id));
    return typeof block === 'string' ? block : (block.cell(id & 0xffff) ?? 'absent');
  }

  /** By the low half of its id. */
  room(landblock: number, low: number): Room | undefined {
    const block = this.block(landblock);
    return typeof block === 'string' ? undefined : block.room(low);
  }

  /** Those of a landblock and of its loaded neighbours, since some overhang a seam. */
  fixturesAround(landblock: number): Fixture[] {
    return this.#around(landblock).flatMap(({ fixtures }) => fixtures);
  }

  doorwaysOf(cell: Cell): readonly Room[] {
    return (cell.doorways ??= this.#findDoorways(cell));
  }

  #findDoorways(cell: Cell): Room[] {
    const roomsOf = (landblock: number, lows: readonly number[]) =>
      lows.flatMap((low) => this.room(landblock, low) ?? []);
    if (cell.kind === 'room') return roomsOf(cell.landblock, cell.neighbours);
    return this.fixturesAround(cell.landblock).flatMap(({ solid, obstacle }) => {
      const { landblock, bounds } = obstacle;
      const near = solid.entrances && isOver(cell, landblock, bounds.centre, bounds.radiusM);
      return near ? roomsOf(landblock, solid.entrances) : [];
    });
  }

  #around(landblock: number): Block[] {
    return [0, -1, 1].flatMap((east) =>
      [0, -1, 1].flatMap((north) => {
        const other = landblockAt(columnOf(landblock) + east, rowOf(landblock) + north);
        const block = other === undefined ? 'absent' : this.block(other);
        return typeof block === 'string' ? [] : block;
      }),
    );
  }
}
