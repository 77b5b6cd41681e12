// Sorts placed models into their landblocks' LandBlockInfo records.

import type { Building, LandBlockInfo, PlacedModel } from '../../../../shared/records/index.ts';
import { add, headingRotation, rotate, type Frame } from '../../../../shared/space/frame.ts';
import {
  cellId,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../../../shared/space/position.ts';
import { sampleGround } from '../../../../shared/terrain/surface.ts';
import { HEIGHTS_M } from '../island/heights.ts';
import type { Island } from '../island/island.ts';
import { landblockRecord } from '../island/landblocks.ts';
import { built, type Design } from '../mesh/mesh.ts';
import { snapped } from '../mesh/vectors.ts';
import { itemAt } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { inTown, type Point } from '../site.ts';

/** A model that writes its own records, and returns the id of its Setup. */
export interface Contraption {
  readonly addTo: (records: PortalRecords) => number;
}

export interface Placement {
  readonly model: Design | Contraption;
  readonly at: Point;
  readonly headingDeg: number;
  /** Makes it a building if it can be one. */
  readonly isHouse?: boolean;
}

export function place(model: Placement['model'], at: Point, headingDeg = 0): Placement {
  return { model, at, headingDeg };
}

export function home(model: Design, door: Point, headingDeg: number): Placement {
  return { ...place(model, door, headingDeg), isHouse: true };
}

/** The point at a distance from another, on a bearing clockwise from north. */
export function around([x, y]: Point, bearingDeg: number, reachM: number): Point {
  const [east, north] = snapped(rotate([0, reachM, 0], headingRotation(bearingDeg)));
  return [x + east, y + north];
}

interface Block {
  readonly heights: readonly number[];
  readonly objects: PlacedModel[];
  readonly buildingsByCell: Map<number, Building>;
}

/** ACE tests a building only against bodies that touch its own cell. */
function fitsItsCell(design: Design, position: Position): boolean {
  return built(design)
    .contents.solids.flat(2)
    .every((point) => {
      const origin = add(position.origin, rotate(point, position.rotation));
      return (
        outdoorPosition(landblockOf(position.cell), { ...position, origin })?.cell === position.cell
      );
    });
}

export class Furnishings {
  readonly #records: PortalRecords;
  readonly #island: Island;
  readonly #blocks = new Map<number, Block>();

  constructor(records: PortalRecords, island: Island) {
    this.#records = records;
    this.#island = island;
  }

  /** Stands a model on the ground. A cell holds one building, so further houses are objects. */
  add({ model, at, headingDeg, isHouse }: Placement): void {
    const position = inTown(at, headingDeg);
    const landblock = landblockOf(position.cell);
    const { heights, objects, buildingsByCell } = this.#blockAt(landblock);
    const [x, y] = position.origin;
    const frame: Frame = {
      origin: [x, y, sampleGround({ landblock, heights }, x, y).heightM],
      rotation: headingRotation(headingDeg),
    };
    if ('addTo' in model) {
      objects.push({ model: model.addTo(this.#records), frame });
      return;
    }
    const placed = { model: this.#records.model(model), frame };
    if (isHouse && !buildingsByCell.has(position.cell) && fitsItsCell(model, position)) {
      buildingsByCell.set(position.cell, { ...placed, leafCount: 0, portals: [] });
    } else {
      objects.push(placed);
    }
  }

  infoOf(landblock: number): LandBlockInfo | undefined {
    const block = this.#blocks.get(landblock);
    return (
      block && {
        id: cellId(landblock, 0xfffe),
        cellCount: 0,
        objects: block.objects,
        flags: 0,
        buildings: [...block.buildingsByCell.values()],
      }
    );
  }

  #blockAt(landblock: number): Block {
    const block = this.#blocks.get(landblock) ?? {
      heights: Array.from(landblockRecord(this.#island, landblock, true).heights, (index) =>
        itemAt(HEIGHTS_M, index),
      ),
      objects: [],
      buildingsByCell: new Map(),
    };
    this.#blocks.set(landblock, block);
    return block;
  }
}
