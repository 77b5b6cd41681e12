// Draws the figures of one frame, each lit as suits where it stands.

import { length, subtract } from '../../../shared/space/frame.ts';
import { easing } from '../easing.ts';
import { FootShadows } from './foot-shadows.ts';
import type { Outlook } from '../land/outlook.ts';
import type { Workshop } from '../resources/workshop.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import type { Standing } from './cast.ts';
import type { Vantage } from './sighting.ts';

const SHELTER_EASE_MS = 150;
const FOOT_SHADOW_REACH_M = 30;

export class FigurePainter {
  readonly #footShadows: FootShadows;
  /** By guid. Each eases, so that nobody's lighting jumps in a doorway. */
  #shelters = new Map<number, number>();

  constructor(workshop: Workshop) {
    this.#footShadows = new FootShadows(workshop);
  }

  draw(
    standings: ReadonlyMap<number, Standing>,
    { view, barriers }: Vantage,
    outlook: Outlook,
    opacityOf: (standing: Standing) => number,
    elapsedMs: number,
  ): void {
    const before = this.#shelters;
    const left = 1 - easing(elapsedMs, SHELTER_EASE_MS);
    this.#shelters = new Map();
    for (const [guid, standing] of standings) {
      const { figure, frame, cell, shown } = standing;
      const wanted = outlook.shelterOf(cell);
      const gap = ((before.get(guid) ?? wanted) - wanted) * left;
      const shelter = Math.abs(gap) < 0.01 ? wanted : wanted + gap;
      this.#shelters.set(guid, shelter);
      const opacity = opacityOf(standing);
      if (!figure || opacity === 0 || !outlook.shows(cell)) continue;
      figure.draw(frame, view, opacity, shelter);

      if (shelter === SHELTER.none || shown.placed.role === 'object') continue;
      if (length(subtract(frame.origin, view.eye)) > FOOT_SHADOW_REACH_M) continue;
      const strength = Math.min(shelter, 1) * (1 - shown.placed.appearance.translucency);
      this.#footShadows.draw({ cell, point: frame.origin }, figure.heightM, strength, barriers);
    }
  }
}
