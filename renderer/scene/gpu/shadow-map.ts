import { Constants } from '@babylonjs/core/Engines/constants.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Batch } from './batches.ts';

/** The depth of nearby things as the sun sees them, drawn before each frame. */
export class ShadowMap {
  readonly target: RenderTargetTexture;
  #casting: readonly Batch[] = [];

  constructor(scene: Scene, size: number) {
    const target = new RenderTargetTexture('shadows', size, scene, {
      generateDepthBuffer: false,
      noColorAttachment: true,
    });
    target.createDepthStencilTexture(Constants.LEQUAL, true);
    target.renderParticles = false;
    target.getCustomRenderList = () => this.#casting.map((batch) => batch.mesh);
    target.onBeforeBindObservable.add(() => {
      for (const batch of this.#casting) batch.mesh.thinInstanceCount = batch.casters;
    });
    target.onAfterUnbindObservable.add(() => {
      for (const batch of this.#casting) batch.mesh.thinInstanceCount = batch.count;
    });
    scene.customRenderTargets.push(target);
    this.target = target;
  }

  /** Chooses what the next frame draws into the map. */
  gather(batches: ReadonlySet<Batch>): void {
    this.#casting = [...batches].filter((batch) => batch.castsShadow && batch.casters > 0);
  }
}
