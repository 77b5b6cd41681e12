// The map's tiles and floor plan, loaded as they come into view.

import type { AssetSource } from '../../../shared/assets/index.ts';
import type { FloorPlan } from '../../../shared/assets/maps.ts';
import { MAX_TILES, type Tile } from './viewport.ts';

/** So that the map never holds up the loading of the world itself. */
const MAX_LOADS = 2;

export class Atlas {
  /** Rises whenever there is more to draw. */
  edition = 0;
  readonly #assets: AssetSource;
  /** Least recently wanted first. Null while loading, or if it can't be had. */
  readonly #tiles = new Map<string, ImageBitmap | null>();
  #loads = 0;
  #plan: { readonly landblock: number; plan?: FloorPlan } | undefined;

  constructor(assets: AssetSource) {
    this.#assets = assets;
  }

  /** One that is not here yet is asked for, if there is room. */
  tile(tile: Tile): ImageBitmap | undefined {
    const key = `${tile.span} ${tile.column} ${tile.row}`;
    const held = this.#tiles.get(key);
    if (held === undefined && this.#loads >= MAX_LOADS) return undefined;
    this.#tiles.delete(key);
    this.#tiles.set(key, held ?? null);
    if (held === undefined) void this.#load(key, tile);
    return held ?? undefined;
  }

  floorPlan(landblock: number): FloorPlan | undefined {
    if (this.#plan?.landblock === landblock) return this.#plan.plan;
    const wanted: { readonly landblock: number; plan?: FloorPlan } = (this.#plan = { landblock });
    void this.#assets.load({ kind: 'floor-plan', landblock }).then((outcome) => {
      if (outcome.ok) wanted.plan = outcome.asset;
      this.edition++;
    });
    return undefined;
  }

  async #load(key: string, tile: Tile): Promise<void> {
    this.#loads++;
    const outcome = await this.#assets.load({ kind: 'map-tile', ...tile });
    if (outcome.ok) {
      const { width, height, rgba } = outcome.asset;
      const pixels = new ImageData(new Uint8ClampedArray(rgba), width, height);
      this.#tiles.set(key, await createImageBitmap(pixels));
    }
    for (const [stale, picture] of this.#tiles) {
      if (this.#tiles.size <= MAX_TILES) break;
      picture?.close();
      this.#tiles.delete(stale);
    }
    this.#loads--;
    this.edition++;
  }
}
