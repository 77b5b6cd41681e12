// A map on a canvas, which follows the player until it is dragged away.

import { signal } from '@preact/signals';
import type { Blip } from '../../../shared/ipc/radar.ts';
import { sameData } from '../../../shared/same-data.ts';
import { isIndoors, landblockOf, type Position } from '../../../shared/space/position.ts';
import type { Atlas } from './atlas.ts';
import { paintCompany, paintFloors, paintLand } from './paint.ts';
import { placeOf, toWorld, type Point, type Viewport } from './viewport.ts';

/** In metres a pixel. */
const ZOOMS = {
  land: { least: 0.75, usual: 1.5, most: 160 },
  floors: { least: 0.06, usual: 0.3, most: 2.4 },
} as const;
/** Further out, blips would only smudge the player's mark. */
const BLIPS_WITHIN_M_PER_PX = 2;

export interface Bearings {
  readonly here: Position;
  readonly headingDeg: number;
  readonly blips: readonly Blip[];
  /** The interface's scale. */
  readonly size: number;
}

export class Chart {
  /** Where its centre has been dragged to. */
  readonly strayed = signal<Point | undefined>(undefined);
  readonly #atlas: Atlas;
  readonly #zooms: Record<keyof typeof ZOOMS, number> = {
    land: ZOOMS.land.usual,
    floors: ZOOMS.floors.usual,
  };
  #kind: keyof typeof ZOOMS = 'land';
  #viewport: Viewport = { centre: [0, 0], metresPerPx: 1, width: 0, height: 0 };
  #drawn: unknown;

  constructor(atlas: Atlas) {
    this.#atlas = atlas;
  }

  /** Nothing indoors, where places have no coordinates. */
  landAt(point: Point): Point | undefined {
    return this.#kind === 'land' ? toWorld(this.#viewport, point) : undefined;
  }

  /** Moves the picture by pixels. */
  pan(dx: number, dy: number): void {
    const { centre, metresPerPx } = this.#viewport;
    const [east, north] = this.strayed.value ?? centre;
    this.strayed.value = [east - dx * metresPerPx, north + dy * metresPerPx];
  }

  /** Above 1 shows more. */
  zoom(factor: number): void {
    const { least, most } = ZOOMS[this.#kind];
    this.#zooms[this.#kind] = Math.max(least, Math.min(most, this.#zooms[this.#kind] * factor));
  }

  /** It does nothing unless something has changed. */
  draw(canvas: HTMLCanvasElement, { here, headingDeg, blips, size }: Bearings): void {
    const kind = isIndoors(here.cell) ? 'floors' : 'land';
    if (kind !== this.#kind) this.strayed.value = undefined;
    this.#kind = kind;
    const metresPerPx = this.#zooms[kind];
    const { clientWidth: width, clientHeight: height } = canvas;
    const snap = (metres: number) => Math.round(metres / metresPerPx) * metresPerPx;
    const [eastM, northM] = placeOf(here);
    const place = [snap(eastM), snap(northM)] as const;
    const viewport = { centre: this.strayed.value ?? place, metresPerPx, width, height };
    const company = {
      place,
      headingDeg,
      size,
      blips: metresPerPx <= BLIPS_WITHIN_M_PER_PX ? blips : [],
    };
    const showing = [viewport, company, here.cell, this.#atlas.edition];
    const pen = canvas.getContext('2d', { willReadFrequently: true });
    if (!pen || sameData(showing, this.#drawn)) return;
    this.#drawn = showing;
    this.#viewport = viewport;

    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    pen.scale(devicePixelRatio, devicePixelRatio);
    const plan = kind === 'floors' ? this.#atlas.floorPlan(landblockOf(here.cell)) : undefined;
    if (plan) paintFloors(pen, viewport, plan, here);
    if (kind === 'land') paintLand(pen, viewport, this.#atlas);
    paintCompany(pen, viewport, company);
  }
}
