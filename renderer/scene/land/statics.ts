// Things that never move, with their matrices worked out once.

import { mat4, vec3 } from 'gl-matrix';
import {
  placementPose,
  RESTING_PLACEMENT,
  type PlacedModel,
} from '../../../shared/assets/model.ts';
import { IDENTITY, type Vec3 } from '../../../shared/space/frame.ts';
import type { Showing } from '../gpu/batches.ts';
import type { Holder } from '../resources/holder.ts';
import type { Drawable, DrawableModel, ModelLibrary } from '../resources/model-library.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import type { View } from '../view.ts';

const SMALL_M = 1;
const DISSOLVE_M = 0.5;

interface Piece {
  readonly drawable: Drawable;
  readonly matrix: mat4;
}

/** One object, whole, so that its parts come into view together. */
export interface Static {
  readonly pieces: readonly Piece[];
  readonly centre: Vec3;
  readonly radiusM: number;
}

type Models = ReadonlyMap<number, DrawableModel>;

export async function loadModels(
  library: ModelLibrary,
  holder: Holder,
  objects: readonly PlacedModel[],
): Promise<Models> {
  const ids = [...new Set(objects.map(({ model }) => model))];
  const loads = ids.map(async (id) => [id, await library.model(holder, id)] as const);
  return new Map(await Promise.all(loads));
}

/** `shift` is where their landblock's corner lies in the scene. */
export function drawStatics(
  statics: readonly Static[],
  shift: Vec3,
  view: View,
  shelter: number,
): void {
  const showings = {
    near: { opacity: 1, shelter, casts: shelter === SHELTER.none },
    far: { opacity: 1, shelter, casts: false },
  };
  for (const each of statics) {
    const { centre, radiusM } = each;
    const sight = view.sight(centre[0] + shift[0], centre[1] + shift[1], centre[2], radiusM);
    if (sight === 'none') continue;
    const opacity = radiusM < SMALL_M ? opacityBeside(view.eye, each, shift) : 1;
    const showing = opacity < 1 ? { ...showings[sight], opacity } : showings[sight];
    if (opacity > 0) drawStatic(each, shift, showing);
  }
}

/** A wall lamp has no collision to keep the camera off it, so it dissolves before it fills the view. */
function opacityBeside(eye: Vec3, { centre, radiusM }: Static, shift: Vec3): number {
  const x = centre[0] + shift[0] - eye[0];
  const y = centre[1] + shift[1] - eye[1];
  const z = centre[2] - eye[2];
  return Math.min(1, (Math.sqrt(x * x + y * y + z * z) - radiusM) / DISSOLVE_M);
}

export function drawStatic({ pieces }: Static, shift: Vec3, showing: Showing): void {
  for (const { drawable, matrix } of pieces) {
    for (const batch of drawable.batches) batch.add(matrix, shift, showing);
  }
}

/** None if its model isn't among `models`. */
export function place(models: Models, object: PlacedModel): Static[] {
  const model = models.get(object.model);
  return model ? [posed(model, object)] : [];
}

function posed({ model, parts }: DrawableModel, { frame, scale }: PlacedModel): Static {
  const pose = placementPose(model, RESTING_PLACEMENT);
  const root = mat4.create();
  mat4.fromRotationTranslationScale(root, frame.rotation, frame.origin, [scale, scale, scale]);
  const pieces = parts.map((part, index) => {
    const { rotation, origin } = pose[index] ?? IDENTITY;
    const matrix = mat4.fromRotationTranslationScale(mat4.create(), rotation, origin, part.scale);
    const centre: [number, number, number] = [0, 0, 0];
    mat4.multiply(matrix, root, matrix);
    vec3.transformMat4(centre, part.drawable.centre, matrix);
    const radiusM = part.drawable.radiusM * scale * Math.max(...part.scale);
    return { drawable: part.drawable, matrix, centre, radiusM };
  });
  const [largest] = pieces.toSorted((a, b) => b.radiusM - a.radiusM);
  const centre = largest?.centre ?? frame.origin;
  const reaches = pieces.map((piece) => vec3.distance(centre, piece.centre) + piece.radiusM);
  return { pieces, centre, radiusM: Math.max(0, ...reaches) };
}
