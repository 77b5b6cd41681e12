// One figure on a canvas of its own, in fair light and against nothing.

import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { AssetSource } from '../../shared/assets/assets.ts';
import { RESTING_PLACEMENT } from '../../shared/assets/model.ts';
import { NOTHING_PLAYING, type Appearance, type Playback } from '../../shared/ipc/receipts.ts';
import { motionKey } from '../../shared/records/motion-table.ts';
import { toward } from '../../shared/sky/hour.ts';
import { add, headingRotation, scale, ZERO, type Vec3 } from '../../shared/space/frame.ts';
import { UNDERGROUND } from './atmosphere.ts';
import { easing } from './easing.ts';
import { Figure } from './entities/figure.ts';
import { Showing } from './gpu/draw-list.ts';
import { FramePacer } from './gpu/frame-pacer.ts';
import { ObjectRenderer } from './gpu/object-renderer.ts';
import { Lens } from './lens.ts';
import { QUALITIES } from './quality.ts';
import { Holder } from './resources/holder.ts';
import { Workshop } from './resources/workshop.ts';
import { writeFrame } from './shaders/common.ts';
import { OUTDOORS } from './solids/barriers.ts';

export type Sitter = Pick<Appearance, 'setup' | 'motionTable' | 'scale' | 'dressing'>;

const ATTRIBUTES: WebGLContextAttributes = { alpha: true, antialias: false, stencil: true };
/** Drawn finer than it is shown, since a face is only a few texels across at full length. */
const LEAST_DENSITY = 2;
const QUALITY = { ...QUALITIES.medium, shadowMapSize: 16 };
const FIELD_OF_VIEW = 0.4;
/** A little downward. Babylon's camera has no view straight along y, which it takes for up. */
const GAZE = toward(0, -4);
const BUILD_MS = 8;
const ZOOM_EASE_MS = 130;
/** In shares of the figure's height: the middle of the picture, and how much it spans. */
const WHOLE = { middle: 0.48, span: 1.32 };
const FACE = { middle: 0.84, span: 0.55 };

const NO_SHADOW = [0, 0, 0, 2];
const STUDIO = {
  ...UNDERGROUND,
  ...{ sunDirection: toward(215, 32), sunlight: [0.55, 0.51, 0.44], darkness: [0] },
  ...{ skylight: [0.62, 0.64, 0.7], bounce: [0.52, 0.46, 0.42], fogRange: [1e3, 2e3, 1e3, 2e3] },
  ...{ shadowX: NO_SHADOW, shadowY: NO_SHADOW, shadowZ: NO_SHADOW, shadowTexel: [1, 1] },
  drift: ZERO,
};

interface Sitting {
  readonly holder: Holder;
  readonly figure: Figure;
  readonly playbacks: readonly Playback[];
}

export class Portrait {
  /** From facing the viewer, clockwise from above. */
  turnDeg = 0;
  closeUp = false;
  /** It neither breathes nor glides. */
  still = false;
  readonly #engine: Engine;
  readonly #workshop: Workshop;
  readonly #renderer: ObjectRenderer;
  readonly #lens: Lens;
  readonly #pacer: FramePacer;
  readonly #showing = new Showing();
  /** Stays on show until the next has loaded, so that a change never blinks. */
  #sitting: Sitting | undefined;
  #loading: Holder | undefined;
  #onShown: (() => void) | undefined;
  #nearness = 0;
  #lastMs = 0;

  /** None without WebGL 2. */
  static on(canvas: HTMLCanvasElement, assets: AssetSource): Portrait | undefined {
    const gl = canvas.getContext('webgl2', ATTRIBUTES);
    return gl ? new Portrait(canvas, gl, assets) : undefined;
  }

