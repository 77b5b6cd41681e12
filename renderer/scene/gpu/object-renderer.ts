// Draws a frame's list with a fixed set of shaders, around Babylon's own meshes.

import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer.js';
import type { Effect } from '@babylonjs/core/Materials/effect.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { MASK_SHADER } from '../shaders/masks.ts';
import { BLENDED_SHADER, CASTER_SHADER, SOLID_SHADER, PAGE_SAMPLERS } from '../shaders/objects.ts';
import { type DrawList, type Mask, type Runs } from './draw-list.ts';
import type { DyeStore } from './dye-store.ts';
import type { Run } from './entries.ts';
import { QUADS_PER_CLUSTER, type GeometryStore } from './geometry-store.ts';
import type { Materials } from './materials.ts';
import type { ShadowMap } from './shadow-map.ts';
import type { SheetStore } from './sheet-store.ts';

const CLUSTERS_PER_DRAW = 2 ** 14;
const NO_ATTRIBUTES = {};
const NO_RUNS: Runs = { solid: [], masks: {}, shadows: [], blended: [] };

interface Stores {
  readonly geometry: GeometryStore;
  readonly sheets: SheetStore;
  readonly dyes: DyeStore;
  readonly list: DrawList;
  readonly materials: Materials;
  readonly shadows: ShadowMap;
}

/** By what a run's page holds, and then by whether it cuts. */
type Programs = Record<'colours' | 'indices', readonly [whole: Effect, cutting: Effect]>;

export class ObjectRenderer {
  readonly #scene: Scene;
  readonly #engine: AbstractEngine;
  readonly #stores: Stores;
  readonly #quads: DataBuffer;
  readonly #solid: Programs;
  readonly #casters: Programs;
  readonly #blended: Programs;
  readonly #mask: Effect;
  readonly #all: readonly Effect[];
  #runs = NO_RUNS;
  #unfinished = false;
  #state: 'compiling' | 'rehearsing' | 'ready' = 'compiling';

