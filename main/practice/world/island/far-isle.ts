// The isle round a far town: a level landblock, ringed by hills and then the sea.

import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { lerp } from '../../../../shared/scalar.ts';
import { LANDBLOCK_SIZE_M } from '../../../../shared/space/position.ts';
import { smoothstep } from '../art/colour.ts';
import { randomFrom } from '../random.ts';
import { FAR_TOWN_HEIGHT_M, fromTown, type FarTown, type Point } from '../site.ts';
import type { Cover } from './cover.ts';
import { distanceBetween } from './geography.ts';
import { seaCover, type Land } from './island.ts';

export interface Climate {
  readonly bare: Cover;
  readonly wooded: Cover;
  readonly hillsM: number;
}

const SEA_LEVEL_M = 18;
const SHORE = { radiusM: 450, raggednessM: 25 };
/** The level ground reaches this far past the town's landblock. */
const APRON_M = 48;
/** Nothing grows from a vertex this near to the town, its corners or its arrival spot. */
const BARE_M = 50;

export class FarIsle implements Land {
  readonly middle: Point;
  readonly reachM = SHORE.radiusM + SHORE.raggednessM;
  readonly #climate: Climate;
  readonly #noise: NoiseFunction2D;
  readonly #keptClear: readonly Point[];

  constructor(town: FarTown, climate: Climate, seed: number) {
    const edges = [0, LANDBLOCK_SIZE_M];
    const corners = edges.flatMap((x) => edges.map((y): Point => [x, y]));
    this.middle = fromTown(town, [LANDBLOCK_SIZE_M / 2, LANDBLOCK_SIZE_M / 2]);
    this.#climate = climate;
    this.#noise = createNoise2D(randomFrom(seed + town.landblock));
    this.#keptClear = [...corners, town.arrival, town.middle].map((point) => fromTown(town, point));
  }

  heightM(point: Point): number {
    const outM = Math.max(Math.abs(point[0] - this.middle[0]), Math.abs(point[1] - this.middle[1]));
    const hilliness = smoothstep(0, 90, outM - LANDBLOCK_SIZE_M / 2 - APRON_M);
    const hillM = (this.#swell(point, 150) + 1) * 0.5 * this.#climate.hillsM * hilliness;
    return lerp(SEA_LEVEL_M, FAR_TOWN_HEIGHT_M + hillM, smoothstep(10, 170, this.#inlandM(point)));
  }

  cover(point: Point): Cover {
    const inlandM = this.#inlandM(point);
    if (inlandM <= 0) return seaCover(-inlandM);
    const isClear = this.#keptClear.some((spot) => distanceBetween(point, spot) < BARE_M);
    return isClear || this.#swell(point, 110) < -0.3 ? this.#climate.bare : this.#climate.wooded;
  }

  #inlandM(point: Point): number {
    return (
      SHORE.radiusM +
      this.#swell(point, 260) * SHORE.raggednessM -
      distanceBetween(point, this.middle)
    );
  }

  #swell([x, y]: Point, wavelengthM: number): number {
    return this.#noise(x / wavelengthM, y / wavelengthM);
  }
}
