// The things that stand in a landblock or a room, with their matrices worked out once.

import { mat4, vec3 } from 'gl-matrix';
import {
  placementPose,
  RESTING_PLACEMENT,
  type Lamp,
  type PlacedModel,
} from '../../../shared/assets/model.ts';
import { add, IDENTITY, rotate, ZERO, type Frame, type Vec3 } from '../../../shared/space/frame.ts';
import { Figure } from '../entities/figure.ts';
import { Showing, type DrawList } from '../gpu/draw-list.ts';
import type { Drawable } from '../gpu/drawable.ts';
import type { Holder } from '../resources/holder.ts';
import { UNDRESSED, type DrawableModel } from '../resources/model-library.ts';
import type { Workshop } from '../resources/workshop.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import { LONGEST_SHADOW_RADII, type View } from '../view.ts';

const SMALL_M = 1;
const DISSOLVE_M = 0.5;
const NO_PLAYBACKS = [] as const;

interface Piece {
  readonly drawable: Drawable;
  readonly matrix: mat4;
}

/** One object, whole, so that its parts come into view together. */
interface Still {
  readonly pieces: readonly Piece[];
  readonly centre: Vec3;
  readonly radiusM: number;
}

/** One whose Setup has an animation or a script. */
export interface Fixture {
  readonly setup: number;
  readonly figure: Figure;
  /** A hook can set it turning. */
  frame: Frame;
}

/** Where some statics are drawn, and when. */
export interface Setting extends Pick<Showing, 'shelter' | 'stage' | 'clip'> {
  /** Where their landblock's corner lies in the scene. */
  readonly shift: Vec3;
  readonly timeMs: number;
}

/** Everything is measured from their landblock's corner. */
export class Statics {
  readonly fixtures: readonly Fixture[];
  readonly lamps: readonly Lamp[];
  /** Largest first, so that a search for what can be made out from afar ends early. */
  readonly #pieces: readonly (readonly Piece[])[];
  /** A centre and a radius for each. */
  readonly #spheres: Float32Array;
  readonly #centre: Vec3;
  readonly #radiusM: number;

  static async load(workshop: Workshop, holder: Holder, objects: readonly PlacedModel[]) {
    const { library, queue } = workshop;
    const ids = [...new Set(objects.map(({ model }) => model))];
    const loads = ids.map(async (id) => [id, await library.model(holder, id)] as const);
    const models = new Map(await Promise.all(loads));
    const isLively = (object: PlacedModel) => {
      const model = models.get(object.model)?.model;
      return Boolean(model?.animation) || Boolean(model?.script);
    };
    const loading = objects.filter(isLively).map(async ({ model, frame, scale }) => {
      const looks = {
        setup: model,
        dressing: UNDRESSED,
        placement: RESTING_PLACEMENT,
        scale,
        translucency: 0,
      };
      return {
        setup: model,
        figure: await Figure.load(workshop, holder, looks, NO_PLAYBACKS),
        frame,
      };
    });
    const stills = queue.flatMap(holder, objects, (object) => {
      const model = models.get(object.model);
      return model && !isLively(object) ? [posed(model, object)] : [];
    });
    const [made, fixtures] = await Promise.all([stills, Promise.all(loading)]);
    const lamps = objects
      .filter((object) => !isLively(object))
      .flatMap(({ model, frame }) => lampsOf(models.get(model)?.model.lamps ?? [], frame));
    return new Statics(made, fixtures, [...lamps, ...fixtures.flatMap(switchableLampsOf)]);
  }

  private constructor(stills: Still[], fixtures: readonly Fixture[], lamps: Lamp[]) {
    stills.sort((a, b) => b.radiusM - a.radiusM);
    const middle = vec3.create();
    for (const { centre } of stills) vec3.scaleAndAdd(middle, middle, centre, 1 / stills.length);
    this.fixtures = fixtures;
    this.lamps = lamps;
    this.#pieces = stills.map(({ pieces }) => pieces);
    this.#spheres = Float32Array.from(
      stills.flatMap(({ centre, radiusM }) => [...centre, radiusM]),
    );
    this.#centre = [middle[0], middle[1], middle[2]];
    this.#radiusM = stills.reduce(
      (most, { centre }) => Math.max(most, vec3.distance(middle, centre)),
      0,
    );
  }

  draw(list: DrawList, view: View, setting: Setting): void {
    const showing = new Showing();
    showing.shelter = setting.shelter;
    showing.stage = setting.stage;
    showing.clip = setting.clip;
    this.#drawStills(list, view, setting.shift, showing);
    showing.presence = 1;
    for (const { figure, frame } of this.fixtures) {
      const x = frame.origin[0] + setting.shift[0];
      const y = frame.origin[1] + setting.shift[1];
      const z = frame.origin[2];
      figure.play(NO_PLAYBACKS, setting.timeMs);
      if (!view.show(showing, x, y, z, figure.radiusM)) continue;
      showing.casts &&= showing.shelter === SHELTER.none;
      figure.draw(list, { origin: [x, y, z], rotation: frame.rotation }, showing);
    }
  }

  #drawStills(list: DrawList, view: View, shift: Vec3, showing: Showing): void {
    const [spheres, { eye }] = [this.#spheres, view];
    const [midX, midY, midZ] = add(this.#centre, shift);
    if (!view.sees(midX, midY, midZ, this.#radiusM + (spheres[3] ?? 0) * LONGEST_SHADOW_RADII))
      return;
    const nearestM = Math.hypot(midX - eye[0], midY - eye[1], midZ - eye[2]) - this.#radiusM;
    const leastM = view.leastRadiusM(nearestM);
    const outdoors = showing.shelter === SHELTER.none;
    for (let index = 0, at = 0; at < spheres.length; index++, at += 4) {
      const radiusM = spheres[at + 3] ?? 0;
      if (radiusM < leastM) return;
      const x = (spheres[at] ?? 0) + shift[0];
      const y = (spheres[at + 1] ?? 0) + shift[1];
      const z = spheres[at + 2] ?? 0;
      if (!view.show(showing, x, y, z, radiusM)) continue;
      showing.casts &&= outdoors;
      if (radiusM < SMALL_M) {
        // A wall lamp has no collision to keep the camera off it, so it dissolves before it fills the view.
        const gapM = Math.sqrt((x - eye[0]) ** 2 + (y - eye[1]) ** 2 + (z - eye[2]) ** 2) - radiusM;
        showing.presence = Math.min(1, gapM / DISSOLVE_M);
        if (showing.presence <= 0) continue;
      }
      for (const { drawable, matrix } of this.#pieces[index] ?? [])
        list.add(drawable, matrix, showing, shift);
    }
  }
}

function lampsOf(lamps: readonly Lamp[], { origin, rotation }: Frame): Lamp[] {
  return lamps.map((lamp) => ({ ...lamp, point: add(origin, rotate(lamp.point, rotation)) }));
}

function switchableLampsOf({ figure, frame }: Fixture): Lamp[] {
  return lampsOf(figure.model.lamps, frame).map((lamp) => ({
    ...lamp,
    get colour() {
      return figure.lit === false ? ZERO : lamp.colour;
    },
  }));
}

function posed({ model, parts }: DrawableModel, { frame, scale }: PlacedModel): Still {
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
  return {
    pieces: pieces.map(({ drawable, matrix }) => ({ drawable, matrix })),
    centre,
    radiusM: Math.max(0, ...reaches),
  };
}
