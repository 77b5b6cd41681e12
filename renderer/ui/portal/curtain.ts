// The veil and the tunnel on the page. The compositor runs their fades, however busy the page is.

import type { TransitState } from '../../../shared/ipc/transit.ts';
import { FADE_CURVE, fadesOf, type Fade } from './fades.ts';
import type { TunnelMessage } from './tunnel-worker.ts';

/** The tunnel is this much larger as it vanishes, as if its mouth were rushing past. */
const MOUTH_SCALE = 1.8;

class Layer {
  readonly #element: HTMLElement;
  #animation: Animation | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  fade({ to, overMs }: Fade, lookAt: (level: number) => Keyframe, done: () => void): void {
    const element = this.#element;
    const from = Number(getComputedStyle(element).opacity);
    this.#animation?.cancel();
    element.hidden = false;
    element.style.opacity = String(to);
    const frames = FADE_CURVE.map((share) => lookAt(from + (to - from) * share));
    this.#animation = element.animate(frames, from === to ? 0 : overMs);
    this.#animation.onfinish = () => {
      element.hidden = to === 0;
      done();
    };
  }
}

export class Curtain {
  readonly #worker = new Worker(new URL('./tunnel-worker.ts', import.meta.url), { type: 'module' });
  readonly #resizes = new ResizeObserver(() => this.#drive());
  readonly #frame: HTMLElement;
  readonly #veil: Layer;
  readonly #tunnel: Layer;
  #running = false;
  #calm = false;

  constructor(frame: HTMLElement, veil: HTMLElement, canvas: HTMLCanvasElement) {
    const offscreen = canvas.transferControlToOffscreen();
    this.#post({ kind: 'canvas', canvas: offscreen }, offscreen);
    this.#frame = frame;
    this.#veil = new Layer(veil);
    this.#tunnel = new Layer(canvas);
    this.#resizes.observe(frame);
  }

  setCalm(calm: boolean): void {
    this.#calm = calm;
    this.#drive();
  }

  show(state: TransitState, lastsMs: number | null): void {
    const { veil, tunnel } = fadesOf(state, lastsMs);
    const growth = this.#calm ? 0 : MOUTH_SCALE - 1;
    this.#veil.fade(
      veil,
      (opacity) => ({ opacity }),
      () => undefined,
    );
    if (tunnel.to === 1) this.#run(true);
    this.#tunnel.fade(
      tunnel,
      (opacity) => ({ opacity, scale: 1 + growth * (1 - opacity) }),
      () => this.#run(tunnel.to === 1),
    );
  }

  dispose(): void {
    this.#resizes.disconnect();
    this.#worker.terminate();
  }

  #run(running: boolean): void {
    this.#running = running;
    this.#drive();
  }

  #drive(): void {
    const widthPx = this.#frame.clientWidth * devicePixelRatio;
    const heightPx = this.#frame.clientHeight * devicePixelRatio;
    const look = { widthPx, heightPx, calm: this.#calm };
    this.#post(this.#running && widthPx * heightPx > 0 ? { kind: 'run', look } : { kind: 'rest' });
  }

  #post(message: TunnelMessage, ...transfer: Transferable[]): void {
    this.#worker.postMessage(message, transfer);
  }
}
