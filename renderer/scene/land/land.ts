// The landblocks of the view window: loading them nearest first, drawing them, and freeing them.

import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Daylight, LandblockView, Landscape } from '../../../shared/assets/landscape.ts';
import type { Vec3 } from '../../../shared/space/frame.ts';
import {
  LANDBLOCK_SIZE_M,
  landblockDistance,
  landblockOffset,
} from '../../../shared/space/position.ts';
import { createMesh } from '../gpu/batches.ts';
import { Holder } from '../resources/holder.ts';
import type { Workshop } from '../resources/workshop.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import type { View } from '../view.ts';
import { groundGeometry } from './ground-geometry.ts';
import { drawStatics, loadModels, place, type Static } from './statics.ts';

/** Few enough that a landblock which leaves the window is seldom asked for in vain. */
const LOADS_AT_ONCE = 6;
const HALF_M = LANDBLOCK_SIZE_M / 2;

type LandscapeFacts = Omit<Landscape, 'textures' | 'masks'>;

interface Content {
  readonly mesh: Mesh | undefined;
  readonly middleHeightM: number;
  readonly radiusM: number;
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
  readonly #holder = new Holder();
  readonly #landscape: Promise<LandscapeFacts | undefined>;
  #daylight: Daylight | undefined;
  /** Nearest first. */
  #blocks = new Map<number, Block>();

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
    this.#landscape = this.#loadLandscape();
    this.#holder.fill(this.#landscape, (landscape) => (this.#daylight = landscape?.daylight));
  }

  get daylight(): Daylight | undefined {
    return this.#daylight;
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

  /** With no view, the outdoors is hidden. */
  draw(view: View | undefined): void {
    for (const [id, { content }] of this.#blocks) {
      if (content?.mesh) content.mesh.isVisible = false;
      if (!content || !view) continue;
      const shift = landblockOffset(view.origin, id);
      const centre: Vec3 = [shift[0] + HALF_M, shift[1] + HALF_M, content.middleHeightM];
      if (content.mesh) {
        content.mesh.position.set(...shift);
        content.mesh.isVisible = view.sees(...centre, content.radiusM);
      }
      drawStatics(content.statics, shift, view, SHELTER.none);
    }
  }

  dispose(): void {
    this.setWindow([]);
    this.#holder.dispose();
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

  async #loadLandscape(): Promise<LandscapeFacts | undefined> {
    const { loader, queue, textures, materials } = this.#workshop;
    const landscape = await loader.fetch(this.#holder, { kind: 'landscape' });
    if (!landscape) return undefined;
    const { textures: grounds, masks, ...facts } = landscape;
    const [groundStack, maskStack] = await Promise.all([
      queue.make(this.#holder, () => textures.colourStack(grounds)),
      queue.make(this.#holder, () => textures.maskStack(masks)),
    ]);
    materials.ground.setTexture('grounds', groundStack).setTexture('masks', maskStack);
    return facts;
  }

  async #loadBlock(landblock: number, holder: Holder): Promise<Content | undefined> {
    const { loader, queue, library } = this.#workshop;
    const view = await loader.fetch(holder, { kind: 'landblock', landblock });
    if (!view) return undefined;
    const [landscape, models] = await Promise.all([
      this.#landscape,
      loadModels(library, holder, view.objects),
    ]);
    const [mesh, statics] = await Promise.all([
      landscape && queue.make(holder, () => this.#groundMesh(view, landscape)),
      queue.flatMap(holder, view.objects, (object) => place(models, object)),
    ]);
    const lowM = Math.min(...view.heights);
    const highM = Math.max(...view.heights);
    return {
      mesh,
      middleHeightM: (lowM + highM) / 2,
      radiusM: Math.hypot(HALF_M, HALF_M, (highM - lowM) / 2),
      statics,
    };
  }

  #groundMesh(view: LandblockView, landscape: LandscapeFacts): Mesh {
    const { positions, normals, indices, paint } = groundGeometry(view, landscape);
    const mesh = createMesh('ground', this.#workshop.scene);
    mesh.setVerticesData(VertexBuffer.PositionKind, Float32Array.from(positions));
    mesh.setVerticesData(VertexBuffer.NormalKind, Float32Array.from(normals));
    for (const [name, values] of Object.entries(paint)) {
      mesh.setVerticesData(name, Float32Array.from(values), false, 4);
    }
    mesh.setIndices(indices);
    mesh.material = this.#workshop.materials.ground;
    return mesh;
  }
}
