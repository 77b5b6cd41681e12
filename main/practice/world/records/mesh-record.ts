import {
  packVertices,
  SIDES,
  STIPPLING,
  type GfxObj,
  type Polygon,
  type Vertex,
} from '../../../../shared/records/index.ts';
import type { Material } from '../art/paint.ts';
import type { Corner, Mesh } from '../mesh/mesh.ts';
import { drawingTree, physicsTree, sphereAround } from './bsp.ts';

const NO_SURFACE = -1;

export function meshRecord(id: number, mesh: Mesh, surfaceOf: (of: Material) => number): GfxObj {
  const { faces, solids } = mesh.contents;
  const materials = [...new Set(faces.map(({ material }) => material))];

  const vertices: Vertex[] = [];
  const idsByKey = new Map<string, number>();
  const vertexId = ({ point, normal, uv }: Corner) => {
    const key = [...point, ...normal, ...uv].map((value) => Math.round(value * 2 ** 16)).join();
    const known = idsByKey.get(key);
    if (known !== undefined) return known;
    idsByKey.set(key, vertices.length);
    return vertices.push({ position: point, normal, uvs: [uv] }) - 1;
  };

  const polygons = faces.map(({ corners, material }): Polygon => ({
    stippling: 0,
    sides: SIDES.front,
    frontSurface: materials.indexOf(material),
    backSurface: NO_SURFACE,
    vertexIds: corners.map(vertexId),
    frontUvIndices: corners.map(() => 0),
  }));
  const physicsPolygons = solids.flat().map((points): Polygon => ({
    stippling: STIPPLING.noFrontUvs,
    sides: SIDES.front,
    frontSurface: 0,
    backSurface: NO_SURFACE,
    vertexIds: points.map((point) => vertexId({ point, normal: [0, 0, 1], uv: [0, 0] })),
  }));

  const outlines = faces.map(({ corners }, n) => ({
    id: n,
    points: corners.map(({ point }) => point),
  }));
  let sides = 0;
  const numberedSolids = solids.map((solid) => solid.map((points) => ({ id: sides++, points })));
  return {
    id,
    flags: 0,
    surfaces: materials.map(surfaceOf),
    vertices: packVertices(vertices),
    ...(solids.length > 0 && {
      physicsPolygons: new Map(physicsPolygons.entries()),
      physicsBsp: physicsTree(numberedSolids),
    }),
    sortCenter: sphereAround(outlines.flatMap(({ points }) => points)).center,
    polygons: new Map(polygons.entries()),
    drawingBsp: drawingTree(outlines),
  };
}
