// Draws the figures of one frame, each lit as suits where it stands.

import { length, subtract } from '../../../shared/space/frame.ts';
import { easing } from '../easing.ts';
import type { Outlook } from '../land/outlook.ts';
import type { Workshop } from '../resources/workshop.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import type { Gate, Standing } from './cast.ts';
import { FootShadows } from './foot-shadows.ts';
import type { Viewpoint } from './sighting.ts';

const SHELTER_EASE_MS = 150;
const FOOT_SHADOW_REACH_M = 30;

export class FigurePainter {
  readonly #footShadows: FootShadows;
  /** By guid. Each eases, so that nobody's lighting jumps in a doorway. */
  #shelters = new Map<number, number>();

  constructor(workshop: Workshop) {
    this.#footShadows = new FootShadows(workshop);
  }

  /** Leaves each standing with the gate that stopped it, if any did. */
  draw(
    standings: ReadonlyMap<number, Standing>,
    viewpoint: Viewpoint,
    outlook: Outlook,
    opacityOf: (standing: Standing) => number,
    elapsedMs: number,
  ): void {
    const before = this.#shelters;
    const left = 1 - easing(elapsedMs, SHELTER_EASE_MS);
    this.#shelters = new Map();
    for (const [guid, standing] of standings) {
      const wanted = outlook.shelterOf(standing.cell);
      const gap = ((before.get(guid) ?? wanted) - wanted) * left;
      const shelter = Math.abs(gap) < 0.01 ? wanted : wanted + gap;
      this.#shelters.set(guid, shelter);
      standing.gate = this.#drawOne(standing, viewpoint, outlook, opacityOf(standing), shelter);
    }
  }

  #drawOne(
    { figure, frame, cell, overlaps, shown }: Standing,
    { view, barriers }: Viewpoint,
    outlook: Outlook,
    opacity: number,
    shelter: number,
  ): Gate {
    if (!figure) return 'model';
    if (!outlook.shows(cell) && !overlaps.some((other) => outlook.shows(other))) return 'cell';
    if (shown.placed.lit) figure.shine(frame, outlook.lamps);
    if (opacity === 0) return 'camera';
    const [x, y, z] = frame.origin;
    figure.draw(frame, view, opacity, shelter);
    if (!view.makesOut(x, y, z, figure.radiusM)) return 'distance';
    if (!view.sees(x, y, z, figure.radiusM)) return 'frustum';

    const near = length(subtract(frame.origin, view.eye)) < FOOT_SHADOW_REACH_M;
    if (near && shelter !== SHELTER.none && shown.placed.role !== 'object') {
      const strength = Math.min(shelter, 1) * (1 - shown.placed.appearance.translucency);
      this.#footShadows.draw({ cell, point: frame.origin }, figure.heightM, strength, barriers);
    }
    return 'drawn';
  }
}
