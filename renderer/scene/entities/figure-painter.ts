// Draws the figures of one frame, each lit as suits where it stands.

import { add, length, subtract } from '../../../shared/space/frame.ts';
import { easing } from '../easing.ts';
import { Showing, type DrawList } from '../gpu/draw-list.ts';
import type { Workshop } from '../resources/workshop.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import type { Gate, Standing } from './cast.ts';
import { FootShadows } from './foot-shadows.ts';
import type { Viewpoint } from './sighting.ts';

const SHELTER_EASE_MS = 150;
const FOOT_SHADOW_REACH_M = 30;

export class FigurePainter {
  readonly #list: DrawList;
  readonly #footShadows: FootShadows;
  readonly #showing = new Showing();
  /** Each eases, so that nobody's lighting jumps in a doorway. */
  readonly #shelters = new WeakMap<object, number>();

  constructor(workshop: Workshop) {
    this.#list = workshop.list;
    this.#footShadows = new FootShadows(workshop);
  }

  /** Leaves each standing with the gate that stopped it, if any did. */
  draw(
    standings: Iterable<Standing>,
    viewpoint: Viewpoint,
    presenceOf: (standing: Standing) => number,
    elapsedMs: number,
  ): void {
    const left = 1 - easing(elapsedMs, SHELTER_EASE_MS);
    const showing = this.#showing;
    for (const standing of standings) {
      const { placed } = standing.shown;
      const wanted = viewpoint.outlook.shelterOf(standing.cell);
      const before = this.#shelters.get(placed);
      const gap = ((before ?? wanted) - wanted) * left;
      showing.shelter = Math.abs(gap) < 0.01 ? wanted : wanted + gap;
      if (showing.shelter !== before) this.#shelters.set(placed, showing.shelter);
      showing.presence = presenceOf(standing);
      standing.gate = this.#drawOne(standing, viewpoint);
    }
  }

  #drawOne(standing: Standing, { view, barriers, outlook }: Viewpoint): Gate {
    const { figure, frame, cell, shown } = standing;
    const showing = this.#showing;
    const { shelter } = showing;
    if (!figure) return 'model';
    const halfM = figure.heightM / 2;
    const middle = add(frame.origin, [0, 0, halfM]);
    if (!outlook.admit(showing, standing, middle, Math.max(halfM, figure.footprintM)))
      return 'cell';
    if (shown.placed.lit)
      figure.shine(frame, shelter < SHELTER.roof ? outlook.lanterns : outlook.lamps);
    if (showing.presence === 0) return 'camera';
    const [x, y, z] = frame.origin;
    if (!view.show(showing, x, y, z, figure.radiusM)) {
      return view.makesOut(x, y, z, figure.radiusM) ? 'frustum' : 'distance';
    }
    showing.casts &&= shelter < SHELTER.roof;
    figure.draw(this.#list, frame, showing);
    if (!showing.seen) return 'frustum';

    const shaded = shelter !== SHELTER.none && shown.placed.role !== 'object';
    if (shaded && length(subtract(frame.origin, view.eye)) < FOOT_SHADOW_REACH_M) {
      const strength = Math.min(shelter, 1) * (1 - shown.placed.appearance.translucency);
      const feet = { cell, point: frame.origin };
      this.#footShadows.draw(feet, figure.heightM, strength, barriers, showing.clip);
    }
    return 'drawn';
  }
}
