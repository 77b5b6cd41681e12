// One day group's sun, moons, stars, clouds and rain, in a single draw.

import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import {
  MAX_SKY_PIECES,
  type DayGroup,
  type Daylight,
  type SkyArt,
} from '../../../shared/assets/sky.ts';
import { posesAt } from '../../../shared/sky/hour.ts';
import { createMesh } from '../gpu/meshes.ts';
import { Holder } from '../resources/holder.ts';
import type { Workshop } from '../resources/workshop.ts';
import { PIECE_VECTORS, SKY_OBJECT_SHADER } from '../shaders/sky.ts';

/** Where retail puts the foot of weather that follows the viewer about. */
const GROUNDED_HEIGHT_M = -120;

interface Showing {
  readonly holder: Holder;
  readonly group: DayGroup;
  readonly pieces: SkyArt['pieces'];
  readonly mesh: Mesh;
  readonly texture: Texture;
}

export interface SkyScene {
  readonly fraction: number;
  readonly daylight: Daylight;
  /** Textures slide by the page's clock, which never jumps. */
  readonly nowMs: number;
  readonly eyeHeightM: number;
}

export class SkyObjects {
  readonly #workshop: Workshop;
  readonly #material: ShaderMaterial;
  readonly #values = new Float32Array(MAX_SKY_PIECES * PIECE_VECTORS * 4);
  #daylight: Daylight | undefined;
  #wanted: DayGroup | undefined;
  #loading: Holder | undefined;
  #showing: Showing | undefined;

  constructor(workshop: Workshop) {
    const material = workshop.materials.create(SKY_OBJECT_SHADER, { needAlphaBlending: true });
    material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
    material.onBindObservable.add(() => {
      if (!this.#daylight || !this.#showing) return;
      const effect = material.getEffect();
      effect.setTexture('pictures', this.#showing.texture);
      effect.setFloatArray4('pieces', this.#values);
      effect.setFloat3('ownAmbient', ...this.#daylight.ambient);
      effect.setFloat3('ownSunlight', ...this.#daylight.sunlight);
    });
    this.#workshop = workshop;
    this.#material = material;
  }

  get settled(): boolean {
    return !this.#loading;
  }

  /** Whether there is nothing to show. */
  get bare(): boolean {
    return !this.#showing;
  }

  /** The last day's objects stay until these have loaded. */
  choose(index: number, group: DayGroup): void {
    if (group === this.#wanted) return;
    this.#wanted = group;
    this.#loading?.dispose();
    const holder = (this.#loading = new Holder());
    holder.fill(this.#load(holder, index, group), (showing) => {
      this.#showing?.holder.dispose();
      this.#showing = showing;
      this.#loading = undefined;
      if (!showing) holder.dispose();
    });
  }

  /** With no scene they are hidden. */
  draw(scene: SkyScene | undefined): void {
    if (!this.#showing) return;
    const { group, pieces, mesh } = this.#showing;
    mesh.isVisible = scene !== undefined;
    if (!scene) return;
    this.#daylight = scene.daylight;
    const poses = posesAt(group, scene.fraction);
    pieces.forEach(({ object: index, model }, piece) => {
      const [object, pose] = [group.objects[index], poses[index]];
      if (!object || !pose) return;
      const shown = pose.model === model;
      const shift = (speed: number) => ((speed * scene.nowMs) / 1000) % 1;
      const first = piece * PIECE_VECTORS * 4;
      this.#values.set(pose.rotation, first);
      this.#values.set(
        [
          shift(object.scroll[0]),
          shift(object.scroll[1]),
          object.grounded ? GROUNDED_HEIGHT_M - scene.eyeHeightM : 0,
          shown ? (pose.opacity ?? 1) : 0,
          pose.luminosity ?? -1,
          pose.diffusion ?? 1,
          Number(object.inFront),
        ],
        first + 4,
      );
    });
  }

  dispose(): void {
    this.#loading?.dispose();
    this.#showing?.holder.dispose();
  }

  async #load(holder: Holder, dayGroup: number, group: DayGroup): Promise<Showing | undefined> {
    if (group.objects.length === 0) return undefined;
    const { loader, queue, textures } = this.#workshop;
    const art = await loader.fetch(holder, { kind: 'sky', dayGroup });
    if (!art || art.pieces.length === 0) return undefined;
    const [texture, mesh] = await Promise.all([
      queue.make(holder, () => textures.colourStack(art.textures)),
      queue.make(holder, () => this.#meshOf(art)),
    ]);
    return { holder, group, pieces: art.pieces, mesh, texture };
  }

  #meshOf(art: SkyArt): Mesh {
    const mesh = createMesh('sky', this.#workshop.scene);
    mesh.setVerticesData(VertexBuffer.PositionKind, art.positions);
    mesh.setVerticesData(VertexBuffer.NormalKind, art.normals);
    mesh.setVerticesData('mapping', art.mappings, false, 4);
    mesh.setVerticesData('finish', art.finishes, false, 4);
    mesh.setIndices(art.indices);
    mesh.material = this.#material;
    // Before anything else that is blended.
    mesh.alphaIndex = -1;
    return mesh;
  }
}
