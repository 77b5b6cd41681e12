import type { Floor, FloorPlan } from '../../shared/assets/maps.ts';
import { middleOf } from '../../shared/space/outline.ts';
import { planeThrough } from '../../shared/space/plane.ts';
import { chamberOf, readCells } from './interior.ts';
import type { RecordSource } from './record-source.ts';
import { cornersIn, type Chamber } from './room-portals.ts';

/** The upward part of the normal of the steepest ramp. */
const LEAST_LEVEL = 0.6;

function floorsOf(chamber: Chamber): Floor[] {
  return [...chamber.structure.physicsPolygons.values()]
    .map(cornersIn(chamber))
    .flatMap((corners) =>
      (planeThrough(corners)?.normal[2] ?? 0) < LEAST_LEVEL
        ? []
        : {
            outline: Float32Array.from(corners.flatMap(([x, y]) => [x, y])),
            heightM: middleOf(corners)[2],
          },
    );
}

export function bakeFloorPlan(source: RecordSource, landblock: number): FloorPlan {
  const floors = [...readCells(source, landblock).values()].flatMap(
    (cell) => source.tolerate(() => floorsOf(chamberOf(source, cell))) ?? [],
  );
  return { floors: floors.sort((a, b) => a.heightM - b.heightM) };
}
