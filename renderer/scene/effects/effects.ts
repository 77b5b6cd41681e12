// Scripts, hooks and particles on everything in the scene.

import type { ReceiptBatch } from '../../../shared/ipc/receipts.ts';
import type { Standing } from '../entities/cast.ts';
import type { Viewpoint } from '../entities/sighting.ts';
import type { Land } from '../land/land.ts';
import type { Outlook } from '../land/outlook.ts';
import type { Vicinity } from '../land/vicinity.ts';
import type { Workshop } from '../resources/workshop.ts';
import type { Scenario } from '../scenario.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import { EntityPerformers } from './entity-performers.ts';
import { ParticlePainter } from './particle-painter.ts';
import type { Backstage } from './performer.ts';
import { StaticPerformers } from './static-performers.ts';

export interface EffectStats {
  /** Objects that can play, and the emitters that they have. */
  readonly performers: number;
  readonly emitters: number;
  /** In the last frame. */
  readonly emittersDrawn: number;
  readonly particlesDrawn: number;
}

export class Effects {
  readonly #entities: EntityPerformers;
  readonly #statics: StaticPerformers;
  readonly #painter: ParticlePainter;

  constructor(workshop: Workshop, scenario: Scenario, land: Land, vicinity: Vicinity) {
    const backstage: Backstage = {
      workshop,
      random: () => Math.random(),
      playSound: (hook, by) => scenario.playSound?.(hook, by),
    };
    this.#entities = new EntityPerformers(backstage, scenario.roster.shown);
    this.#statics = new StaticPerformers(backstage, land, vicinity);
    this.#painter = new ParticlePainter(workshop);
  }

  get unsettled(): number {
    return [...this.#performers()].filter(({ settled }) => !settled).length;
  }

  get stats(): EffectStats {
    const performers = [...this.#performers()];
    return {
      performers: performers.length,
      emitters: performers.reduce((sum, { sprays }) => sum + sprays.all.length, 0),
      emittersDrawn: this.#painter.emitters,
      particlesDrawn: this.#painter.particles,
    };
  }

  /** After the roster has taken the same batch. */
  apply(batch: ReceiptBatch, nowMs: number): void {
    this.#entities.apply(batch, nowMs / 1000);
  }

  /** Before figures are drawn, since it changes their looks. `timeMs` is the picture's. */
  draw(
    standings: ReadonlyMap<number, Standing>,
    { view, eye }: Viewpoint,
    outlook: Outlook,
    nowMs: number,
    timeMs: number,
  ): void {
    const moment = { nowS: nowMs / 1000, pictureS: timeMs / 1000, origin: view.origin };
    this.#entities.advance(moment, standings);
    this.#statics.advance(moment, eye);
    standings.forEach(({ figure, frame, cell, bearer, shown }, guid) => {
      if (!figure) return;
      figure.bearerFaded = bearer === guid ? 0 : (standings.get(bearer)?.figure?.faded ?? 0);
      // One that its receipt lights is lit as it is drawn.
      if (!figure.lit || shown.placed.lit || !outlook.shows(cell)) return;
      figure.shine(
        frame,
        outlook.shelterOf(cell) < SHELTER.roof ? outlook.lanterns : outlook.lamps,
      );
    });
    this.#painter.draw(this.#performers(), view, outlook, moment.nowS);
  }

  clear(): void {
    this.#entities.clear();
    this.#statics.clear();
  }

  *#performers() {
    yield* this.#entities.all;
    yield* this.#statics.all;
  }
}
