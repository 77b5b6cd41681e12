// The mouse on the scene: a drag looks around or steers, the wheel zooms, and a click points.

const DRAG_DEG_PER_PX = 0.3;
const WHEEL_ZOOM_PER_PX = 0.0012;
/** A hand shakes this much in a click. */
export const CLICK_SLOP_PX = 4;
/** As in `MouseEvent.buttons`. */
const BUTTONS = { left: 1, right: 2 } as const;

/** From (0, 0) at the canvas's top left to (1, 1). */
export interface ScenePoint {
  readonly x: number;
  readonly y: number;
}

export interface MouseTargets {
  readonly drag: (yawDeg: number, pitchDeg: number, right: boolean) => void;
  readonly hold: (buttons: { left: boolean; right: boolean }) => void;
  readonly zoom: (factor: number) => void;
  readonly click: (point: ScenePoint, kind: 'single' | 'double' | 'right') => void;
}

export function scenePoint(canvas: HTMLElement, { clientX, clientY }: MouseEvent): ScenePoint {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

export function bindMouse(canvas: HTMLElement, targets: MouseTargets, signal: AbortSignal): void {
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ) => canvas.addEventListener(name, handle, { signal, passive: false });
  const hold = (buttons: number) =>
    targets.hold({ left: (buttons & BUTTONS.left) > 0, right: (buttons & BUTTONS.right) > 0 });
  let pressed = { x: 0, y: 0, dragged: false };

  on('contextmenu', (event) => event.preventDefault());
  on('pointerdown', ({ pointerId, clientX, clientY, buttons }) => {
    canvas.setPointerCapture(pointerId);
    pressed = { x: clientX, y: clientY, dragged: false };
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    hold(buttons);
  });
  // A second button's press and release come as moves.
  on('pointermove', ({ pointerId, clientX, clientY, movementX, movementY, buttons }) => {
    if (!canvas.hasPointerCapture(pointerId)) return;
    hold(buttons);
    pressed.dragged ||=
      buttons === (BUTTONS.left | BUTTONS.right) ||
      Math.hypot(clientX - pressed.x, clientY - pressed.y) > CLICK_SLOP_PX;
    if (!pressed.dragged) return;
    const right = (buttons & BUTTONS.right) > 0;
    targets.drag(movementX * DRAG_DEG_PER_PX, movementY * DRAG_DEG_PER_PX, right);
  });
  on('lostpointercapture', () => hold(0));
  on('click', (event) => {
    if (pressed.dragged) return;
    targets.click(scenePoint(canvas, event), event.detail === 2 ? 'double' : 'single');
  });
  on('auxclick', (event) => {
    if (!pressed.dragged && event.button === 2) targets.click(scenePoint(canvas, event), 'right');
  });
  on('wheel', (event) => {
    event.preventDefault();
    targets.zoom(Math.exp(event.deltaY * WHEEL_ZOOM_PER_PX));
  });
}
