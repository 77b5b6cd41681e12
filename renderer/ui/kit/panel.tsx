// A panel over the scene, which stays where the player puts it.

import { useComputed, useSignal } from '@preact/signals';
import type { ComponentChildren, Ref } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PanelPlace } from '../../../shared/ipc/layout.ts';
import { useLatest, usePage } from './context.ts';
import { moved, resized, type Box, type Desk, type Size } from './panel-geometry.ts';
import { followPointer } from './pointer.ts';
import { arrowOf } from './rove.ts';
import './panel.css';

export interface PanelProps {
  /** Its place is saved under this. It is also its CSS class. */
  id: string;
  /** Its accessible name. */
  title: string;
  /** Shown in place of the title, such as a vendor's name. */
  heading?: ComponentChildren;
  home: PanelPlace;
  /** In rem. With it, the player can resize the panel. */
  least?: Size;
  /** With it, the panel has a title bar and Escape closes it. Without, it has only a grip. */
  onClose?: () => void;
  /** No glass behind it. */
  clear?: boolean;
  ref?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

type Reshape = (box: Box, desk: Desk, dx: number, dy: number) => PanelPlace;

function measure(panel: HTMLElement): [Box, Desk] {
  const desk = (panel.offsetParent ?? document.body).getBoundingClientRect();
  const { left, top, width, height } = panel.getBoundingClientRect();
  const remPx = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return [
    { left: left - desk.left, top: top - desk.top, width, height },
    { width: desk.width, height: desk.height, remPx },
  ];
}

function styleOf({ x, y, width, height }: PanelPlace) {
  return {
    left: `${x * 100}%`,
    top: `${y * 100}%`,
    translate: `${-x * 100}% ${-y * 100}%`,
    width: width && `${width}rem`,
    height: height && `${height}rem`,
  };
}

export function Panel(props: PanelProps) {
  const { id, title, heading, home, least, onClose, clear, ref, children } = props;
  const { link, page } = usePage();
  const { layout } = page;
  const section = useRef<HTMLElement>(null);
  const dragged = useSignal<PanelPlace | undefined>(undefined);
  const saved = useComputed(() => layout.of(id).place).value;
  const depth = useComputed(() => layout.stack.value.findIndex((shown) => shown.id === id)).value;
  const locked = useComputed(() => link.views.settings.value.panelsLocked).value;
  const closing = useLatest(onClose);
  useLayoutEffect(() => layout.show(id, onClose && (() => closing.current?.())), [id, !onClose]);

  const { x, y, ...size } = dragged.value ?? saved ?? home;
  const place = { ...home, x, y, ...(least && size) };
  const move: Reshape = (...args) => moved(place, ...args);
  const resize: Reshape | undefined = least && ((...args) => resized(least, ...args));

  const drag = (reshape: Reshape) => (down: PointerEvent) => {
    const onButton = down.target instanceof Element && down.target.closest('button');
    if (locked || down.button !== 0 || onButton || !section.current) return;
    down.preventDefault();
    const start = measure(section.current);
    followPointer({
      move({ clientX, clientY }) {
        dragged.value = reshape(...start, clientX - down.clientX, clientY - down.clientY);
      },
      end(up) {
        if (up && dragged.value) layout.change(id, { place: dragged.value });
        dragged.value = undefined;
      },
    });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [arrow, reshape] = [arrowOf(event), event.shiftKey ? resize : move];
    if (locked || !arrow || !reshape || !section.current) return;
    const [box, desk] = measure(section.current);
    layout.change(id, { place: reshape(box, desk, arrow[0] * desk.remPx, arrow[1] * desk.remPx) });
  };

  const kind = onClose ? 'window' : 'fixture';
  return (
    <section
      ref={section}
      class={['panel', kind, id, clear && 'clear', locked && 'locked'].filter(Boolean).join(' ')}
      aria-label={title}
      style={{ ...styleOf(place), zIndex: depth + (onClose ? 100 : 1) }}
      onPointerDownCapture={() => layout.raise(id)}
      onFocusIn={() => layout.raise(id)}
    >
      <header onPointerDown={drag(move)}>
        <h2 tabIndex={locked ? -1 : 0} aria-description="Arrows move it" onKeyDown={onKeyDown}>
          {heading ?? title}
        </h2>
        {onClose && (
          <button class="close" aria-label={`Close ${title}`} onClick={onClose}>
            &times;
          </button>
        )}
      </header>
      <div class="body" ref={ref ?? null}>
        {children}
      </div>
      {resize && !locked && <i class="corner" onPointerDown={drag(resize)} />}
    </section>
  );
}

/** One that the player opens and closes, from the toolbar or by its key. */
export function TogglePanel(props: Omit<PanelProps, 'onClose'>) {
  const { layout } = usePage().page;
  const open = useComputed(() => layout.isOpen(props.id)).value;
  return open ? <Panel {...props} onClose={() => layout.toggle(props.id)} /> : null;
}
