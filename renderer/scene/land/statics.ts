// Things that never move, with their matrices worked out once.

import { mat4, vec3 } from 'gl-matrix';
import type { Interior } from '../../../shared/assets/landscape.ts';
import {
  placementPose,
  RESTING_PLACEMENT,
  type PlacedModel,
} from '../../../shared/assets/model.ts';
import { IDENTITY, type Vec3 } from '../../../shared/space/frame.ts';
import type { Holder } from '../resources/holder.ts';
import type { Drawable, DrawableModel, ModelLibrary } from '../resources/model-library.ts';
import type { View } from '../view.ts';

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

export async function loadStatics(
  library: ModelLibrary,
  holder: Holder,
  objects: readonly PlacedModel[],
): Promise<Static[]> {
  const byModel = Map.groupBy(objects, (object) => object.model);
  const groups = [...byModel].map(async ([id, placings]) => {
    const model = await library.model(holder, id);
    return placings.map((placing) => place(model, placing));
  });
  return (await Promise.all(groups)).flat();
}

export async function loadInterior(
  library: ModelLibrary,
  holder: Holder,
  { mesh, objects }: Interior,
): Promise<Static[]> {
  const [drawable, furniture] = await Promise.all([
    library.mesh(holder, mesh),
    loadStatics(library, holder, objects),
  ]);
  const { centre, radiusM } = drawable;
  return [{ pieces: [{ drawable, matrix: mat4.create() }], centre, radiusM }, ...furniture];
}

/** `shift` is where their landblock's corner lies in the scene. */
export function drawStatics(statics: readonly Static[], shift: Vec3, view: View): void {
  for (const { pieces, centre, radiusM } of statics) {
    const sight = view.sight(centre[0] + shift[0], centre[1] + shift[1], centre[2], radiusM);
    if (sight === 'none') continue;
    for (const { drawable, matrix } of pieces) {
      for (const batch of drawable.batches) batch.add(matrix, shift, 1, sight === 'near');
    }
  }
}

function place({ model, parts }: DrawableModel, { frame, scale }: PlacedModel): Static {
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
