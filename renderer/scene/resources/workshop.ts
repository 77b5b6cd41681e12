import type { Scene } from '@babylonjs/core/scene.js';
import type { AssetSource } from '../../../shared/assets/assets.ts';
import { DrawList } from '../gpu/draw-list.ts';
import { DyeStore } from '../gpu/dye-store.ts';
import { GeometryStore } from '../gpu/geometry-store.ts';
import { Materials } from '../gpu/materials.ts';
import { ShadowMap } from '../gpu/shadow-map.ts';
import { SheetStore } from '../gpu/sheet-store.ts';
import { Textures } from '../gpu/textures.ts';
import type { Quality } from '../quality.ts';
import { AssetLoader } from './asset-loader.ts';
import { Holder } from './holder.ts';
import { ModelLibrary } from './model-library.ts';
import { WorkQueue } from './work-queue.ts';

/** All that it takes to bring assets into one scene. It lasts as long as the scene does. */
export class Workshop {
  readonly scene: Scene;
  readonly quality: Quality;
  /** For what is kept until the scene goes. */
  readonly holder = new Holder();
  readonly loader: AssetLoader;
  readonly queue: WorkQueue;
  readonly textures: Textures;
  readonly shadows: ShadowMap;
  readonly materials: Materials;
  readonly geometry: GeometryStore;
  readonly sheets: SheetStore;
  readonly dyes: DyeStore;
  readonly library: ModelLibrary;
  readonly list: DrawList;

  constructor(scene: Scene, assets: AssetSource, quality: Quality, clockMs: () => number) {
    this.scene = scene;
    this.quality = quality;
    this.loader = new AssetLoader(assets);
    this.queue = new WorkQueue(clockMs);
    this.textures = new Textures(scene, quality);
    this.shadows = new ShadowMap(scene, quality.shadowMapSize);
    this.materials = new Materials(scene, this.textures, this.shadows.target, quality);
    this.geometry = new GeometryStore(scene);
    this.sheets = new SheetStore(scene, quality, this.holder);
    this.dyes = new DyeStore(scene);
    this.library = new ModelLibrary(this);
    this.list = new DrawList(scene, this.sheets.white.page);
  }
}
