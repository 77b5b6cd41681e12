import {
  placementPose,
  RESTING_PLACEMENT,
  type Hull,
  type SolidShape,
  type Sphere,
} from '../../shared/assets/index.ts';
import { encodeSolidMesh } from '../../shared/assets/solid-mesh.ts';
import {
  gfxObj,
  vertexFinder,
  type GfxObj,
  type Sphere as SphereRecord,
} from '../../shared/records/index.ts';
import { add, IDENTITY, length, rotate, scale, subtract, ZERO } from '../../shared/space/frame.ts';
import { bakeModel, setupOf } from './model.ts';
import { damaged, type RecordSource } from './record-source.ts';

/** Of a model that has no Setup to give one. */
const DEFAULT_STEP_M = 0.01;
/** No real size comes near this. It keeps out the infinite, and what is not a number. */
const LARGEST_M = 10_000;

const isSize = (metres: number) => metres >= 0 && metres < LARGEST_M;
const isSound = ({ centre, radiusM }: Sphere) => isSize(length(centre)) && isSize(radiusM);

export const NO_SHAPE = shapeOf({});

export function bakeShape(source: RecordSource, id: number): SolidShape {
  const model = bakeModel(source, id);
  const record = setupOf(source, id);
  const pose = placementPose(model, RESTING_PLACEMENT);
  const hulls = model.parts.flatMap((part, index) => {
    const hull = source.tolerate(() =>
      hullOf(part.gfxObj, source.need('portal', gfxObj, part.gfxObj)),
    );
    // Retail scales a part's collision evenly, by its scale along z.
    return hull ? { ...hull, frame: pose[index] ?? IDENTITY, scale: part.scale[2] } : [];
  });
  const shape = shapeOf({
    hulls,
    cylinders: (record?.cylinders ?? []).map(({ base, radius, height }) => ({
      base,
      radiusM: radius,
      heightM: height,
    })),
    spheres: (record?.spheres ?? []).map(sphereOf),
    stepUpM: record?.stepUpM,
    stepDownM: record?.stepDownM,
  });
  if (!isSound(shape.bounds) || !isSize(Math.abs(shape.stepUpM) + Math.abs(shape.stepDownM))) {
    throw damaged('portal', id, 'its collision shape has no real size');
  }
  return shape;
}

export function shapeOf({
  hulls = [],
  cylinders = [],
  spheres = [],
  stepUpM = DEFAULT_STEP_M,
  stepDownM = DEFAULT_STEP_M,
}: Partial<Omit<SolidShape, 'bounds'>>): SolidShape {
  const pieces: Sphere[] = [
    ...hulls.map(({ frame, scale: size, bounds }) => ({
      centre: add(frame.origin, rotate(scale(bounds.centre, size), frame.rotation)),
      radiusM: bounds.radiusM * size,
    })),
    ...cylinders.map(({ base, radiusM, heightM }) => ({
      centre: add(base, [0, 0, heightM / 2]),
      radiusM: Math.hypot(radiusM, heightM / 2),
    })),
    ...spheres,
  ];
  const sum = pieces.reduce((total, piece) => add(total, piece.centre), ZERO);
  const centre = scale(sum, 1 / (pieces.length || 1));
  const radiusM = pieces.reduce(
    (most, piece) => Math.max(most, length(subtract(piece.centre, centre)) + piece.radiusM),
    0,
  );
  return { hulls, cylinders, spheres, bounds: { centre, radiusM }, stepUpM, stepDownM };
}

type Geometry = Pick<GfxObj, 'vertices' | 'physicsPolygons' | 'physicsBsp'>;

/** `id` is the record that holds the geometry. */
export function hullOf(
  id: number,
  { vertices, physicsPolygons, physicsBsp }: Geometry,
): Hull | undefined {
  if (!physicsBsp || !physicsPolygons?.size) return undefined;
  const find = vertexFinder(vertices);
  const cornerOf = (vertexId: number) => {
    const position = find(vertexId)?.position;
    if (position && isSize(length(position))) return position;
    throw damaged('portal', id, `it has no usable vertex ${vertexId}`);
  };
  const polygons = new Map(
    [...physicsPolygons].map(([key, { vertexIds }]) => [key, vertexIds.map(cornerOf)]),
  );
  const bounds = sphereOf(physicsBsp.sphere);
  if (!isSound(bounds)) throw damaged('portal', id, 'its collision shape has no real size');
  const mesh = encodeSolidMesh(polygons, physicsBsp);
  return { frame: IDENTITY, scale: 1, bounds, mesh };
}

function sphereOf({ center, radius }: SphereRecord): Sphere {
  return { centre: center, radiusM: radius };
}
