import type { WorldScene } from '../scene/world-scene.ts';
import { HeldKeys } from './held-keys.ts';
import type { Keyboard } from './keyboard.ts';

const ORBIT_DEG_PER_S = 110;
const ZOOM_PER_S = 1.2;
const LOOKS = ['look-left', 'look-right', 'look-up', 'look-down', 'zoom-in', 'zoom-out'] as const;
const MODES = [
  ['camera-reset', 'reset'],
  ['first-person', 'toggleFirstPerson'],
  ['overhead', 'toggleOverhead'],
] as const;

export class CameraKeys {
  /** There is none while it is locked. */
  readonly #camera: () => WorldScene['camera'] | undefined;
  readonly #held = new HeldKeys<(typeof LOOKS)[number]>();

  constructor(camera: () => WorldScene['camera'] | undefined) {
    this.#camera = camera;
  }

  /** Returns the ways to stop answering. */
  answer(keyboard: Keyboard): (() => void)[] {
    return [
      ...LOOKS.map((look) =>
        keyboard.on(look, {
          press: (code) => this.#held.set(code, look),
          release: (code) => this.#held.delete(code),
        }),
      ),
      ...MODES.map(([action, mode]) =>
        keyboard.on(action, { press: () => this.#camera()?.[mode]() }),
      ),
    ];
  }

  advance(elapsedS: number): void {
    const [held, camera] = [this.#held, this.#camera()];
    if (held.size === 0 || !camera) return;
    const stepDeg = ORBIT_DEG_PER_S * elapsedS;
    const zooming = held.axis('zoom-in', 'zoom-out');
    camera.orbit(
      held.axis('look-left', 'look-right') * stepDeg,
      held.axis('look-down', 'look-up') * stepDeg,
    );
    if (zooming) camera.zoom(Math.exp(zooming * ZOOM_PER_S * elapsedS));
  }
}
