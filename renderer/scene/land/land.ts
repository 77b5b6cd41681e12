// The landblocks of the view window: loading them nearest first, drawing them, and freeing them.

import { landblockDistance, landblockOffset } from '../../../shared/space/position.ts';
import { Holder } from '../resources/holder.ts';
import type { Workshop } from '../resources/workshop.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { View } from '../view.ts';
import { drawStatics, loadModels, place, type Static } from './statics.ts';

/** Few enough that a landblock which leaves the window is seldom asked for in vain. */
const LOADS_AT_ONCE = 6;

interface Content {
  readonly statics: readonly Static[];
}

interface Block {
  readonly holder: Holder;
  state: 'waiting' | 'loading' | 'settled';
  /** None for a settled landblock that the DATs lack. */
  content?: Content | undefined;
}

export class Land {
  readonly #workshop: Workshop;
  readonly #terrain: Terrain;
  /** Nearest first. */
  #blocks = new Map<number, Block>();

  constructor(workshop: Workshop, terrain: Terrain) {
    this.#workshop = workshop;
    this.#terrain = terrain;
  }

  get shown(): number {
    return [...this.#blocks.values()].filter((block) => block.content).length;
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
    return this.#blocks.get(landblock)?.content !== undefined;
  }

  setWindow(landblocks: readonly number[]): void {
    const before = this.#blocks;
    this.#blocks = new Map(
      landblocks.map((id) => [id, before.get(id) ?? { holder: new Holder(), state: 'waiting' }]),
    );
    for (const [id, block] of before) if (!this.#blocks.has(id)) block.holder.dispose();
    this.#startLoads();
  }

  draw(view: View): void {
    for (const [id, { content }] of this.#blocks) {
      if (content)
        drawStatics(content.statics, landblockOffset(view.origin, id), view, SHELTER.none);
    }
  }

  #startLoads(): void {
    const blocks = [...this.#blocks];
    const loading = blocks.filter(([, block]) => block.state === 'loading').length;
    const waiting = blocks.filter(([, block]) => block.state === 'waiting');
    for (const [id, block] of waiting.slice(0, LOADS_AT_ONCE - loading)) {
      block.state = 'loading';
      block.holder.fill(this.#loadBlock(id, block.holder), (content) => {
        block.state = 'settled';
        block.content = content;
        this.#startLoads();
      });
    }
  }

  async #loadBlock(landblock: number, holder: Holder): Promise<Content | undefined> {
    const { loader, queue, library } = this.#workshop;
    const view = await loader.fetch(holder, { kind: 'landblock', landblock });
    if (!view) return undefined;
    const [models] = await Promise.all([
      loadModels(library, holder, view.objects),
      this.#terrain.add(holder, view),
    ]);
    return {
      statics: await queue.flatMap(holder, view.objects, (object) => place(models, object)),
    };
  }
}
