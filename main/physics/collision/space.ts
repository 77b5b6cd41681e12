import type { LandblockCollision } from '../../../shared/assets/collision.ts';
import { GuidMap } from '../../../shared/guid-map.ts';
import {
  CELL_SIZE_M,
  LANDBLOCK_SIZE_M,
  landblockOf,
  type Position,
} from '../../../shared/space/position.ts';
import { askParts } from './ask-obstacle.ts';
import { Atlas } from './atlas.ts';
import type { Collider } from './body.ts';
import { eastOf, northOf, type Cell, type LandCell } from './cell.ts';
import { Obstacle } from './obstacle.ts';
import { overlapOf } from './overlap.ts';
import { wedgesDoors } from './passage.ts';
import { OVERLAP } from './probe.ts';
import { Trial } from './trial.ts';

interface Entry {
  readonly collider: Collider;
  readonly obstacle: Obstacle;
  position: Position;
  cells: readonly Cell[];
}

const NO_CELLS: readonly number[] = [];

/** All that there is to collide with: loaded landblocks, and the objects entered in their cells. */
export class Space {
  /** For the functions of this folder. */
  readonly atlas = new Atlas();
  readonly #entries = new GuidMap<Entry>();

  get counts(): { readonly landblocks: number; readonly objects: number } {
    return { landblocks: this.atlas.size, objects: this.#entries.size };
  }

  /** Whether a cell's geometry is here. */
  holds(cell: number): boolean {
    return typeof this.atlas.cell(cell) !== 'string';
  }

  /** Whether a cell is in a landblock that is all water, where only missiles move. */
  isOpenSea(id: number): boolean {
    const cell = this.atlas.cell(id);
    return typeof cell !== 'string' && cell.kind === 'land' && cell.openSea;
  }

  addLandblock(collision: LandblockCollision): void {
    this.#setLandblock(collision.landblock, collision);
  }

  /** For one that can't be loaded. Its edge is then a wall, and nothing waits for it. */
  addAbsentLandblock(landblock: number): void {
    this.#setLandblock(landblock, 'absent');
  }

  /** Nothing waits for any other landblock, so a body at the edge of these can still be moved. */
  expectOnly(landblocks: ReadonlySet<number>): void {
    this.atlas.expected = landblocks;
  }

  /** Frees all of its geometry. Objects in it stay entered, and are solid again if it returns. */
  removeLandblock(landblock: number): void {
    this.#setLandblock(landblock, undefined);
  }

  /** Makes an object solid at a position, in every cell that it overlaps, and nowhere else. */
  enter(collider: Collider, position: Position): void {
    const before = this.#entries.get(collider.id);
    const landblock = landblockOf(position.cell);
    if (before?.collider === collider) {
      if (before.position === position) return;
      before.position = position;
      before.obstacle.moveTo(landblock, position);
      return this.#file(before);
    }
    if (before) unfile(before);
    const obstacle = new Obstacle(collider, collider.shape, landblock, position, collider.scale);
    const entry = { collider, obstacle, position, cells: [] };
    this.#entries.set(collider.id, entry);
    this.#file(entry);
  }

  leave(id: number): void {
    const entry = this.#entries.get(id);
    if (entry) unfile(entry);
    this.#entries.delete(id);
  }

  /** Where an object was last entered, and the loaded cells that it overlaps. */
  entryOf(id: number): { readonly position: Position; readonly cells: number[] } | undefined {
    const entry = this.#entries.get(id);
    return entry && { position: entry.position, cells: entry.cells.map((cell) => cell.id) };
  }

  /** The entered objects that overlap a cell. */
  occupantsOf(id: number): number[] {
    const cell = this.atlas.cell(id);
    if (typeof cell === 'string') return [];
    return cell.occupants.flatMap(({ owner }) => (typeof owner === 'string' ? [] : owner.id));
  }

  /** The loaded cells besides its own that an object overlaps. It is `last` itself if that holds. */
  overlapsOf(id: number, last: readonly number[] = NO_CELLS): readonly number[] {
    const entry = this.#entries.get(id);
    if (!entry) return last.length === 0 ? last : NO_CELLS;
    const { cells, position } = entry;
    let matched = 0;
    for (const cell of cells) {
      if (cell.id === position.cell || cell.id === last[matched++]) continue;
      matched = -1;
      break;
    }
    if (matched === last.length) return last;
    return cells.map((cell) => cell.id).filter((cell) => cell !== position.cell);
  }

  /**
   * Whether an entered object would shut on another if it were solid. Retail keeps a closing door
   * ethereal for as long as this holds.
   */
  isObstructed(id: number): boolean {
    const entry = this.#entries.get(id);
    if (!entry) return false;
    const blocks = (cell: Cell, { owner }: Obstacle) => {
      const other = typeof owner === 'string' ? undefined : this.#entries.get(owner.id);
      if (!other || other === entry || !wedgesDoors(other.collider)) return false;
      const trial = new Trial(this.atlas, other.collider, other.position, cell);
      return askParts(trial, entry.obstacle, OVERLAP) !== undefined;
    };
    return entry.cells.some((cell) => cell.occupants.some((other) => blocks(cell, other)));
  }

  #file(entry: Entry): void {
    const { position, obstacle, cells: before } = entry;
    const own = this.atlas.cell(position.cell);
    const stays = before.length === 1 && before[0] === own && own.kind === 'land';
    if (stays && isWellInside(own, obstacle) && this.atlas.doorwaysOf(own).length === 0) return;
    const bounds = [obstacle.bounds];
    const cells =
      typeof own === 'string' ? [] : overlapOf(this.atlas, own.landblock, own, bounds).cells;
    if (cells.length === before.length && cells.every((cell, index) => cell === before[index]))
      return;
    unfile(entry);
    entry.cells = cells;
    for (const { occupants } of cells) occupants.push(obstacle);
  }

  #setLandblock(landblock: number, contents: LandblockCollision | 'absent' | undefined): void {
    this.atlas.set(landblock, contents);
    for (const entry of this.#entries.values()) {
      const { obstacle, cells } = entry;
      if (reaches(obstacle, landblock) || cells.some((cell) => cell.landblock === landblock)) {
        this.#file(entry);
      }
    }
  }
}

function unfile({ obstacle, cells }: Entry): void {
  for (const { occupants } of cells) {
    const last = occupants.pop();
    if (last && last !== obstacle) occupants[occupants.indexOf(obstacle)] = last;
  }
}

function reaches(obstacle: Obstacle, landblock: number): boolean {
  const halfM = LANDBLOCK_SIZE_M / 2;
  const xM = Math.abs(obstacle.xM - eastOf(landblock, obstacle.landblock) - halfM);
  const yM = Math.abs(obstacle.yM - northOf(landblock, obstacle.landblock) - halfM);
  return obstacle.landblock === landblock || Math.max(xM, yM) <= halfM + obstacle.radiusM;
}

/** Both are of one landblock. */
function isWellInside({ westM, southM }: LandCell, { xM, yM, radiusM }: Obstacle): boolean {
  const eastM = xM - westM;
  const northM = yM - southM;
  return Math.min(eastM, northM) >= radiusM && Math.max(eastM, northM) <= CELL_SIZE_M - radiusM;
}
