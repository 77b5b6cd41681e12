import type { GfxObj } from '../../../../shared/records/index.ts';
import type { Mesh } from '../mesh/mesh.ts';
import { drawingTree, physicsTree, sphereAround } from './bsp.ts';
import { Geometry, type Facing } from './geometry.ts';

export function meshRecord(id: number, mesh: Mesh, surfaceOf: (of: Facing) => number): GfxObj {
  const geometry = new Geometry();
  const drawn = mesh.contents.faces.map((face) => geometry.draw(face, !!mesh.contents.flow));
  const doorways = mesh.contents.doorways.map((outline) => geometry.open(outline));
  const solids = mesh.contents.solids.map((solid) => solid.map((side) => geometry.collide(side)));
  const { vertices, polygons, physicsPolygons } = geometry.parts();
  return {
    id,
    flags: 0,
    surfaces: geometry.materials.map(surfaceOf),
    vertices,
    ...(solids.length > 0 && { physicsPolygons, physicsBsp: physicsTree(solids) }),
    sortCenter: sphereAround(drawn.flatMap(({ points }) => points)).center,
    polygons,
    drawingBsp: drawingTree(drawn, doorways),
  };
}
