// The landblocks of the view window: loading them nearest first, drawing them, and freeing them.

import type { Lamp } from '../../../shared/assets/model.ts';
import { add, type Vec3 } from '../../../shared/space/frame.ts';
import { landblockDistance, landblockOffset } from '../../../shared/space/position.ts';
import { NO_CLIP, STAGE } from '../gpu/draw-list.ts';
import { Holder } from '../resources/holder.ts';
import type { Workshop } from '../resources/workshop.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { View } from '../view.ts';
import { Statics } from './statics.ts';

/** Few enough that a landblock which leaves the window is seldom asked for in vain. */
const LOADS_AT_ONCE = 6;

interface Block {
  readonly holder: Holder;
  state: 'waiting' | 'loading' | 'settled';
  /** None for a settled landblock that the DATs lack. */
  statics?: Statics | undefined;
}

export class Land {
  /** Rises whenever `statics` may have changed. */
  version = 0;
  readonly #workshop: Workshop;
  readonly #terrain: Terrain;
  /** Nearest first. */
  #blocks = new Map<number, Block>();

  constructor(workshop: Workshop, terrain: Terrain) {
    this.#workshop = workshop;
    this.#terrain = terrain;
  }

  get shown(): number {
    return [...this.#blocks.values()].filter((block) => block.statics).length;
  }

  /** By landblock. */
  get statics(): [number, Statics][] {
    return [...this.#blocks].flatMap(([id, { statics }]) => (statics ? [[id, statics]] : []));
  }

  get unsettled(): number {
    return [...this.#blocks.values()].filter((block) => block.state !== 'settled').length;
  }

  /** Whether all that is wanted within a landblock of the nearest one has arrived, or failed. */
  get nearbySettled(): boolean {
    const [nearest] = this.#blocks.keys();
    if (nearest === undefined) return false;
    return [...this.#blocks].every(
      ([id, block]) => block.state === 'settled' || landblockDistance(id, nearest) > 1,
    );
  }

  isShown(landblock: number): boolean {
    return this.#blocks.get(landblock)?.statics !== undefined;
  }

  setWindow(landblocks: readonly number[]): void {
    const before = this.#blocks;
    this.#blocks = new Map(
      landblocks.map((id) => [id, before.get(id) ?? { holder: new Holder(), state: 'waiting' }]),
    );
    for (const [id, block] of before) if (!this.#blocks.has(id)) block.holder.dispose();
    this.#startLoads();
  }

  draw(view: View, timeMs: number): void {
    for (const [id, { statics }] of this.#blocks) {
      const shift = landblockOffset(view.origin, id);
      const setting = {
        shift,
        timeMs,
        shelter: SHELTER.none,
        stage: STAGE.outdoors,
        clip: NO_CLIP,
      };
      statics?.draw(this.#workshop.list, view, setting);
    }
  }

  /** Adds the nearby lights that reach into view, each with its place in the scene. */
  shine(view: View, lanterns: Map<Lamp, Vec3>): void {
    for (const [id, { statics }] of this.#blocks) {
      if (!statics || landblockDistance(id, view.origin) > 1) continue;
      for (const lamp of statics.lamps) {
        const point = add(lamp.point, landblockOffset(view.origin, id));
        if (view.sees(...point, lamp.reachM)) lanterns.set(lamp, point);
      }
    }
  }

  #startLoads(): void {
    this.version++;
    const blocks = [...this.#blocks];
    const loading = blocks.filter(([, block]) => block.state === 'loading').length;
    const waiting = blocks.filter(([, block]) => block.state === 'waiting');
    for (const [id, block] of waiting.slice(0, LOADS_AT_ONCE - loading)) {
      block.state = 'loading';
      block.holder.fill(this.#loadBlock(id, block.holder), (statics) => {
        block.state = 'settled';
        block.statics = statics;
        this.#startLoads();
      });
    }
  }

  async #loadBlock(landblock: number, holder: Holder): Promise<Statics | undefined> {
    const view = await this.#workshop.loader.fetch(holder, { kind: 'landblock', landblock });
    if (!view) return undefined;
    const [statics] = await Promise.all([
      Statics.load(this.#workshop, holder, view.objects),
      this.#terrain.add(holder, view),
    ]);
    return statics;
  }
}
