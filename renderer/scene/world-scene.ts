// The world on a canvas: the stage, with a render loop, resizing and name plates.

import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import type { AssetSource } from '../../shared/assets/assets.ts';
import { UserError } from '../../shared/errors.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import type { ChaseCamera } from './chase-camera.ts';
import { FramePacer } from './gpu/frame-pacer.ts';
import { NamePlates } from './name-plates.ts';
import { QUALITIES, qualityFor, type QualityName } from './quality.ts';
import { Stage, type StageStats } from './stage.ts';

/** A hidden page gets no animation frames, but it must still be able to report itself ready. */
const HIDDEN_STEP_MS = 250;

export interface SceneStats extends StageStats {
  readonly quality: QualityName;
}

export class WorldScene {
  readonly camera: Omit<ChaseCamera, 'cut' | 'shoot'>;
  readonly #canvas: HTMLCanvasElement;
  readonly #quality: QualityName;
  readonly #engine: Engine;
  readonly #stage: Stage;
  readonly #pacer: FramePacer;
  readonly #plates: NamePlates;
  readonly #hiddenTimer: number;
  readonly #awaitingView: (() => void)[] = [];

  /** Quality suits the graphics driver unless given. Throws a UserError without WebGL 2. */
  constructor(canvas: HTMLCanvasElement, assets: AssetSource, quality = detectQuality()) {
    const { antialias, framesInFlight } = QUALITIES[quality];
    const attributes = { antialias, alpha: false, powerPreference: 'high-performance' } as const;
    const gl = webGl2(canvas, attributes);
    Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
    this.#canvas = canvas;
    this.#quality = quality;
    this.#engine = new Engine(canvas, antialias, { ...attributes, stencil: false });
    this.#stage = new Stage(this.#engine, assets, QUALITIES[quality]);
    this.#pacer = new FramePacer(gl, framesInFlight);
    this.#plates = new NamePlates(canvas);
    this.camera = this.#stage.camera;
    this.#engine.runRenderLoop(() => this.#frame());
    this.#hiddenTimer = window.setInterval(() => this.#stepHidden(), HIDDEN_STEP_MS);
  }

  setLandblocks(nearestFirst: readonly number[]): void {
    this.#stage.setLandblocks(nearestFirst);
  }

  apply(batch: ReceiptBatch): void {
    this.#stage.apply(batch, performance.now());
  }

  follow(guid: number | undefined): void {
    this.#stage.follow(guid);
  }

  /** Forgets all land and entities. */
  clear(): void {
    this.#stage.clear();
    this.#plates.clear();
  }

  say(guid: number, text: string): void {
    this.#plates.say(guid, text, performance.now());
  }

  /** Resolves once a frame shows the followed entity and the land around it, or on disposal. */
  whenViewReady(): Promise<void> {
    return new Promise((resolve) => this.#awaitingView.push(resolve));
  }

  stats(): SceneStats {
    return { ...this.#stage.stats(), quality: this.#quality };
  }

  dispose(): void {
    window.clearInterval(this.#hiddenTimer);
    this.#plates.dispose();
    this.#stage.dispose();
    this.#engine.dispose();
    this.#announceView();
  }

  #frame(): void {
    if (!this.#pacer.hasRoom()) return this.#stage.build();
    const nowMs = performance.now();
    this.#fitCanvas();
    this.#stage.update(nowMs);
    this.#stage.draw();
    this.#pacer.submitted();
    this.#plates.show(this.#stage.sightings, nowMs);
    if (this.#awaitingView.length > 0 && this.#stage.viewLoaded && this.#stage.shadersReady) {
      this.#announceView();
    }
  }

  #stepHidden(): void {
    if (!document.hidden) return;
    this.#stage.update(performance.now());
    if (this.#stage.viewLoaded) this.#announceView();
  }

  #announceView(): void {
    for (const resolve of this.#awaitingView.splice(0)) resolve();
  }

  #fitCanvas(): void {
    const { clientWidth, clientHeight } = this.#canvas;
    if (clientWidth === 0 || clientHeight === 0) return;
    const affordable = Math.sqrt(QUALITIES[this.#quality].maxPixels / (clientWidth * clientHeight));
    const density = Math.min(window.devicePixelRatio, affordable);
    this.#engine.setSize(Math.round(clientWidth * density), Math.round(clientHeight * density));
  }
}

/** Antialiasing is fixed when a context is made, so the driver is asked through a spare one. */
function detectQuality(): QualityName {
  const gl = webGl2(document.createElement('canvas'), {});
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return qualityFor(String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)));
}

function webGl2(canvas: HTMLCanvasElement, attributes: WebGLContextAttributes) {
  const gl = canvas.getContext('webgl2', attributes);
  if (!gl) throw new UserError('This computer offers no WebGL 2, so the world cannot be drawn.');
  return gl;
}
