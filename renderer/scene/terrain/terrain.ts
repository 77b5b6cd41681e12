// All the ground in view, in one draw for each level. A landblock is an instance of its level's
// mesh, and its shape and paint are rows of two textures.

import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { LandblockView, Landscape } from '../../../shared/assets/landscape.ts';
import type { Vec3 } from '../../../shared/space/frame.ts';
import { columnOf, LANDBLOCK_SIZE_M, rowOf } from '../../../shared/space/position.ts';
import { createMesh } from '../gpu/meshes.ts';
import type { Quality } from '../quality.ts';
import { Holder } from '../resources/holder.ts';
import type { Workshop } from '../resources/workshop.ts';
import { FAR_GROUND_SHADER, NEAR_GROUND_SHADER } from '../shaders/ground.ts';
import type { View } from '../view.ts';
import { GROUND_MESHES, paintRow, shapeRow, type GroundMesh } from './ground-rows.ts';
import { GroundTextures, MAX_LANDBLOCKS } from './ground-textures.ts';
import { FAR_LEVELS } from './levels.ts';
import { ViewReach } from './view-reach.ts';

const HALF_M = LANDBLOCK_SIZE_M / 2;
/** To a landblock's middle. Any nearer, and it might hold shadows, detail or a room's hole. */
const NEAR_M = 420;
/** After the rooms' holes. */
const DRAW_ORDER = 2;
const FLOATS_PER_SITE = 3;

type Palette = Pick<Landscape, 'tiling' | 'water'>;

interface Plot {
  readonly column: number;
  readonly row: number;
  readonly textureRow: number;
  readonly middleHeightM: number;
  readonly radiusM: number;
  /** For each of `FAR_LEVELS`, the distance from which it will do. */
  readonly farFromM: readonly number[];
}

class Level {
  readonly #mesh: Mesh;
  readonly #sites = new Float32Array(MAX_LANDBLOCKS * FLOATS_PER_SITE);
  readonly #buffer: VertexBuffer;
  #count = 0;
  /** Whether `#sites` holds anything that the GPU's copy doesn't. */
  #changed = false;

  constructor(scene: Scene, { places, indices }: GroundMesh, material: ShaderMaterial) {
    const options = { updatable: true, instanced: true, size: FLOATS_PER_SITE };
    this.#buffer = new VertexBuffer(scene.getEngine(), this.#sites, 'site', options);
    this.#mesh = createMesh('ground', scene);
    this.#mesh.setVerticesData(VertexBuffer.PositionKind, [...places]);
    this.#mesh.setVerticesBuffer(this.#buffer);
    this.#mesh.setIndices([...indices]);
    this.#mesh.material = material;
    this.#mesh.alphaIndex = DRAW_ORDER;
  }

  add(xM: number, yM: number, textureRow: number): void {
    const at = this.#count++ * FLOATS_PER_SITE;
    const sites = this.#sites;
    this.#changed ||= sites[at] !== xM || sites[at + 1] !== yM || sites[at + 2] !== textureRow;
    sites[at] = xM;
    sites[at + 1] = yM;
    sites[at + 2] = textureRow;
  }

  /** Shows what was added since the last call. */
  show(): void {
    const count = this.#count;
    this.#count = 0;
    this.#mesh.isVisible = count > 0;
    this.#mesh.forcedInstanceCount = count;
    if (!this.#changed) return;
    this.#buffer.updateDirectly(this.#sites.subarray(0, count * FLOATS_PER_SITE), 0);
    this.#changed = false;
  }
}

export class Terrain {
  readonly #workshop: Workshop;
  readonly #errorReach: number;
  readonly #holder = new Holder();
  readonly #rows: GroundTextures;
  readonly #levels: readonly Level[];
  readonly #palette: Promise<Palette | undefined>;
  readonly #plots = new Map<number, Plot>();
  readonly #reach = new ViewReach((landblock) => this.#plots.has(landblock));

