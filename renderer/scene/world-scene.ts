// The world on a canvas: a stage, with a render loop, resizing and name plates.

import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import type { AssetSource } from '../../shared/assets/assets.ts';
import { UserError } from '../../shared/errors.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import type { Settings } from '../../shared/ipc/settings.ts';
import type { Vantage } from '../../shared/ipc/views.ts';
import type { Position } from '../../shared/space/position.ts';
import type { CameraControls } from './director.ts';
import type { PlaySound } from './effects/performer.ts';
import { DrawCounter } from './gpu/draw-counter.ts';
import { FramePacer } from './gpu/frame-pacer.ts';
import { NamePlates } from './name-plates.ts';
import type { OverlayChoice } from './overlays.ts';
import { QUALITIES, qualityFor, type QualityName } from './quality.ts';
import { Scenario } from './scenario.ts';
import type { StageStats } from './stage-stats.ts';
import { Stage } from './stage.ts';

/** A hidden page gets no animation frames, but it must still be able to report itself ready. */
const HIDDEN_STEP_MS = 250;

/** Antialiasing is the stage's, so that it can change with the quality. */
const ATTRIBUTES: WebGLContextAttributes = {
  antialias: false,
  alpha: false,
  stencil: true,
  powerPreference: 'high-performance',
};

/** What the last frame that was drawn cost. */
export interface FrameCost {
  readonly framesDrawn: number;
  /** Counted at the GL context. */
  readonly drawCalls: number;
  /** Its JavaScript, with the receipts that came before it. */
  readonly frameMs: number;
}

export interface SceneStats extends StageStats, FrameCost {
  readonly quality: QualityName;
}

/** All that is lost with the context, or made anew for another quality. */
interface Rig {
  readonly engine: Engine;
  readonly stage: Stage;
  readonly pacer: FramePacer;
}

export class WorldScene {
  readonly camera: CameraControls;
  readonly gpuName: string;
  readonly #canvas: HTMLCanvasElement;
  readonly #gl: WebGL2RenderingContext;
  readonly #assets: AssetSource;
  readonly #scenario = new Scenario();
  readonly #draws: DrawCounter;
  readonly #plates: NamePlates;
  readonly #hiddenTimer: number;
  readonly #listening = new AbortController();
  readonly #awaitingView: (() => void)[] = [];
  #quality: QualityName;
  /** None while the context is lost. */
  #rig: Rig | undefined;
  #lastStats: StageStats;
  #covered = false;
  #receiptsMs = 0;
  #cost: FrameCost = { framesDrawn: 0, drawCalls: 0, frameMs: 0 };

