// Where a room's openings are, and which way each is looked through.

import { OUTSIDE, type Portal } from '../../shared/assets/interior.ts';
import {
  vertexFinder,
  type Building,
  type CellStructure,
  type EnvCell,
  type Polygon,
} from '../../shared/records/index.ts';
import { add, length, rotate, subtract, type Vec3 } from '../../shared/space/frame.ts';
import { fenceAround, middleOf, partInFront } from '../../shared/space/outline.ts';
import { planeThrough } from '../../shared/space/plane.ts';

/** With `facesItsRoom` clear, the room lies behind the polygon. */
const PORTAL_FLAG = { exactMatch: 0x1, facesItsRoom: 0x2 } as const;

export interface Chamber {
  readonly cell: EnvCell;
  readonly structure: CellStructure;
}

/** `chambers` go by the low half of each id. A portal with no area is left out. */
export function portalsOf(
  own: Chamber,
  chambers: ReadonlyMap<number, Chamber>,
  entrances: Building['portals'],
): Portal[] {
  const { id, portals } = own.cell;
  const named = entrances.filter(({ otherCell }) => otherCell === (id & 0xffff));
  // A building's portal may name only the room.
  const namesAll = named.some(({ otherPortal }) => portals[otherPortal]?.otherCell !== OUTSIDE);
  return portals.flatMap(({ flags, otherCell, otherPortal }, index) => {
    const whole = cornersOf(own, index);
    const plane = planeThrough(flags & PORTAL_FLAG.facesItsRoom ? whole : whole.toReversed());
    if (!plane) return [];
    // Where two rooms' openings differ, only what is open in both can be seen through.
    const other = flags & PORTAL_FLAG.exactMatch ? undefined : chambers.get(otherCell);
    const fence = other ? fenceAround(cornersOf(other, otherPortal), plane.normal) : [];
    const corners = fence.reduce((kept, edge) => partInFront(kept, edge), whole);
    if (corners.length < 3) return [];
    const centre = middleOf(corners);
    const isNamed = namesAll || named.some((entrance) => entrance.otherPortal === index);
    return {
      to: otherCell,
      corners,
      plane,
      centre,
      radiusM: Math.max(...corners.map((corner) => length(subtract(corner, centre)))),
      isEntrance: otherCell === OUTSIDE && isNamed,
    };
  });
}

/** Gives the corners of any of a room's polygons, from its landblock's corner. */
export function cornersIn({ cell, structure }: Chamber): (polygon: Polygon) => readonly Vec3[] {
  const find = vertexFinder(structure.vertices);
  return ({ vertexIds }) =>
    vertexIds
      .flatMap((id) => find(id) ?? [])
      .map(({ position }) => add(cell.frame.origin, rotate(position, cell.frame.rotation)));
}

function cornersOf(chamber: Chamber, portal: number): readonly Vec3[] {
  const polygon = chamber.structure.polygons.get(chamber.cell.portals[portal]?.polygonId ?? -1);
  return polygon ? cornersIn(chamber)(polygon) : [];
}