  constructor(workshop: Workshop, { groundErrorReach }: Quality) {
    const { scene, materials } = workshop;
    const [near, far] = [materials.create(NEAR_GROUND_SHADER), materials.create(FAR_GROUND_SHADER)];
    this.#workshop = workshop;
    this.#errorReach = groundErrorReach;
    this.#rows = new GroundTextures(scene, [near, far]);
    this.#levels = GROUND_MESHES.map((mesh, level) => new Level(scene, mesh, level ? far : near));
    this.#palette = this.#loadLandscape([near, far]);
    this.#holder.fill(this.#palette, () => undefined);
  }

  /** The landblock's ground is shown until the holder lets go. */
  async add(holder: Holder, view: LandblockView): Promise<void> {
    const palette = await this.#palette;
    if (palette) await this.#workshop.queue.make(holder, () => this.#lay(view, palette));
  }

  /** How far it is from a point, measured from `origin`, to the nearest ground not shown. */
  reachM(origin: number, point: Vec3): number {
    return this.#reach.from(origin, point);
  }

  /** With no view, the ground is hidden. */
  draw(view: Pick<View, 'origin' | 'eye' | 'sees'> | undefined): void {
    if (view) this.#gather(view);
    for (const level of this.#levels) level.show();
  }

  dispose(): void {
    this.#holder.dispose();
  }

  #gather(view: Pick<View, 'origin' | 'eye' | 'sees'>): void {
    const [column, row] = [columnOf(view.origin), rowOf(view.origin)];
    const [eyeX, eyeY] = view.eye;
    for (const plot of this.#plots.values()) {
      const xM = (plot.column - column) * LANDBLOCK_SIZE_M;
      const yM = (plot.row - row) * LANDBLOCK_SIZE_M;
      if (!view.sees(xM + HALF_M, yM + HALF_M, plot.middleHeightM, plot.radiusM)) continue;
      const distanceM = Math.sqrt((xM + HALF_M - eyeX) ** 2 + (yM + HALF_M - eyeY) ** 2);
      let level = plot.farFromM.length;
      while (level > 0 && distanceM < (plot.farFromM[level - 1] ?? 0)) level--;
      this.#levels[level]?.add(xM, yM, plot.textureRow);
    }
  }

  #lay(view: LandblockView, palette: Palette): { dispose(): void } {
    const { landblock, heights } = view;
    const textureRow = this.#rows.write(shapeRow(view), paintRow(view, palette));
    const [lowM, highM] = [Math.min(...heights), Math.max(...heights)];
    this.#plots.set(landblock, {
      column: columnOf(landblock),
      row: rowOf(landblock),
      textureRow,
      middleHeightM: (lowM + highM) / 2,
      radiusM: Math.hypot(HALF_M, HALF_M, (highM - lowM) / 2),
      farFromM: FAR_LEVELS.map((level) =>
        Math.max(NEAR_M, HALF_M + level.errorM(heights) * this.#errorReach),
      ),
    });
    this.#reach.forget();
    return {
      dispose: () => {
        this.#plots.delete(landblock);
        this.#rows.free(textureRow);
        this.#reach.forget();
      },
    };
  }

  async #loadLandscape(materials: readonly ShaderMaterial[]): Promise<Palette | undefined> {
    const { loader, queue, textures } = this.#workshop;
    const landscape = await loader.fetch(this.#holder, { kind: 'landscape' });
    if (!landscape) return undefined;
    const { tiling, water, detail } = landscape;
    const [grounds, masks] = await Promise.all([
      queue.make(this.#holder, () => textures.colourStack(landscape.textures)),
      queue.make(this.#holder, () => textures.maskStack(landscape.masks)),
    ]);
    for (const material of materials) {
      material.setTexture('grounds', grounds).setTexture('masks', masks);
      material.setArray2('detail', [detail?.layer ?? 0, detail?.tiling ?? 0]);
    }
    return { tiling, water };
  }
}