  /** Throws a UserError without WebGL 2. */
  constructor(
    canvas: HTMLCanvasElement,
    assets: AssetSource,
    quality: Settings['quality'] = 'auto',
  ) {
    const gl = canvas.getContext('webgl2', ATTRIBUTES);
    if (!gl) throw new UserError('This computer offers no WebGL 2, so the world cannot be drawn.');
    const driver = gl.getExtension('WEBGL_debug_renderer_info');
    Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
    this.gpuName = String(gl.getParameter(driver?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
    this.camera = this.#scenario.director.controls;
    this.#canvas = canvas;
    this.#gl = gl;
    this.#assets = assets;
    this.#draws = new DrawCounter(gl);
    this.#plates = new NamePlates(canvas);
    this.#quality = this.#resolve(quality);
    this.#rig = this.#build();
    this.#lastStats = this.#rig.stage.stats();
    this.#hiddenTimer = window.setInterval(() => this.#stepUnseen(), HIDDEN_STEP_MS);
    const { signal } = this.#listening;
    const onLost = (event: Event) => {
      // Without this, the browser never gives a context back.
      event.preventDefault();
      this.#tearDown();
    };
    canvas.addEventListener('webglcontextlost', onLost, { signal });
    canvas.addEventListener('webglcontextrestored', () => this.#rebuild(), { signal });
  }

  get cost(): FrameCost {
    return this.#cost;
  }

  /** Where the player is drawn in this frame. */
  get subject(): Position | undefined {
    return this.#scenario.director.subject;
  }

  setLandblocks(nearestFirst: readonly number[]): void {
    this.#recipient.setLandblocks(nearestFirst);
  }

  apply(batch: ReceiptBatch): void {
    const startMs = performance.now();
    this.#recipient.apply(batch, startMs);
    this.#receiptsMs += performance.now() - startMs;
  }

  follow(guid: number | undefined): void {
    this.#recipient.follow(guid);
  }

  setVantage(vantage: Vantage | null): void {
    this.#recipient.setVantage(vantage);
  }

  /** While something hides the canvas, frames are spent on loading. */
  setCovered(covered: boolean): void {
    this.#covered = covered;
  }

  setServerTime(timeS: number | null): void {
    this.#scenario.serverTime = timeS === null ? undefined : { timeS, atMs: performance.now() };
  }

  setAlwaysDay(always: boolean): void {
    this.#scenario.alwaysDay = always;
  }

  setQuality(choice: Settings['quality']): void {
    if (this.#resolve(choice) === this.#quality) return;
    this.#quality = this.#resolve(choice);
    if (this.#rig && !this.#gl.isContextLost()) this.#rebuild();
  }

  /** Says where the sounds of scripts go. */
  setSpeaker(playSound: PlaySound): void {
    this.#scenario.playSound = playSound;
  }

  setOverlays(choice: OverlayChoice): void {
    this.#scenario.overlays = choice;
  }

  /** While it is on, `camera.orbit` looks around and `fly` moves. */
  setFreeCamera(free: boolean): void {
    this.#scenario.director.setFree(free);
  }

  /** Each share is 1 at the usual speed. */
  fly(forward: number, right: number, up: number, elapsedMs: number): void {
    this.#scenario.director.fly(forward, right, up, elapsedMs);
  }

  /**
   * The selectable entity at a place on the canvas, from (0, 0) at its top left to (1, 1). It looks
   * through the one called `past`.
   */
  pick(xShare: number, yShare: number, past?: number): number | undefined {
    return this.#rig?.stage.pick(xShare, yShare, past);
  }

  select(guid: number | undefined): void {
    this.#scenario.selected = guid;
  }

  keepInView(guid: number | undefined): void {
    this.#scenario.director.keptInView = guid;
  }

  explain(guid: number): string {
    if (!this.#rig) return 'Nothing is drawn: the graphics driver has been reset.';
    const note = this.#covered ? 'The world is covered at present. ' : '';
    return note + this.#rig.stage.explain(guid);
  }

  /** Where sounds are heard from: the player's head or a free camera, facing as the camera does. */
  listener(): Position | undefined {
    return this.#scenario.director.listener;
  }

  /** Forgets all land and entities. */
  clear(): void {
    this.#recipient.clear();
    this.#plates.clear();
  }

  say(guid: number, text: string): void {
    this.#plates.say(guid, text, performance.now());
  }

  /** Resolves once a later frame shows the present place whole, or on disposal. */
  whenViewReady(): Promise<void> {
    return new Promise((resolve) => this.#awaitingView.push(resolve));
  }

  /** How much of what `whenViewReady` waits for has come, from 0 to 1. */
  loadedShare(): number {
    return this.#rig?.stage.loadedShare ?? 0;
  }

  /** A PNG of the world alone. */
  async screenshot(): Promise<Uint8Array> {
    // The canvas keeps a picture only until the page next paints.
    if (this.#rig) this.#draw(this.#rig, performance.now());
    const blob = await new Promise<Blob | null>((resolve) => this.#canvas.toBlob(resolve));
    if (!blob) throw new UserError('The window has no picture to save.');
    return new Uint8Array(await blob.arrayBuffer());
  }

  stats(): SceneStats {
    this.#lastStats = this.#rig?.stage.stats() ?? this.#lastStats;
    return { ...this.#lastStats, ...this.#cost, quality: this.#quality };
  }

  dispose(): void {
    window.clearInterval(this.#hiddenTimer);
    this.#listening.abort();
    this.#plates.dispose();
    this.#tearDown();
    this.#announceView();
  }

  /** A stage passes on to the scenario all that it is told. */
  get #recipient(): Stage | Scenario {
    return this.#rig?.stage ?? this.#scenario;
  }

  #resolve(choice: Settings['quality']): QualityName {
    return choice === 'auto' ? qualityFor(this.gpuName) : choice;
  }

  #build(): Rig {
    const quality = QUALITIES[this.#quality];
    const engine = new Engine(this.#canvas, false, { ...ATTRIBUTES, doNotHandleContextLost: true });
    const stage = new Stage(engine, this.#assets, quality, { scenario: this.#scenario });
    const rig = { engine, stage, pacer: new FramePacer(this.#gl, quality.framesInFlight) };
    engine.runRenderLoop(() => this.#frame(rig));
    return rig;
  }

  #tearDown(): void {
    this.#rig?.stage.dispose();
    this.#rig?.engine.dispose();
    this.#rig = undefined;
  }

  #rebuild(): void {
    this.#tearDown();
    this.#rig = this.#build();
  }

  #frame(rig: Rig): void {
    const { stage, pacer } = rig;
    const awaited = this.#awaitingView.length > 0;
    const nowMs = performance.now();
    if (!pacer.hasRoom()) return stage.build();
    // Some drivers finish compiling only when they first draw, so a covered view is drawn once.
    if (this.#covered && !(awaited && stage.viewLoaded)) return stage.update(nowMs);
    this.#draw(rig, nowMs);
    if (awaited && stage.viewLoaded && stage.shadersReady) this.#announceView();
  }

  #draw({ engine, stage, pacer }: Rig, nowMs: number): void {
    this.#fitCanvas(engine);
    stage.update(nowMs);
    stage.draw();
    pacer.submitted();
    this.#plates.show(stage.nearSightings, nowMs);
    this.#cost = {
      framesDrawn: this.#cost.framesDrawn + 1,
      drawCalls: this.#draws.take(),
      frameMs: performance.now() - nowMs + this.#receiptsMs,
    };
    this.#receiptsMs = 0;
  }

  /** A page that is hidden, or has no context, has no picture to wait for. */
  #stepUnseen(): void {
    if (!this.#rig) return this.#announceView();
    if (!document.hidden) return;
    this.#rig.stage.update(performance.now());
    if (this.#rig.stage.viewLoaded) this.#announceView();
  }

  #announceView(): void {
    for (const resolve of this.#awaitingView.splice(0)) resolve();
  }

  #fitCanvas(engine: Engine): void {
    const { clientWidth, clientHeight } = this.#canvas;
    if (clientWidth === 0 || clientHeight === 0) return;
    const affordable = Math.sqrt(QUALITIES[this.#quality].maxPixels / (clientWidth * clientHeight));
    const density = Math.min(window.devicePixelRatio, affordable);
    engine.setSize(Math.round(clientWidth * density), Math.round(clientHeight * density));
  }
}
