import { Constants } from '@babylonjs/core/Engines/constants.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';

/** The depth of nearby things as the sun sees them. */
export class ShadowMap {
  readonly target: RenderTargetTexture;
  readonly #scene: Scene;

  constructor(scene: Scene, size: number) {
    this.#scene = scene;
    this.target = new RenderTargetTexture('shadows', size, scene, {
      generateDepthBuffer: false,
      noColorAttachment: true,
    });
    this.target.createDepthStencilTexture(Constants.LEQUAL, true);
  }

  redraw(drawCasters: () => void): void {
    const engine = this.#scene.getEngine();
    const { renderTarget } = this.target;
    if (!renderTarget) return;
    engine.bindFramebuffer(renderTarget);
    engine.clear(null, false, true);
    drawCasters();
    engine.unBindFramebuffer(renderTarget, true);
  }
}
