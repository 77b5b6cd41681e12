// Drag and drop by the pointer. The browser's own would let things be dragged out of the window.

import type { ComponentChildren } from 'preact';
import { useCallback } from 'preact/hooks';
import { CLICK_SLOP_PX } from '../../input/mouse.ts';
import { useLatest, usePage } from './context.ts';
import { followPointer } from './pointer.ts';
import type { Cargo, DropTarget, Popups } from './popups.ts';

/** The innermost target under the pointer that takes the cargo. */
function targetAt({ targets }: Popups, cargo: Cargo, { clientX, clientY }: PointerEvent) {
  let element = document.elementFromPoint(clientX, clientY);
  while (element && !targets.get(element)?.accepts(cargo)) element = element.parentElement;
  return element;
}

/** It begins once the pointer has moved. `onMiss` is for a drop where nothing takes it. */
export function dragFrom(
  down: PointerEvent,
  popups: Popups,
  cargo: Cargo,
  picture: ComponentChildren,
  onMiss?: () => void,
): void {
  if (down.button !== 0) return;
  let over: Element | null = null;
  followPointer({
    move(event) {
      const { clientX: x, clientY: y } = event;
      const begun = popups.drag.value !== undefined;
      if (!begun && Math.hypot(x - down.clientX, y - down.clientY) <= CLICK_SLOP_PX) return;
      popups.pointer.value = { x, y };
      if (!begun) popups.drag.value = { cargo, picture };
      over?.removeAttribute('data-drop');
      over = targetAt(popups, cargo, event);
      over?.setAttribute('data-drop', '');
    },
    end(up) {
      const begun = popups.drag.value !== undefined;
      over?.removeAttribute('data-drop');
      popups.drag.value = undefined;
      if (!begun || !up) return;
      const element = targetAt(popups, cargo, up);
      if (element) popups.targets.get(element)?.drop(cargo, up);
      else onMiss?.();
    },
  });
}

/** Gives an `onPointerDown`. */
export function useDraggable(
  cargo: Cargo | undefined,
  picture: ComponentChildren,
  onMiss?: () => void,
) {
  const { popups } = usePage().page;
  return (down: PointerEvent) => {
    if (cargo) dragFrom(down, popups, cargo, picture, onMiss);
  };
}

/** Gives a `ref`. The element has `data-drop` while something that it takes is over it. */
export function useDropTarget(target: DropTarget) {
  const { popups } = usePage().page;
  const latest = useLatest(target);
  return useCallback(
    (element: Element | null) => {
      if (!element) return;
      popups.targets.set(element, {
        accepts: (cargo) => latest.current.accepts(cargo),
        drop: (cargo, event) => latest.current.drop(cargo, event),
      });
    },
    [popups],
  );
}
