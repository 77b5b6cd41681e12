import type { Scene } from '@babylonjs/core/scene.js';
import type { AssetSource } from '../../../shared/assets/assets.ts';
import { BatchSet } from '../gpu/batches.ts';
import { Materials } from '../gpu/materials.ts';
import { ShadowMap } from '../gpu/shadow-map.ts';
import { Textures } from '../gpu/textures.ts';
import type { Quality } from '../quality.ts';
import { AssetLoader } from './asset-loader.ts';
import { ModelLibrary } from './model-library.ts';
import { WorkQueue } from './work-queue.ts';

/** All that it takes to bring assets into one scene. It lasts as long as the scene does. */
export class Workshop {
  readonly scene: Scene;
  readonly loader: AssetLoader;
  readonly queue: WorkQueue;
  readonly textures: Textures;
  readonly shadows: ShadowMap;
  readonly materials: Materials;
  readonly batches: BatchSet;
  readonly library: ModelLibrary;

  constructor(scene: Scene, assets: AssetSource, quality: Quality, clockMs: () => number) {
    this.scene = scene;
    this.loader = new AssetLoader(assets);
    this.queue = new WorkQueue(clockMs);
    this.textures = new Textures(scene, quality);
    this.shadows = new ShadowMap(scene, quality.shadowMapSize);
    this.materials = new Materials(scene, this.textures, this.shadows.target, quality);
    this.batches = new BatchSet(scene, this.materials);
    this.library = new ModelLibrary(this.loader, this.queue, this.textures, this.batches);
  }
}
