// Turns models and their dressing into batches on the GPU, shared by all who look alike.

import { assetKey } from '../../../shared/assets/assets.ts';
import {
  PLACEHOLDER_FINISH,
  type Finish,
  type MeshAsset,
  type Model,
} from '../../../shared/assets/model.ts';
import type { Dressing } from '../../../shared/ipc/receipts.ts';
import type { Vec3 } from '../../../shared/space/frame.ts';
import type { Batch, BatchSet } from '../gpu/batches.ts';
import type { SurfaceLook } from '../gpu/materials.ts';
import type { Textures } from '../gpu/textures.ts';
import type { AssetLoader } from './asset-loader.ts';
import type { Holder } from './holder.ts';
import { PLACEHOLDER_GFX_OBJ, PLACEHOLDER_MESH, PLACEHOLDER_MODEL } from './placeholder.ts';
import { SharedPool } from './shared-pool.ts';
import type { WorkQueue } from './work-queue.ts';

/** A mesh that is ready to draw, and the sphere around it. */
export interface Drawable {
  readonly mesh: MeshAsset;
  readonly batches: readonly Batch[];
  readonly centre: Vec3;
  readonly radiusM: number;
}

export interface DrawableModel {
  readonly model: Model;
  readonly parts: readonly { readonly drawable: Drawable; readonly scale: Vec3 }[];
}

type Dye = Pick<Dressing, 'palette' | 'subPalettes'>;

/** All that can make one part look unlike another of the same GfxObj. */
interface PartStyle extends Dye {
  readonly swaps: readonly (readonly [from: number, to: number])[];
  /** Drawn see-through as a whole. */
  readonly ghost: boolean;
}

const UNDYED: Dye = { palette: 0, subPalettes: [] };
const UNDRESSED: Dressing = { ...UNDYED, textureSwaps: [], partSwaps: [] };
const PLAIN: PartStyle = { ...UNDYED, swaps: [], ghost: false };

export class ModelLibrary {
  readonly #loader: AssetLoader;
  readonly #queue: WorkQueue;
  readonly #textures: Textures;
  readonly #batches: BatchSet;
  readonly #drawables = new SharedPool<Drawable>();
  readonly #pictures = new SharedPool<SurfaceLook['texture']>();
  readonly #palettes = new SharedPool<number>();

  constructor(loader: AssetLoader, queue: WorkQueue, textures: Textures, batches: BatchSet) {
    this.#loader = loader;
    this.#queue = queue;
    this.#textures = textures;
    this.#batches = batches;
  }

  async model(
    holder: Holder,
    id: number,
    dressing = UNDRESSED,
    ghost = false,
  ): Promise<DrawableModel> {
    const model = (await this.#loader.keep(holder, { kind: 'model', id })) ?? PLACEHOLDER_MODEL;
    const { palette, subPalettes, partSwaps, textureSwaps } = dressing;
    const parts = model.parts.map(async ({ gfxObj, scale }, index) => {
      const swapped = partSwaps.findLast((swap) => swap.part === index)?.gfxObj ?? gfxObj;
      const swaps = textureSwaps
        .filter((swap) => swap.part === index)
        .map(({ from, to }) => [from, to] as const);
      const style = { palette, subPalettes, swaps, ghost };
      return { drawable: await this.#part(holder, swapped, style), scale };
    });
    return { model, parts: await Promise.all(parts) };
  }

  /** For a mesh that nothing else uses. */
  mesh(holder: Holder, mesh: MeshAsset): Promise<Drawable> {
    return this.#upload(holder, mesh, PLAIN);
  }

  #part(user: Holder, id: number, style: PartStyle): Promise<Drawable> {
    return this.#drawables.acquire(user, `${id} ${JSON.stringify(style)}`, async (holder) => {
      const mesh =
        id === PLACEHOLDER_GFX_OBJ
          ? undefined
          : await this.#loader.keep(holder, { kind: 'mesh', id });
      return this.#upload(holder, mesh ?? PLACEHOLDER_MESH, style);
    });
  }

  async #upload(holder: Holder, mesh: MeshAsset, style: PartStyle): Promise<Drawable> {
    const sections = mesh.sections.map((section) => ({
      ...section,
      finish: restyle(section.finish, style),
    }));
    const dye = await this.#dyeFor(holder, sections, style);
    const batches = sections.map(async (section) => {
      const look = await this.#look(holder, section.finish, dye);
      return this.#queue.make(holder, () => this.#batches.create(section, look));
    });
    return {
      mesh,
      batches: await Promise.all(batches),
      centre: mesh.centre,
      radiusM: mesh.radiusM,
    };
  }

  /**
   * A dressing recolours only the parts whose first paletted texture was painted against its
   * palette. A costume's limbs have another, and would turn to noise in the wearer's skin colours.
   */
  async #dyeFor(holder: Holder, sections: MeshAsset['sections'], style: PartStyle): Promise<Dye> {
    if (style.subPalettes.length === 0) return UNDYED;
    const dye = { palette: style.palette, subPalettes: style.subPalettes };
    for (const { finish } of sections) {
      const own = finish.paint.kind === 'texture' && (await this.#palette(holder, finish.paint.id));
      if (own) return dye.palette === 0 || dye.palette === own ? dye : UNDYED;
    }
    return UNDYED;
  }

  #palette(user: Holder, id: number): Promise<number> {
    return this.#palettes.acquire(user, String(id), async (holder) => {
      const request = { kind: 'texture', id, clipMap: false, ...UNDYED } as const;
      return (await this.#loader.fetch(holder, request))?.palette ?? 0;
    });
  }

  async #look(user: Holder, finish: Finish, dye: Dye): Promise<SurfaceLook> {
    const { paint } = finish;
    if (paint.kind === 'colour') return { finish, texture: undefined };
    const dyed = dye !== UNDYED && (await this.#palette(user, paint.id)) !== 0;
    const { id, clipMap, repeats } = paint;
    const request = { kind: 'texture', id, clipMap, ...(dyed ? dye : UNDYED) } as const;
    const key = `${assetKey(request)} ${String(repeats)}`;
    const texture = await this.#pictures.acquire(user, key, async (holder) => {
      const asset = await this.#loader.fetch(holder, request);
      return asset && this.#queue.make(holder, () => this.#textures.picture(asset, repeats));
    });
    return { finish: texture ? finish : { ...finish, paint: PLACEHOLDER_FINISH.paint }, texture };
  }
}

function restyle(finish: Finish, { swaps, ghost }: PartStyle): Finish {
  const { paint } = finish;
  const blend = ghost && finish.blend === 'opaque' ? 'alpha' : finish.blend;
  if (paint.kind === 'colour') return { ...finish, blend };
  const id = swaps.findLast(([from]) => from === paint.id)?.[1] ?? paint.id;
  return { ...finish, blend, paint: { ...paint, id } };
}
