import type { CellStructure } from '../../../../shared/records/index.ts';
import { scale } from '../../../../shared/space/frame.ts';
import type { Portal } from '../interiors/portals.ts';
import { THINNEST_WALL_M, type Shape } from '../interiors/room.ts';
import { liesOn, planeOf, stitched, without, type Outline } from '../mesh/clipping.ts';
import { Mesh } from '../mesh/mesh.ts';
import { prism } from '../mesh/shapes.ts';
import { cellTree, drawingTree, roomTree, type Boundary } from './bsp.ts';
import { Geometry } from './geometry.ts';

/** A room's shape with its portals cut out, and the materials that its polygons index. */
export function cellStructure({ sides, fittings }: Shape, portals: readonly Portal[]) {
  const mesh = new Mesh();
  const geometry = new Geometry();
  const slabBehind = (wall: Outline) => {
    const slab = prism(wall, scale(planeOf(wall).normal, -THINNEST_WALL_M));
    return [geometry.collide(wall), ...slab.slice(0, -1).map((points) => ({ points }))];
  };
  const cut = sides.map(({ outline, finish }, side) => {
    const holes = portals.filter((portal) => portal.side === side);
    const walls = holes.reduce<Outline[]>(
      (pieces, hole) => pieces.flatMap((each) => without(each, hole.outline)),
      typeof finish === 'string' ? [] : [outline],
    );
    return { outline, finish, walls, isPierced: holes.length > 0 };
  });
  const corners = cut.flatMap(({ walls, isPierced }) => (isPierced ? walls.flat() : []));
  const boundaries = cut.map(({ outline, finish, walls, isPierced }): Boundary => {
    if (typeof finish !== 'string')
      for (const piece of walls.flatMap((wall) => stitched(wall, corners)))
        mesh.polygon(piece, finish);
    return isPierced
      ? { kind: 'pierced', outline, slabs: walls.map(slabBehind) }
      : { kind: 'closed', outline, walls: walls.map((wall) => geometry.collide(wall)) };
  });

  fittings?.(mesh);
  const closed = boundaries.filter(({ kind }) => kind === 'closed');
  const isBuried = (points: Outline) =>
    closed.some(({ outline }) => liesOn(planeOf(outline), points));
  const solids = mesh.contents.solids.map((solid) =>
    solid.map((points) => (isBuried(points) ? { points } : geometry.collide(points))),
  );
  const drawn = mesh.contents.faces.map((face) => geometry.draw(face));
  const openings = portals.map(({ outline }) => geometry.open(outline));
  const structure: CellStructure = {
    ...geometry.parts(),
    portalPolygonIds: openings.map(({ id }) => id),
    cellBsp: cellTree(sides.map(({ outline }) => outline)),
    physicsBsp: roomTree(boundaries, solids),
    flags: 0,
    drawingBsp: drawingTree([...drawn, ...openings]),
  };
  return { structure, materials: geometry.materials };
}
