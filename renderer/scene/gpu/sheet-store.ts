// Textures, as layers of a few arrays. An array is a page, and all that is on a page can be drawn
// at once.

import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Sheet } from '../../../shared/assets/sheet.ts';
import type { Quality } from '../quality.ts';
import type { Holder } from '../resources/holder.ts';
import { GpuTexture } from './gpu-texture.ts';
import { Slots } from './slots.ts';

/** Every WebGL 2 driver takes this many. */
const MAX_LAYERS = 256;
/** Each page of a kind is larger than the last, up to a point. Most kinds have few sheets. */
const PAGE_TEXELS = [2 ** 18, 2 ** 20, 2 ** 21, 2 ** 22];
const WHITE: Sheet = { holds: 'colours', side: 1, levels: [Uint8Array.of(255, 255, 255, 255)] };

export interface Page {
  /** Small, and unlike that of any other page that exists. */
  readonly index: number;
  readonly holds: Sheet['holds'];
  readonly texture: GpuTexture;
}

export interface SheetPlace {
  readonly page: Page;
  readonly layer: number;
}

interface OpenPage extends Page {
  readonly kind: string;
  readonly capacity: number;
  readonly layers: Slots;
}

export class SheetStore {
  /** For surfaces of one colour. */
  readonly white: SheetPlace;
  readonly #scene: Scene;
  readonly #quality: Quality;
  readonly #pages = new Set<OpenPage>();
  readonly #indices = new Slots();

  constructor(scene: Scene, quality: Quality, holder: Holder) {
    this.#scene = scene;
    this.#quality = quality;
    this.white = this.add(holder, WHITE, false);
  }

  get sheets(): number {
    return [...this.#pages].reduce((sum, page) => sum + page.layers.taken, 0);
  }

  /** A page is freed with its last sheet. */
  add(holder: Holder, sheet: Sheet, repeats: boolean): SheetPlace {
    holder.assertHeld();
    const side = Math.min(sheet.side, this.#quality.maxTextureSide);
    const page = this.#pageWithRoom(sheet.holds, side, repeats);
    const layer = page.layers.take();
    holder.own(() => ({ dispose: () => this.#remove(page, layer) }));
    page.texture.writeLayer(layer, sheet.levels.slice(Math.log2(sheet.side / side)));
    return { page, layer };
  }

  #remove(page: OpenPage, layer: number): void {
    page.layers.give(layer);
    if (page.layers.taken > 0) return;
    this.#pages.delete(page);
    this.#indices.give(page.index);
    page.texture.dispose();
  }

  #pageWithRoom(holds: Sheet['holds'], side: number, repeats: boolean): OpenPage {
    const kind = `${holds} ${side} ${String(repeats)}`;
    const alike = [...this.#pages].filter((page) => page.kind === kind);
    const open = alike.find(({ layers, capacity }) => layers.taken < capacity);
    if (open) return open;
    const texels = PAGE_TEXELS[alike.length] ?? Math.max(...PAGE_TEXELS);
    const capacity = Math.min(MAX_LAYERS, Math.ceil(texels / side ** 2));
    const { trilinear, anisotropy } = this.#quality;
    const smooth = trilinear
      ? Constants.TEXTURE_LINEAR_LINEAR_MIPLINEAR
      : Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST;
    const texture = new GpuTexture(this.#scene, {
      format: holds,
      width: side,
      height: side,
      layers: capacity,
      filter: holds === 'colours' ? smooth : Constants.TEXTURE_NEAREST_NEAREST_MIPNEAREST,
    });
    if (holds === 'colours') texture.anisotropicFilteringLevel = anisotropy;
    texture.wrapU = texture.wrapV = repeats
      ? Constants.TEXTURE_WRAP_ADDRESSMODE
      : Constants.TEXTURE_CLAMP_ADDRESSMODE;
    const page = {
      index: this.#indices.take(),
      holds,
      texture,
      kind,
      capacity,
      layers: new Slots(),
    };
    this.#pages.add(page);
    return page;
  }
}
