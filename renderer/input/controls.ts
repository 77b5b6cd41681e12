// Joins the page's keyboard and mouse to the player, the camera and the panels.

import type { WorldScene } from '../scene/world-scene.ts';
import { HeldKeys, type KeyHandler } from './held-keys.ts';
import { CAMERA_KEYS, LOOK_KEYS, PAGE_KEYS, type Look, type PageAction } from './keymap.ts';
import { bindMouse, type MouseTargets } from './mouse.ts';

const KEY_ORBIT_DEG_PER_S = 110;
const KEY_ZOOM_PER_S = 1.2;
const LONGEST_STEP_S = 0.2;
/** These work a button or a switch that has the focus. */
const CONTROL_KEYS = /^(Tab|Enter|Space|Home|End|Arrow.*)$/;

export interface ControlTargets {
  readonly canvas: HTMLCanvasElement;
  readonly camera: WorldScene['camera'];
  /** The camera and the pointer do nothing while this holds. Keys are still passed on. */
  readonly locked: () => boolean;
  readonly keys: KeyHandler;
  readonly actions: Readonly<Record<PageAction, () => void>>;
  readonly click: MouseTargets['click'];
  readonly onFrame: (elapsedS: number) => void;
}

/** Whether a key belongs to the browser, or to whatever has the focus. */
function isTaken({ target, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  // Tab opens chat, so Shift+Tab is the way into the panels.
  if (ctrlKey || metaKey || (code === 'Tab' && shiftKey)) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('dialog')) return true;
  if (target instanceof HTMLInputElement && target.type === 'text') return !/^F\d/.test(code);
  return target.matches('button, input') && CONTROL_KEYS.test(code);
}

function everyFrame(step: (elapsedS: number) => void, signal: AbortSignal): void {
  const frame = (beforeMs: number) => (nowMs: number) => {
    if (signal.aborted) return;
    step(Math.min(LONGEST_STEP_S, (nowMs - beforeMs) / 1000));
    requestAnimationFrame(frame(nowMs));
  };
  requestAnimationFrame(frame(performance.now()));
}

/** A control that was clicked gives the keys back, or Space would press it and not jump. */
function returnKeys({ detail }: MouseEvent): void {
  const control = document.activeElement;
  if (detail === 0 || !(control instanceof HTMLElement) || control.closest('dialog')) return;
  if (control.matches('button, [type=checkbox], [type=range]')) control.blur();
}

/** Returns the way to unbind. */
export function bindControls(targets: ControlTargets): () => void {
  const { canvas, camera, locked, keys, actions } = targets;
  const bound = new AbortController();
  const { signal } = bound;
  const looking = new HeldKeys<Look>();
  const unlessLocked =
    <Args extends unknown[]>(act: (...args: Args) => void) =>
    (...args: Args) => {
      if (!locked()) act(...args);
    };
  const orbit = unlessLocked((yaw: number, pitch: number) => camera.orbit(yaw, pitch));
  const zoom = unlessLocked((factor: number) => camera.zoom(factor));

  const press = (event: KeyboardEvent): boolean => {
    const { code, repeat, target } = event;
    const [look, mode, action] = [LOOK_KEYS.get(code), CAMERA_KEYS.get(code), PAGE_KEYS.get(code)];
    if (keys.press(event)) return true;
    if (look) looking.set(code, look);
    else if (repeat) return (mode ?? action) !== undefined;
    else if (mode) unlessLocked(() => camera[mode]())();
    else if (!action) return false;
    else if (action === 'escape' && target instanceof HTMLElement && target.closest('.panel')) {
      target.blur();
    } else actions[action]();
    return true;
  };
  const releaseAll = () => {
    keys.releaseAll();
    looking.clear();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!isTaken(event) && press(event)) event.preventDefault();
  };
  const onKeyUp = ({ code }: KeyboardEvent) => {
    keys.release(code);
    looking.delete(code);
  };

  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal });
  window.addEventListener('blur', releaseAll, { signal });
  window.addEventListener('click', returnKeys, { signal });
  bindMouse(canvas, { orbit, zoom, click: unlessLocked(targets.click) }, signal);
  everyFrame((elapsedS) => {
    targets.onFrame(elapsedS);
    if (looking.size === 0) return;
    const stepDeg = KEY_ORBIT_DEG_PER_S * elapsedS;
    const zooming = looking.axis('zoom-in', 'zoom-out');
    orbit(
      looking.axis('look-left', 'look-right') * stepDeg,
      looking.axis('look-down', 'look-up') * stepDeg,
    );
    if (zooming) zoom(Math.exp(zooming * KEY_ZOOM_PER_S * elapsedS));
  }, signal);

  return () => {
    bound.abort();
    releaseAll();
  };
}
