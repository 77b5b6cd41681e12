// The landblocks of the view window: loading them nearest first, drawing them, and freeing them.

import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Daylight, LandblockView, Landscape } from '../../../shared/assets/landscape.ts';
import { length, subtract, UNROTATED, type Vec3 } from '../../../shared/space/frame.ts';
import {
  isIndoors,
  LANDBLOCK_SIZE_M,
  landblockDistance,
  landblockOf,
  landblockOffset,
  outdoorPosition,
} from '../../../shared/space/position.ts';
import { sampleGround, type Ground } from '../../../shared/terrain/surface.ts';
import { createMesh } from '../gpu/batches.ts';
import { Holder } from '../resources/holder.ts';
import type { Workshop } from '../resources/workshop.ts';
import type { View } from '../view.ts';
import { groundGeometry } from './ground-geometry.ts';
import { drawStatics, loadInterior, loadStatics, type Static } from './statics.ts';

/** Few enough that a landblock which leaves the window is seldom asked for in vain. */
const LOADS_AT_ONCE = 6;
/** Rooms are only ever glimpsed through doors and windows. */
const ROOMS_REACH_M = 220;
const HALF_M = LANDBLOCK_SIZE_M / 2;

type LandscapeFacts = Omit<Landscape, 'textures' | 'masks'>;

interface Content {
  readonly ground: Ground;
  readonly mesh: Mesh | undefined;
  readonly middleHeightM: number;
  readonly radiusM: number;
  readonly outdoors: readonly Static[];
  readonly rooms: readonly Static[];
  readonly roomCells: ReadonlySet<number>;
}

interface Block {
  readonly holder: Holder;
  state: 'waiting' | 'loading' | 'settled';
  /** None for a settled landblock that the DATs lack. */
  content?: Content | undefined;
}

interface Dungeon {
  readonly landblock: number;
  readonly holder: Holder;
  statics?: readonly Static[];
}

export class Land {
  readonly #workshop: Workshop;
  readonly #holder = new Holder();
  readonly #landscape: Promise<LandscapeFacts | undefined>;
  #daylight: Daylight | undefined;
  /** Nearest first. */
  #blocks = new Map<number, Block>();
  #dungeon: Dungeon | undefined;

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

  /** Whether the viewer is where the outdoors can't be seen. */
  get sealed(): boolean {
    return this.#dungeon !== undefined;
  }

  get nearest(): number | undefined {
    return this.#blocks.keys().next().value;
  }

  /** Whether all that is wanted within a landblock of the nearest one has arrived, or failed. */
  get nearbySettled(): boolean {
    const { nearest } = this;
    if (nearest === undefined || (this.#dungeon && !this.#dungeon.statics)) return false;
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

  /** Loads the dungeon around a viewer who is in one, and frees it when they have left. */
  viewFrom(cell: number | undefined): void {
    const landblock = cell !== undefined && this.#isSealed(cell) ? landblockOf(cell) : undefined;
    if (landblock === this.#dungeon?.landblock) return;
    this.#dungeon?.holder.dispose();
    this.#dungeon = undefined;
    if (landblock === undefined) return;
    const dungeon: Dungeon = { landblock, holder: new Holder() };
    this.#dungeon = dungeon;
    dungeon.holder.fill(this.#loadDungeon(dungeon), (statics = []) => (dungeon.statics = statics));
  }

  /** The height of the ground under a point measured from `landblock`, if it is loaded. */
  heightAt(landblock: number, point: Vec3): number | undefined {
    const position = outdoorPosition(landblock, { origin: point, rotation: UNROTATED });
    const ground = position && this.#blocks.get(landblockOf(position.cell))?.content?.ground;
    return ground && sampleGround(ground, position.origin[0], position.origin[1]).heightM;
  }

  draw(view: View): void {
    const dungeon = this.#dungeon;
    if (dungeon?.statics) {
      drawStatics(dungeon.statics, landblockOffset(view.origin, dungeon.landblock), view);
    }
    for (const [id, { content }] of this.#blocks) {
      if (!content) continue;
      const shift = landblockOffset(view.origin, id);
      const centre: Vec3 = [shift[0] + HALF_M, shift[1] + HALF_M, content.middleHeightM];
      if (content.mesh) {
        content.mesh.position.set(...shift);
        content.mesh.isVisible = !dungeon && view.sees(...centre, content.radiusM);
      }
      if (dungeon) continue;
      drawStatics(content.outdoors, shift, view);
      if (length(subtract(centre, view.eye)) < ROOMS_REACH_M + content.radiusM) {
        drawStatics(content.rooms, shift, view);
      }
    }
  }

  dispose(): void {
    this.setWindow([]);
    this.viewFrom(undefined);
    this.#holder.dispose();
  }

  #isSealed(cell: number): boolean {
    const block = this.#blocks.get(landblockOf(cell));
    return isIndoors(cell) && block?.state === 'settled' && !block.content?.roomCells.has(cell);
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
    const { loader, textures, materials } = this.#workshop;
    const landscape = await loader.fetch(this.#holder, { kind: 'landscape' });
    if (!landscape) return undefined;
    const { textures: grounds, masks, ...facts } = landscape;
    const groundStack = this.#holder.own(() => textures.colourStack(grounds));
    const maskStack = this.#holder.own(() => textures.maskStack(masks));
    materials.ground.setTexture('grounds', groundStack).setTexture('masks', maskStack);
    return facts;
  }

  async #loadDungeon({ landblock, holder }: Dungeon): Promise<Static[]> {
    const { loader, library } = this.#workshop;
    const interior = await loader.fetch(holder, { kind: 'dungeon', landblock });
    return interior ? loadInterior(library, holder, interior) : [];
  }

  async #loadBlock(landblock: number, holder: Holder): Promise<Content | undefined> {
    const { loader, library } = this.#workshop;
    const view = await loader.fetch(holder, { kind: 'landblock', landblock });
    if (!view) return undefined;
    const [landscape, outdoors, rooms] = await Promise.all([
      this.#landscape,
      loadStatics(library, holder, view.objects),
      loadInterior(library, holder, view.rooms),
    ]);
    const lowM = Math.min(...view.heights);
    const highM = Math.max(...view.heights);
    return {
      ground: { landblock, heights: view.heights },
      mesh: landscape && holder.own(() => this.#groundMesh(view, landscape)),
      middleHeightM: (lowM + highM) / 2,
      radiusM: Math.hypot(HALF_M, HALF_M, (highM - lowM) / 2),
      outdoors,
      rooms,
      roomCells: new Set(view.rooms.cells),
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