  constructor(scene: Scene, stores: Stores) {
    const { materials } = stores;
    const caster = materials.effect(CASTER_SHADER, []);
    const blended = materials.effect(BLENDED_SHADER, ['CUTS']);
    const solid = (...defines: string[]) => materials.effect(SOLID_SHADER, defines);
    this.#scene = scene;
    this.#engine = scene.getEngine();
    this.#stores = stores;
    this.#quads = this.#engine.createIndexBuffer(quadIndices());
    this.#solid = {
      colours: [solid(), solid('CUTS')],
      indices: [solid('INDEXED'), solid('INDEXED', 'CUTS')],
    };
    this.#casters = {
      colours: [caster, materials.effect(CASTER_SHADER, ['CUTS'])],
      indices: [caster, materials.effect(CASTER_SHADER, ['INDEXED', 'CUTS'])],
    };
    this.#blended = { colours: [blended, blended], indices: [blended, blended] };
    this.#mask = materials.effect(MASK_SHADER, []);
    this.#all = [...[this.#solid, this.#casters, this.#blended].flatMap(effectsOf), this.#mask];
    scene.onBeforeDrawPhaseObservable.add(() => this.#drawBeforeGround());
    // A later group of meshes starts by clearing the depth and the stencil.
    scene.onBeforeRenderingGroupObservable.add(({ renderingGroupId }) => {
      if (renderingGroupId > 0) this.#drawAfterSky();
    });
    scene.onAfterDrawPhaseObservable.add(() => this.#drawAfterSky());
  }

  /** Whether every shader has been compiled and has been drawn with. */
  get ready(): boolean {
    return this.#state === 'ready';
  }

  /** Draws the list and the scene's meshes. */
  render(): void {
    const { list, geometry, dyes, shadows } = this.#stores;
    if (this.#state === 'compiling' && this.#all.every((effect) => effect.isReady())) {
      this.#state = 'rehearsing';
    }
    this.#runs = this.#state === 'compiling' ? NO_RUNS : list.finish();
    for (const table of [list.parts, list.entries, geometry.table, dyes.table]) table.upload();
    this.#engine.setState(false);
    this.#engine.setDepthBuffer(true);
    this.#engine.setAlphaMode(Constants.ALPHA_DISABLE);
    shadows.redraw(() => this.#draw(this.#casters, this.#runs.shadows));
    this.#scene.render();
    if (this.#state === 'rehearsing') this.#state = 'ready';
  }

  dispose(): void {
    this.#engine._releaseBuffer(this.#quads);
  }

  /** A pixel's stencil counts the openings that it is seen through. */
  #drawBeforeGround(): void {
    const { solid, masks } = this.#runs;
    const [indoors, outdoors] = solid;
    this.#unfinished = true;
    this.#beginSolid();
    this.#draw(this.#solid, indoors);
    if (this.#state === 'rehearsing') this.#open({ firstTexel: 0, quads: 1 }, 0);
    if (masks.exits) this.#open(masks.exits, 0);
    else this.#engine.stencilState.enabled = false;
    this.#draw(this.#solid, outdoors);
  }

  #drawAfterSky(): void {
    if (!this.#unfinished) return;
    const engine = this.#engine;
    const { solid, masks, blended } = this.#runs;
    this.#unfinished = false;
    this.#beginSolid();
    if (masks.doorways) {
      this.#open(masks.doorways, masks.exits ? 1 : 0);
      this.#draw(this.#solid, solid[2]);
    }
    // With colour already times alpha, additive things are those whose alpha is 0.
    engine.setAlphaMode(Constants.ALPHA_PREMULTIPLIED);
    this.#keepTo(1);
    this.#draw(
      this.#blended,
      blended.filter(({ isBeyondExits }) => isBeyondExits),
    );
    engine.stencilState.enabled = false;
    this.#draw(
      this.#blended,
      blended.filter(({ isBeyondExits }) => !isBeyondExits),
    );
    engine.setAlphaMode(Constants.ALPHA_DISABLE);
  }

  #beginSolid(): void {
    this.#engine.setState(true);
    this.#engine.setDepthBuffer(true);
    this.#engine.setAlphaMode(Constants.ALPHA_DISABLE);
  }

  /** Clears the depth wherever nothing stands before a mask, and keeps what follows to there. */
  #open({ firstTexel, quads }: Mask, openings: number): void {
    const [engine, effect] = [this.#engine, this.#mask];
    const { depthFunc } = engine.depthCullingState;
    const drawFrom = (leastDepth: number) => {
      effect.setFloat('leastDepth', leastDepth);
      engine.drawElementsType(Constants.MATERIAL_TriangleFillMode, 0, quads * 6);
    };
    this.#use(effect);
    effect.setInt('firstTexel', firstTexel);
    engine.setState(false);
    engine.setColorWrite(false);
    this.#keepTo(openings, Constants.EQUAL, Constants.INCR);
    drawFrom(0);
    this.#keepTo(openings + 1);
    engine.depthCullingState.depthFunc = Constants.ALWAYS;
    drawFrom(1);
    engine.depthCullingState.depthFunc = depthFunc ?? Constants.LEQUAL;
    engine.setColorWrite(true);
    engine.setState(true);
  }

  /** Unless told otherwise, to the pixels that are seen through at least this many openings. */
  #keepTo(funcRef: number, func = Constants.LEQUAL, onPass = Constants.KEEP): void {
    Object.assign(this.#engine.stencilState, {
      enabled: true,
      funcRef,
      func,
      backFunc: func,
      opStencilDepthPass: onPass,
      backOpStencilDepthPass: onPass,
    });
  }

  #draw(programs: Programs, runs: readonly Run[] = []): void {
    // Many drivers finish a shader only when it first draws, which must not be in play.
    for (const effect of this.#state === 'rehearsing' ? effectsOf(programs) : []) {
      this.#use(effect);
      this.#drawRun(effect, { first: 0, count: 1, pages: [], cuts: false });
    }
    for (const effect of runs.length > 0 ? effectsOf(programs) : []) {
      const own = runs.filter(
        ({ pages, cuts }) => programs[pages[0]?.holds ?? 'colours'][cuts ? 1 : 0] === effect,
      );
      if (own.length > 0) this.#use(effect);
      for (const run of own) this.#drawRun(effect, run);
    }
    this.#scene.resetCachedMaterial();
  }

  #use(effect: Effect): void {
    const { list, geometry, dyes, materials } = this.#stores;
    this.#engine.enableEffect(effect);
    this.#engine.bindBuffers(NO_ATTRIBUTES, this.#quads, effect);
    materials.bindFrame(effect);
    effect.setMatrix('viewProjection', this.#scene.getTransformMatrix());
    effect.setTexture('entries', list.entries.texture);
    effect.setTexture('parts', list.parts.texture);
    effect.setTexture('vertices', geometry.table.texture);
    effect.setTexture('dyes', dyes.table.texture);
  }

  #drawRun(effect: Effect, { first, count, pages }: Run): void {
    const { white } = this.#stores.sheets;
    PAGE_SAMPLERS.forEach((name, slot) =>
      effect.setTexture(name, (pages[slot] ?? white.page).texture),
    );
    for (let done = 0; done < count; done += CLUSTERS_PER_DRAW) {
      const quads = Math.min(CLUSTERS_PER_DRAW, count - done) * QUADS_PER_CLUSTER;
      effect.setInt('firstEntry', first + done);
      this.#engine.drawElementsType(Constants.MATERIAL_TriangleFillMode, 0, quads * 6);
    }
  }
}

/** Those that never cut come first. */
function effectsOf({ colours, indices }: Programs): Effect[] {
  return [...new Set([colours[0], indices[0], colours[1], indices[1]])];
}

function quadIndices(): Uint32Array {
  const corners = [0, 1, 2, 0, 2, 3];
  return new Uint32Array(CLUSTERS_PER_DRAW * QUADS_PER_CLUSTER * 6).map(
    (_, at) => Math.floor(at / 6) * 4 + (corners[at % 6] ?? 0),
  );
}
