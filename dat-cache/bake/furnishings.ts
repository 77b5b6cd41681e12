// A stair or a beam is listed in one room, but must be drawn with every room that it reaches into.

import { OUTSIDE, type Furnishing, type Portal } from '../../shared/assets/interior.ts';
import { placementPose, RESTING_PLACEMENT } from '../../shared/assets/model.ts';
import { gfxObj, vertexFinder, type EnvCell } from '../../shared/records/index.ts';
import { add, IDENTITY, rotate, type Frame, type Vec3 } from '../../shared/space/frame.ts';
import { fenceAround } from '../../shared/space/outline.ts';
import { heightAbove } from '../../shared/space/plane.ts';
import { bakeModel } from './model.ts';
import type { RecordSource } from './record-source.ts';

/** What only touches a portal doesn't pass it. */
const SLACK_M = 0.01;
const MAX_OVERLAPS = 64;

const placed = (point: Vec3, { origin, rotation }: Frame) => add(origin, rotate(point, rotation));

export class Furnisher {
  readonly #source: RecordSource;
  readonly #portals: ReadonlyMap<number, readonly Portal[]>;
  readonly #boxes = new Map<number, Vec3[]>();

  /** `portals` go by the low half of each room's id. */
  constructor(source: RecordSource, portals: ReadonlyMap<number, readonly Portal[]>) {
    this.#source = source;
    this.#portals = portals;
  }

  /** A cell's objects are placed in the landblock's space, as the cell itself is. */
  furnish({ id, objects = [] }: EnvCell): Furnishing[] {
    const reaches = objects.map(({ model, frame }) => {
      const box = this.#boxOf(model).map((corner) => placed(corner, frame));
      return { object: { model, frame, scale: 1 }, overlaps: this.#overlaps(id & 0xffff, box) };
    });
    return [...Map.groupBy(reaches, ({ overlaps }) => overlaps.join()).values()].map((alike) => ({
      overlaps: alike[0]?.overlaps ?? [],
      objects: alike.map(({ object }) => object),
    }));
  }

  #overlaps(home: number, box: readonly Vec3[]): number[] {
    const reached = new Set([home]);
    for (const low of reached) {
      if (low === OUTSIDE || reached.size > MAX_OVERLAPS) continue;
      for (const portal of this.#portals.get(low) ?? []) {
        if (passes(box, portal)) reached.add(portal.to);
      }
    }
    return [...reached].slice(1).sort((a, b) => a - b);
  }

  /** Eight corners, or none for a model that can't be read. */
  #boxOf(id: number): Vec3[] {
    const box = this.#boxes.get(id) ?? this.#source.tolerate(() => this.#measure(id)) ?? [];
    this.#boxes.set(id, box);
    return box;
  }

  #measure(id: number): Vec3[] {
    const model = bakeModel(this.#source, id);
    const pose = placementPose(model, RESTING_PLACEMENT);
    const points = model.parts.flatMap(({ gfxObj: part, scale: [wide, deep, tall] }, index) => {
      const { vertices } = this.#source.need('portal', gfxObj, part);
      const find = vertexFinder(vertices);
      return [...vertices.ids]
        .flatMap((vertex) => find(vertex) ?? [])
        .map(({ position: [x, y, z] }) =>
          placed([x * wide, y * deep, z * tall], pose[index] ?? IDENTITY),
        );
    });
    const ends = (axis: 0 | 1 | 2) =>
      [Math.min, Math.max].map((pick) =>
        points.reduce((end, point) => pick(end, point[axis]), points[0]?.[axis] ?? 0),
      );
    const [xs, ys, zs] = [ends(0), ends(1), ends(2)];
    return xs.flatMap((x) => ys.flatMap((y) => zs.map((z): Vec3 => [x, y, z])));
  }
}

function passes(box: readonly Vec3[], { plane, corners }: Portal): boolean {
  return (
    box.some((corner) => heightAbove(plane, corner) < -SLACK_M) &&
    fenceAround(corners, plane.normal).every((side) =>
      box.some((corner) => heightAbove(side, corner) > SLACK_M),
    )
  );
}
