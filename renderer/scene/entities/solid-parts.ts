import type { SolidShape } from '../../../shared/assets/collision.ts';
import type { ModelPart } from '../../../shared/assets/model.ts';
import type { Frame } from '../../../shared/space/frame.ts';
import type { AssetLoader } from '../resources/asset-loader.ts';
import type { Holder } from '../resources/holder.ts';
import { Obstacle } from '../solids/obstacle.ts';
import { Outlines } from '../solids/outline.ts';

/** The physics polygons of a model's parts, each on its own, so that they swing as a door does. */
export class SolidParts {
  readonly #solid: { readonly part: number; readonly shape: SolidShape; size: number }[] = [];
  readonly #outlines = new Outlines();

  constructor(
    loader: AssetLoader,
    holder: Holder,
    parts: readonly ModelPart[],
    counts = (shape: SolidShape) => shape.hulls.length > 0,
  ) {
    parts.forEach(({ gfxObj, scale: [, , size] }, part) => {
      holder.fill(loader.keep(holder, { kind: 'shape', id: gfxObj }), (shape) => {
        if (shape && counts(shape)) this.#solid.push({ part, shape, size });
      });
    });
  }

  /** Those that have loaded. */
  placed(frameOf: (part: number) => Frame, scale: number): Obstacle[] {
    return this.#solid.map(
      ({ part, shape, size }) => new Obstacle(shape, frameOf(part), size * scale, this.#outlines),
    );
  }
}
