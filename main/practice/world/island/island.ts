// The lie of the land and what grows on it, as functions of a point. Landblocks only sample these,
// which is why their seams match.

import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { lerp } from '../../../../shared/scalar.ts';
import { CELL_SIZE_M } from '../../../../shared/space/position.ts';
import { smoothstep } from '../art/colour.ts';
import { randomFrom } from '../random.ts';
import type { Point } from '../site.ts';
import type { Cover } from './cover.ts';
import {
  BAY,
  CLEARINGS,
  distanceBetween,
  distanceToLeg,
  distanceToRoad,
  earthworkAt,
  ISLAND,
  MOUNTAINS,
  SEA_LEVEL_M,
  WHEAT_FIELDS,
} from './geography.ts';

const BEACH_WIDTH_M = 40;
const SHALLOWS_WIDTH_M = 60;
const SEA_WIDTH_M = 150;
const HEADLAND_RADIUS_M = 76;
const HEATH_LINE_M = 150;
const ROCK_LINE_M = 186;
const SNOW_LINE_M = 226;
/** Rise over run. */
const TOO_STEEP_FOR_SOIL = 0.66;
/** Scenery stands up to this far from its vertex. */
const SCENERY_REACH_M = 10;

export interface Land {
  readonly middle: Point;
  /** No shore lies further from the middle. */
  readonly reachM: number;
  heightM(point: Point): number;
  cover(point: Point): Cover;
}

export function seaCover(offshoreM: number): Cover {
  return offshoreM >= SEA_WIDTH_M ? 'deep' : offshoreM >= SHALLOWS_WIDTH_M ? 'sea' : 'shallows';
}

export class Island implements Land {
  readonly middle = ISLAND.middle;
  readonly reachM = ISLAND.radiusM + ISLAND.raggednessM;
  readonly #noise: NoiseFunction2D;

  constructor(seed: number) {
    this.#noise = createNoise2D(randomFrom(seed));
  }

  heightM(point: Point): number {
    const inlandM = this.#inlandM(point);
    if (inlandM <= 0) return SEA_LEVEL_M;
    const awayFromTown = smoothstep(150, 800, distanceBetween(point, CLEARINGS.town.at));
    const hills = (this.#swell(point, 520, 1) + 0.8) * lerp(8, 30, awayFromTown);
    const hummocks = this.#swell(point, 170, 2) * lerp(2, 6, awayFromTown);
    let aboveSeaM = 9 + Math.max(-6, hills + hummocks) + this.#mountainsM(point);
    aboveSeaM *= smoothstep(10, lerp(130, 420, awayFromTown), inlandM);
    let heightM = SEA_LEVEL_M + aboveSeaM;
    // The town comes last, so that no other clearing's skirt can tilt it.
    for (const clearing of Object.values(CLEARINGS).toReversed()) {
      const beyondM = distanceBetween(point, clearing.at) - clearing.radiusM;
      const pull = smoothstep(clearing.skirtM, 0, beyondM);
      heightM = lerp(
        heightM,
        clearing.heightM,
        beyondM > 0 ? pull * smoothstep(10, 70, inlandM) : 1,
      );
    }
    return earthworkAt(point).heightM ?? heightM;
  }

  cover(point: Point): Cover {
    const inlandM = this.#inlandM(point);
    if (inlandM <= 0) return seaCover(-inlandM);
    const { cover } = earthworkAt(point);
    if (cover) return cover;
    const nearClearing = (marginM: number) =>
      Object.values(CLEARINGS).some(
        ({ at, radiusM }) => distanceBetween(point, at) <= radiusM + marginM,
      );
    if (inlandM <= BEACH_WIDTH_M) return 'beach';
    if (nearClearing(-SCENERY_REACH_M)) return 'green';
    if (WHEAT_FIELDS.some((field) => distanceBetween(point, field) < 38)) return 'wheat';

    const heightM = this.heightM(point) + this.#swell(point, 90, 3) * 12;
    if (heightM > SNOW_LINE_M) return 'snow';
    if (heightM > ROCK_LINE_M || this.#steepness(point) > TOO_STEEP_FOR_SOIL) return 'crags';
    const woodedness = this.#swell(point, 380, 4) + this.#swell(point, 110, 5) * 0.4;
    if (heightM > HEATH_LINE_M) return woodedness > -0.2 ? 'pinewood' : 'heath';
    if (nearClearing(24)) return 'orchard';
    if (woodedness > 0.3) {
      if (heightM > HEATH_LINE_M - 22) return 'pinewood';
      return this.#swell(point, 600, 6) > 0.35 ? 'birchwood' : 'oakwood';
    }
    if (woodedness > 0.05 || distanceToRoad(point) < 30) return 'parkland';
    return this.#swell(point, 150, 7) > 0.1 ? 'flowers' : 'meadow';
  }

  /** Negative at sea. */
  #inlandM(point: Point): number {
    const ragged = this.#swell(point, 800, 8) * 0.7 + this.#swell(point, 260, 9) * 0.3;
    const fromSeaM =
      ISLAND.radiusM + ragged * ISLAND.raggednessM - distanceBetween(point, ISLAND.middle);
    const fromBayM = distanceToLeg(point, BAY.head, BAY.mouth) - BAY.halfWidthM;
    const awayFromHead = smoothstep(280, 600, distanceBetween(point, BAY.head));
    const fromHeadlandM = HEADLAND_RADIUS_M - distanceBetween(point, CLEARINGS.lighthouse.at);
    return Math.max(fromHeadlandM, Math.min(fromSeaM, fromBayM + ragged * 70 * awayFromHead));
  }

  #mountainsM(point: Point): number {
    const ridges = 1 - Math.abs(this.#swell(point, 210, 10));
    const heights = MOUNTAINS.map(({ at, radiusM, heightM }) => {
      const rise = Math.max(0, 1 - distanceBetween(point, at) / radiusM);
      return heightM * rise ** 1.35 * lerp(lerp(0.66, 1.14, ridges), 1.06, rise ** 2);
    });
    return Math.hypot(...heights);
  }

  #steepness([x, y]: Point): number {
    const rise = (dx: number, dy: number) =>
      this.heightM([x + dx, y + dy]) - this.heightM([x - dx, y - dy]);
    return Math.hypot(rise(CELL_SIZE_M, 0), rise(0, CELL_SIZE_M)) / (2 * CELL_SIZE_M);
  }

  /** From -1 to 1. Each layer is unlike the others. */
  #swell([x, y]: Point, wavelengthM: number, layer: number): number {
    return this.#noise(x / wavelengthM + layer * 17.3, y / wavelengthM - layer * 9.1);
  }
}
