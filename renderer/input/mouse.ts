// The mouse on the scene: a drag looks around, the wheel zooms, and a click points.

const DRAG_DEG_PER_PX = 0.3;
const WHEEL_ZOOM_PER_PX = 0.0012;
/** A hand shakes this much in a click. */
const CLICK_SLOP_PX = 4;

export interface MouseTargets {
  readonly orbit: (yawDeg: number, pitchDeg: number) => void;
  readonly zoom: (factor: number) => void;
  /** From (0, 0) at the canvas's top left to (1, 1). */
  readonly click: (point: { x: number; y: number }, twice: boolean) => void;
}

export function bindMouse(canvas: HTMLElement, targets: MouseTargets, signal: AbortSignal): void {
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ) => canvas.addEventListener(name, handle, { signal, passive: false });
  let pressed = { x: 0, y: 0, dragged: false };

  on('contextmenu', (event) => event.preventDefault());
  on('pointerdown', ({ pointerId, clientX, clientY }) => {
    canvas.setPointerCapture(pointerId);
    pressed = { x: clientX, y: clientY, dragged: false };
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  on('pointermove', ({ pointerId, clientX, clientY, movementX, movementY }) => {
    if (!canvas.hasPointerCapture(pointerId)) return;
    pressed.dragged ||= Math.hypot(clientX - pressed.x, clientY - pressed.y) > CLICK_SLOP_PX;
    if (pressed.dragged) targets.orbit(movementX * DRAG_DEG_PER_PX, movementY * DRAG_DEG_PER_PX);
  });
  on('click', ({ offsetX, offsetY, detail }) => {
    if (pressed.dragged) return;
    const point = { x: offsetX / canvas.clientWidth, y: offsetY / canvas.clientHeight };
    targets.click(point, detail === 2);
  });
  on('wheel', (event) => {
    event.preventDefault();
    targets.zoom(Math.exp(event.deltaY * WHEEL_ZOOM_PER_PX));
  });
}
