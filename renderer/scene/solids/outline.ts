// Any collision shape as facets, so that the camera meets all of them in one way.

import type { Cylinder, Hull, SolidShape, Sphere } from '../../../shared/assets/collision.ts';
import { solidMesh } from '../../../shared/assets/solid-mesh.ts';
import { decode } from '../../../shared/codec/index.ts';
import { add, rotate, scale, type Vec3 } from '../../../shared/space/frame.ts';
import { facetsOf, type Facet } from './facets.ts';

interface Outline {
  readonly facets: readonly Facet[];
  /** The middle one of its three dimensions, which is small for a post, a rail or a fence. */
  readonly girthM: number;
}

type Polygon = readonly Vec3[];

const SIDES = 8;
/** How far an octagon's corners reach, when its sides touch a circle of radius 1. */
const CORNER_REACH = 1 / Math.cos(Math.PI / SIDES);

/** Works each outline out when it is first needed. Most never are. */
export class Outlines {
  readonly #known = new Map<SolidShape, Outline>();

  of(shape: SolidShape): Outline {
    const outline = this.#known.get(shape) ?? outlineOf(shape);
    this.#known.set(shape, outline);
    return outline;
  }
}

function outlineOf({ hulls, cylinders, spheres }: SolidShape): Outline {
  const polygons =
    hulls.length > 0
      ? hulls.flatMap(hullPolygons)
      : cylinders.length > 0
        ? cylinders.flatMap(cylinderPolygons)
        : spheres.flatMap(spherePolygons);
  const corners = polygons.flat();
  const extentM = (axis: 0 | 1 | 2) =>
    corners.reduce((most, corner) => Math.max(most, corner[axis]), -Infinity) -
    corners.reduce((least, corner) => Math.min(least, corner[axis]), Infinity);
  const [, girthM = 0] = [extentM(0), extentM(1), extentM(2)].sort((a, b) => a - b);
  return { facets: facetsOf(polygons), girthM };
}

function hullPolygons({ mesh, frame, scale: size }: Hull): Polygon[] {
  const place = (corner: Vec3) => add(frame.origin, rotate(scale(corner, size), frame.rotation));
  return [...decode(solidMesh, mesh).polygons.values()].map((corners) => corners.map(place));
}

function cylinderPolygons({ base, radiusM, heightM }: Cylinder): Polygon[] {
  return stacked([ring(base, radiusM, 0), ring(base, radiusM, heightM)]);
}

function spherePolygons({ centre, radiusM }: Sphere): Polygon[] {
  const halfSideM = radiusM * Math.tan(Math.PI / SIDES);
  return stacked([
    ring(centre, halfSideM, -radiusM),
    ring(centre, radiusM, -halfSideM),
    ring(centre, radiusM, halfSideM),
    ring(centre, halfSideM, radiusM),
  ]);
}

function ring(axis: Vec3, radiusM: number, upM: number): Polygon {
  const reachM = radiusM * CORNER_REACH;
  return Array.from({ length: SIDES }, (_, corner) => {
    const angle = ((corner + 0.5) * 2 * Math.PI) / SIDES;
    return add(axis, [Math.cos(angle) * reachM, Math.sin(angle) * reachM, upM]);
  });
}

/** The closed skin over rings that are listed from the bottom up. */
function stacked(rings: readonly Polygon[]): Polygon[] {
  const sideOf = (corners: Polygon, side: number) => [...corners, ...corners].slice(side, side + 2);
  const bands = rings.flatMap((upper, level) => {
    const lower = rings[level - 1];
    return (
      lower?.map((_, side) => [...sideOf(lower, side), ...sideOf(upper, side).reverse()]) ?? []
    );
  });
  return [rings[0]?.toReversed() ?? [], ...bands, rings.at(-1) ?? []];
}