  private constructor(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext, assets: AssetSource) {
    Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
    const options = { ...ATTRIBUTES, doNotHandleContextLost: true };
    this.#engine = new Engine(canvas, false, options);
    this.#engine.setHardwareScalingLevel(1 / Math.max(LEAST_DENSITY, window.devicePixelRatio));
    const scene = new Scene(this.#engine);
    scene.useRightHandedSystem = true;
    scene.detachControl();
    scene.clearColor.set(0, 0, 0, 0);
    const workshop = (this.#workshop = new Workshop(scene, assets, QUALITY, () =>
      performance.now(),
    ));
    this.#renderer = workshop.holder.own(() => new ObjectRenderer(scene, workshop));
    this.#lens = new Lens(scene, false, FIELD_OF_VIEW);
    this.#pacer = new FramePacer(gl, 1);
    this.#engine.runRenderLoop(() => this.#frame(performance.now()));
  }

  /** `onShown` is called once it has been drawn, unless another has taken its place by then. */
  show(sitter: Sitter, onShown: () => void): void {
    this.#loading?.dispose();
    const holder = (this.#loading = new Holder());
    holder.fill(this.#seat(holder, sitter), (sitting) => {
      this.#sitting?.holder.dispose();
      if (!sitting) holder.dispose();
      [this.#sitting, this.#loading] = [sitting, undefined];
      this.#onShown = onShown;
    });
  }

  dispose(): void {
    for (const holder of [this.#loading, this.#sitting?.holder, this.#workshop.holder]) {
      holder?.dispose();
    }
    this.#engine.dispose();
  }

  async #seat(holder: Holder, sitter: Sitter): Promise<Sitting> {
    const request = { kind: 'motion', table: sitter.motionTable } as const;
    const motions = request.table ? await this.#workshop.loader.keep(holder, request) : undefined;
    const stance = motions?.defaultStance ?? 0;
    const rest = motions?.cycles.get(motionKey(stance, motions.stanceDefaults.get(stance) ?? 0));
    const playbacks = [{ ...NOTHING_PLAYING, clips: rest?.clips ?? [] }];
    const looks = { ...sitter, placement: RESTING_PLACEMENT, translucency: 0 };
    return {
      holder,
      playbacks,
      figure: await Figure.load(this.#workshop, holder, looks, playbacks),
    };
  }

  #frame(nowMs: number): void {
    const { queue, list, materials } = this.#workshop;
    queue.work(BUILD_MS);
    if (!this.#pacer.hasRoom()) return;
    const step = this.still ? 1 : easing(nowMs - this.#lastMs, ZOOM_EASE_MS);
    this.#nearness += (Number(this.closeUp) - this.#nearness) * step;
    this.#lastMs = nowMs;
    this.#engine.resize();

    const figure = this.#sitting?.figure;
    const eye = this.#eyeFor(figure);
    const spot = { cell: OUTDOORS, point: eye };
    this.#lens.aim({ eye: spot, pivot: spot, gaze: GAZE, subjectOpacity: 1 });
    writeFrame(materials.frame, { ...STUDIO, eye });
    list.begin(eye);
    const frame = { origin: ZERO, rotation: headingRotation(180 + this.turnDeg) };
    figure?.play(this.#sitting?.playbacks ?? [], this.still ? 0 : nowMs);
    figure?.draw(list, frame, this.#showing);
    this.#renderer.render();
    this.#pacer.submitted();
    if (!this.#renderer.ready) return;
    this.#onShown?.();
    this.#onShown = undefined;
  }

  /** Far enough for a body that is wider than it is tall. */
  #eyeFor(figure: Figure | undefined): Vec3 {
    const [heightM, widthM] = figure ? [figure.heightM, 2 * figure.footprintM] : [1, 1];
    const aspect = this.#engine.getRenderWidth() / this.#engine.getRenderHeight() || 1;
    const mix = (whole: number, face: number) => whole + (face - whole) * this.#nearness;
    const spanM = mix(Math.max(WHOLE.span * heightM, widthM / aspect), FACE.span * heightM);
    const middle: Vec3 = [0, 0, mix(WHOLE.middle, FACE.middle) * heightM];
    return add(middle, scale(GAZE, -spanM / 2 / Math.tan(FIELD_OF_VIEW / 2)));
  }
}
