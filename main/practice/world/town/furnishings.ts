// Sorts placed models into their landblocks' LandBlockInfo records.

import type {
  Building,
  EnvCell,
  LandBlockInfo,
  PlacedModel,
} from '../../../../shared/records/index.ts';
import {
  add,
  composeFrames,
  headingRotation,
  rotate,
  type Frame,
} from '../../../../shared/space/frame.ts';
import {
  cellId,
  FIRST_ROOM,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../../../shared/space/position.ts';
import { sampleGround } from '../../../../shared/terrain/surface.ts';
import { HEIGHTS_M } from '../island/heights.ts';
import type { Atlas } from '../island/landblocks.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { itemAt } from '../random.ts';
import { InteriorRecords } from '../records/interior-records.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { inTown, type Point } from '../site.ts';
import type { Dwelling } from './homes.ts';

export interface Placement {
  readonly model: Design;
  readonly at: Point;
  readonly headingDeg: number;
  /** Makes it a building if it can be one. */
  readonly isHouse?: boolean;
}

export function place(model: Design, at: Point, headingDeg = 0): Placement {
  return { model, at, headingDeg };
}

export function home(model: Design, door: Point, headingDeg: number): Placement {
  return { ...place(model, door, headingDeg), isHouse: true };
}

interface Block {
  readonly heights: readonly number[];
  readonly objects: PlacedModel[];
  readonly cells: EnvCell[];
  readonly buildingsByCell: Map<number, Building>;
}

/** ACE tests a building only against bodies that touch its own cell. */
function fitsItsCell(mesh: Mesh, position: Position): boolean {
  return mesh.contents.solids.flat(2).every((point) => {
    const origin = add(position.origin, rotate(point, position.rotation));
    return (
      outdoorPosition(landblockOf(position.cell), { ...position, origin })?.cell === position.cell
    );
  });
}

export class Furnishings {
  readonly #records: PortalRecords;
  readonly #atlas: Atlas;
  readonly #blocks = new Map<number, Block>();

  constructor(records: PortalRecords, atlas: Atlas) {
    this.#records = records;
    this.#atlas = atlas;
  }

  /** Run these before adding other houses, since it has to be its outdoor cell's building. */
  dwellingSteps({ address, shell, rooms }: Dwelling): (() => unknown)[] {
    const { name, front, firstRoom } = address;
    const landblock = landblockOf(front.cell);
    const interior = new InteriorRecords(this.#records, rooms, {
      landblock,
      frame: front,
      firstRoom,
    });
    const erect = () => {
      const { cells, objects, buildingsByCell } = this.#blockAt(landblock);
      if (buildingsByCell.has(front.cell) || !fitsItsCell(this.#records.built(shell), front)) {
        throw new RangeError(`${name} needs an outdoor cell to itself.`);
      }
      if (firstRoom !== FIRST_ROOM + cells.length) {
        throw new RangeError(`${name} follows ${cells.length} cells, so its firstRoom is wrong.`);
      }
      const model = this.#records.model(shell);
      buildingsByCell.set(front.cell, {
        model,
        frame: front,
        leafCount: 0,
        portals: interior.entrances(),
      });
      cells.push(...interior.cells());
      objects.push(...this.#annexes(shell, front));
    };
    return [...interior.steps(), erect];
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
    const placed = { model: this.#records.model(model), frame };
    if (
      isHouse &&
      !buildingsByCell.has(position.cell) &&
      fitsItsCell(this.#records.built(model), position)
    ) {
      buildingsByCell.set(position.cell, { ...placed, leafCount: 0, portals: [] });
    } else {
      objects.push(placed);
    }
    objects.push(...this.#annexes(model, frame));
  }

  cellsOf(landblock: number): readonly EnvCell[] {
    return this.#blocks.get(landblock)?.cells ?? [];
  }

  infoOf(landblock: number): LandBlockInfo | undefined {
    const block = this.#blocks.get(landblock);
    return (
      block && {
        id: cellId(landblock, 0xfffe),
        cellCount: block.cells.length,
        objects: block.objects,
        flags: 0,
        buildings: [...block.buildingsByCell.values()],
      }
    );
  }

  #annexes(of: Design, at: Frame): PlacedModel[] {
    return this.#records.built(of).contents.annexes.map(({ design, frame }) => ({
      model: this.#records.model(design),
      frame: composeFrames(at, frame),
    }));
  }

  #blockAt(landblock: number): Block {
    const block = this.#blocks.get(landblock) ?? {
      heights: Array.from(this.#atlas.record(landblock, true).heights, (index) =>
        itemAt(HEIGHTS_M, index),
      ),
      objects: [],
      cells: [],
      buildingsByCell: new Map(),
    };
    this.#blocks.set(landblock, block);
    return block;
  }
}
