import type { SolidShape, Sphere } from '../../../shared/assets/collision.ts';
import { add, rotate, scale, type Frame, type Vec3 } from '../../../shared/space/frame.ts';
import { firstTouchM } from './facets.ts';
import type { Outlines } from './outline.ts';
import { rayWithin, type Ray } from './ray.ts';

/** A shape in its place. */
export class Obstacle {
  readonly bounds: Sphere;
  readonly #shape: SolidShape;
  readonly #frame: Frame;
  readonly #size: number;
  readonly #outlines: Outlines;

  constructor(shape: SolidShape, frame: Frame, size: number, outlines: Outlines) {
    const centre = add(frame.origin, rotate(scale(shape.bounds.centre, size), frame.rotation));
    // An outline's corners stand a little proud of the round shape that it wraps.
    this.bounds = { centre, radiusM: shape.bounds.radiusM * size * 1.2 };
    this.#shape = shape;
    this.#frame = frame;
    this.#size = size;
    this.#outlines = outlines;
  }

  get girthM(): number {
    return this.#outlines.of(this.#shape).girthM * this.#size;
  }

  get polygons(): Vec3[][] {
    const { origin, rotation } = this.#frame;
    return this.#outlines
      .of(this.#shape)
      .facets.map(({ corners }) =>
        corners.map((corner) => add(origin, rotate(scale(corner, this.#size), rotation))),
      );
  }

  firstTouchM(ray: Ray): number {
    const within = rayWithin(ray, this.#frame, this.#size);
    return firstTouchM(within, this.#outlines.of(this.#shape).facets) * this.#size;
  }
}
