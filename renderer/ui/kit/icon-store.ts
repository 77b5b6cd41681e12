// Icons from the DATs, each loaded once and kept as a URL.

import { signal, type ReadonlySignal } from '@preact/signals';
import { iconKey, type IconLook } from '../../../shared/assets/icon.ts';
import type { AssetSource, TextureAsset } from '../../../shared/assets/index.ts';

/** A URL, null if it can't be had, and nothing until that is known. */
type Picture = string | null | undefined;

function pictureUrl({ width, height, rgba }: Omit<TextureAsset, 'palette'>): string {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pixels = new ImageData(new Uint8ClampedArray(rgba), width, height);
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(pixels, 0, 0);
  return canvas.toDataURL();
}

export class IconStore {
  readonly #assets: AssetSource;
  readonly #pictures = new Map<string, ReadonlySignal<Picture>>();

  constructor(assets: AssetSource) {
    this.#assets = assets;
  }

  get(look: IconLook): Picture {
    return look.id === 0 ? null : this.#load(look).value;
  }

  /** The next session may have other DATs. */
  clear(): void {
    this.#pictures.clear();
  }

  #load({ id, under, over, frame }: IconLook): ReadonlySignal<Picture> {
    const look = { id, under, over, frame };
    const key = iconKey(look);
    const known = this.#pictures.get(key);
    if (known) return known;
    const picture = signal<Picture>(undefined);
    this.#pictures.set(key, picture);
    void this.#assets.load({ kind: 'icon', ...look }).then((outcome) => {
      picture.value = outcome.ok ? pictureUrl(outcome.asset) : null;
    });
    return picture;
  }
}
