// Joins the page's keyboard and mouse to the player and the camera.

import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import type { WorldScene } from '../scene/world-scene.ts';
import { Keyboard } from './keyboard.ts';

const DRAG_DEG_PER_PX = 0.3;
const KEY_ORBIT_DEG_PER_S = 110;
const KEY_ZOOM_PER_S = 1.2;
const WHEEL_ZOOM_PER_PX = 0.0012;

export interface ControlTargets {
  readonly canvas: HTMLCanvasElement;
  readonly camera: WorldScene['camera'];
  readonly send: (command: PlayerCommand) => void;
  readonly openChat: () => void;
  readonly toggleHelp: () => void;
}

function bindMouse({ canvas, camera }: ControlTargets, signal: AbortSignal): void {
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ) => canvas.addEventListener(name, handle, { signal, passive: false });

  on('contextmenu', (event) => event.preventDefault());
  on('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  on('pointermove', (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    camera.orbit(event.movementX * DRAG_DEG_PER_PX, event.movementY * DRAG_DEG_PER_PX);
  });
  on('wheel', (event) => {
    event.preventDefault();
    camera.zoom(Math.exp(event.deltaY * WHEEL_ZOOM_PER_PX));
  });
}

function steerCamera(keyboard: Keyboard, { camera }: ControlTargets, signal: AbortSignal): void {
  const frame = (beforeMs: number) => (nowMs: number) => {
    if (signal.aborted) return;
    const elapsedS = Math.min(0.2, (nowMs - beforeMs) / 1000);
    const yaw = keyboard.axis('look-left', 'look-right');
    const pitch = keyboard.axis('look-down', 'look-up');
    const zoom = keyboard.axis('zoom-in', 'zoom-out');
    const stepDeg = KEY_ORBIT_DEG_PER_S * elapsedS;
    if (yaw || pitch) camera.orbit(yaw * stepDeg, pitch * stepDeg);
    if (zoom) camera.zoom(Math.exp(zoom * KEY_ZOOM_PER_S * elapsedS));
    requestAnimationFrame(frame(nowMs));
  };
  requestAnimationFrame(frame(performance.now()));
}

/** Returns the way to unbind. */
export function bindControls(targets: ControlTargets): () => void {
  const { camera } = targets;
  const actions = {
    chat: targets.openChat,
    help: targets.toggleHelp,
    'reset-camera': () => camera.reset(),
    'first-person': () => camera.toggleFirstPerson(),
    overhead: () => camera.toggleOverhead(),
  };
  const keyboard = new Keyboard(targets.send, (action) => actions[action]());
  const bound = new AbortController();
  const { signal } = bound;

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target instanceof HTMLInputElement) return;
    if (keyboard.press(event)) event.preventDefault();
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', (event) => keyboard.release(event.code), { signal });
  window.addEventListener('blur', () => keyboard.releaseAll(), { signal });
  bindMouse(targets, signal);
  steerCamera(keyboard, targets, signal);

  return () => {
    bound.abort();
    keyboard.releaseAll();
  };
}
