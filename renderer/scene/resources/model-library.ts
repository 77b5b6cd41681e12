// Turns models and their dressing into drawables. Geometry, sheets and dyes are each kept once.

import {
  PLACEHOLDER_FINISH,
  type Finish,
  type MeshAsset,
  type MeshSection,
  type Model,
} from '../../../shared/assets/model.ts';
import { applySubPalettes } from '../../../shared/assets/sub-palettes.ts';
import type { Dressing } from '../../../shared/ipc/receipts.ts';
import { length, ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import { sectionOf, type Drawable, type Section } from '../gpu/drawable.ts';
import type { DyeStore } from '../gpu/dye-store.ts';
import type { GeometryStore } from '../gpu/geometry-store.ts';
import type { SheetPlace, SheetStore } from '../gpu/sheet-store.ts';
import type { Quality } from '../quality.ts';
import type { AssetLoader } from './asset-loader.ts';
import type { Holder } from './holder.ts';
import { PLACEHOLDER_GFX_OBJ, PLACEHOLDER_MESH, PLACEHOLDER_MODEL } from './placeholder.ts';
import { SharedPool } from './shared-pool.ts';
import type { WorkQueue } from './work-queue.ts';

export interface DrawablePart {
  readonly drawable: Drawable;
  readonly scale: Vec3;
}

export interface DrawableModel {
  readonly model: Model;
  readonly parts: readonly DrawablePart[];
}

interface Supplies {
  readonly loader: AssetLoader;
  readonly queue: WorkQueue;
  readonly geometry: GeometryStore;
  readonly sheets: SheetStore;
  readonly dyes: DyeStore;
  readonly quality: Quality;
}

/** A mesh whose vertices are on the GPU. */
interface Shape {
  readonly mesh: MeshAsset;
  readonly clusters: ReadonlyMap<MeshSection, Uint32Array>;
}

/** All that can make one part look unlike another of the same GfxObj. */
interface Style extends Pick<Dressing, 'palette' | 'subPalettes' | 'textureSwaps'> {
  /** The same for all parts of a dressing. Empty if it has no dye. */
  readonly dyeKey: string;
}

export const UNDRESSED: Dressing = { palette: 0, subPalettes: [], textureSwaps: [], partSwaps: [] };
const PLAIN: Style = { ...UNDRESSED, dyeKey: '' };

function styleOf(dressing: Dressing, part: number): Style {
  return {
    ...dressing,
    textureSwaps: dressing.textureSwaps.filter((swap) => swap.part === part),
    dyeKey: dressing.subPalettes.map((dye) => `${dye.palette}@${dye.offset}+${dye.count}`).join(),
  };
}

export class ModelLibrary {
  readonly #supplies: Supplies;
  readonly #undressed = new SharedPool<DrawableModel>();
  readonly #shapes = new SharedPool<Shape>();
  readonly #sheets = new SharedPool<SheetPlace | undefined>();
  readonly #dyes = new SharedPool<number | undefined>();

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
  }

  /** A Setup, or a GfxObj as a model of one part. One that fails is a placeholder. */
  model(user: Holder, id: number, dressing = UNDRESSED): Promise<DrawableModel> {
    if (dressing !== UNDRESSED) return this.#dress(user, id, dressing);
    return this.#undressed.acquire(user, String(id), (holder) => this.#dress(holder, id, dressing));
  }

  /** A GfxObj, in the textures and dye that a dressing gives to one of its parts. */
  async part(holder: Holder, gfxObj: number, dressing: Dressing, part: number): Promise<Drawable> {
    const shape = await this.#shapes.acquire(holder, String(gfxObj), async (own) => {
      const request = { kind: 'mesh', id: gfxObj } as const;
      const mesh =
        gfxObj === PLACEHOLDER_GFX_OBJ
          ? undefined
          : await this.#supplies.loader.fetch(own, request);
      return this.#upload(own, mesh ?? PLACEHOLDER_MESH);
    });
    return this.#paint(holder, shape, styleOf(dressing, part));
  }

  /** For a mesh that nothing else uses. */
  async mesh(holder: Holder, mesh: MeshAsset): Promise<Drawable> {
    return this.#paint(holder, await this.#upload(holder, mesh), PLAIN);
  }

  /** At once, for a mesh of our own making. */
  ornament(holder: Holder, section: MeshSection, place = this.#supplies.sheets.white): Drawable {
    const clusters = this.#supplies.geometry.add(holder, section);
    const sections = [sectionOf(clusters, section.finish, place)];
    const bounds = { centre: ZERO, radiusM: 0 };
    return {
      mesh: { sections: [section], ...bounds },
      levels: [{ fromM: 0, facing: 'fixed', sections }],
      ...bounds,
    };
  }

  async #dress(holder: Holder, id: number, dressing: Dressing): Promise<DrawableModel> {
    const model =
      (await this.#supplies.loader.keep(holder, { kind: 'model', id })) ?? PLACEHOLDER_MODEL;
    const parts = model.parts.map(async ({ gfxObj, scale }, index) => {
      const swapped = dressing.partSwaps.findLast((swap) => swap.part === index)?.gfxObj ?? gfxObj;
      return { drawable: await this.part(holder, swapped, dressing, index), scale };
    });
    return { model, parts: await Promise.all(parts) };
  }

  #upload(holder: Holder, mesh: MeshAsset): Promise<Shape> {
    const { queue, geometry } = this.#supplies;
    const sections = [mesh, ...(mesh.farther ?? [])].flatMap((level) => level.sections);
    return queue.run(holder, () => ({
      mesh,
      clusters: new Map(sections.map((section) => [section, geometry.add(holder, section)])),
    }));
  }

  async #paint(holder: Holder, { mesh, clusters }: Shape, style: Style): Promise<Drawable> {
    const dye = await this.#dyeFor(holder, mesh, style);
    const paint = (section: MeshSection) =>
      this.#section(
        holder,
        clusters.get(section) ?? new Uint32Array(),
        swapped(section.finish, style),
        dye,
      );
    const nearest = {
      sections: mesh.sections,
      facing: mesh.facing ?? 'fixed',
      idealFromM: 0,
      latestFromM: 0,
    };
    const levels = await Promise.all(
      [nearest, ...(mesh.farther ?? [])].map(async (level) => ({
        fromM: this.#supplies.quality.lateDegrades ? level.latestFromM : level.idealFromM,
        facing: level.facing,
        sections: await Promise.all(level.sections.map(paint)),
      })),
    );
    if (levels.every(({ facing }) => facing === 'fixed')) {
      return { mesh, levels, centre: mesh.centre, radiusM: mesh.radiusM };
    }
    return { mesh, levels, centre: ZERO, radiusM: length(mesh.centre) + mesh.radiusM };
  }

  /**
   * A dressing recolours only the parts whose first paletted texture was painted against its
   * palette. A costume's limbs have another, and would turn to noise in the wearer's skin colours.
   */
  async #dyeFor(user: Holder, mesh: MeshAsset, style: Style): Promise<number | undefined> {
    for (const section of style.dyeKey ? mesh.sections : []) {
      const { paint } = swapped(section.finish, style);
      const own = paint.kind === 'texture' && (await this.#ownPalette(user, paint.id));
      if (!own) continue;
      if (style.palette !== 0 && style.palette !== own) return undefined;
      return this.#dyes.acquire(user, `${own} ${style.dyeKey}`, (holder) =>
        this.#mix(holder, own, style),
      );
    }
    return undefined;
  }

  async #mix(holder: Holder, base: number, { subPalettes }: Style): Promise<number | undefined> {
    const { loader, queue, dyes } = this.#supplies;
    const [under, ...over] = await Promise.all(
      [base, ...subPalettes.map(({ palette }) => palette)].map((id) =>
        loader.keep(holder, { kind: 'palette', id }),
      ),
    );
    const ranges = subPalettes.flatMap((range, index) => {
      const colors = over[index]?.colours;
      return colors ? { ...range, colors } : [];
    });
    return (
      under && queue.run(holder, () => dyes.add(holder, applySubPalettes(under.colours, ranges)))
    );
  }

  async #ownPalette(holder: Holder, id: number): Promise<number> {
    return (await this.#supplies.loader.keep(holder, { kind: 'own-palette', id }))?.palette ?? 0;
  }

  async #section(
    user: Holder,
    clusters: Uint32Array,
    finish: Finish,
    dye: number | undefined,
  ): Promise<Section> {
    const { loader, queue, sheets } = this.#supplies;
    const { paint } = finish;
    if (paint.kind === 'colour') return sectionOf(clusters, finish, sheets.white);
    const { id, clipMap, repeats } = paint;
    const dyed = dye !== undefined && (await this.#ownPalette(user, id)) !== 0;
    const form = dyed ? 'indices' : clipMap ? 'clipped' : 'colours';
    const place = await this.#sheets.acquire(
      user,
      `${id} ${form} ${String(repeats)}`,
      async (holder) => {
        const sheet = await loader.fetch(holder, { kind: 'sheet', id, form });
        return sheet && queue.run(holder, () => sheets.add(holder, sheet, repeats));
      },
    );
    if (place) return sectionOf(clusters, finish, place, dye);
    return sectionOf(clusters, { ...finish, paint: PLACEHOLDER_FINISH.paint }, sheets.white);
  }
}

function swapped(finish: Finish, { textureSwaps }: Style): Finish {
  const { paint } = finish;
  const swap = paint.kind === 'texture' && textureSwaps.findLast(({ from }) => from === paint.id);
  return swap ? { ...finish, paint: { ...paint, id: swap.to } } : finish;
}
