// Shows the popups, in the browser's top layer so that they are over dialogs too.

import { computePosition, flip, offset, shift, type Placement } from '@floating-ui/dom';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from './context.ts';
import { KeyHint } from './key-hint.tsx';
import type { MenuEntry } from './popups.ts';
import { rove } from './rove.ts';
import './popups.css';

const GAP_PX = 6;

function useFloating(anchor: Element, placement: Placement, content: unknown) {
  const floating = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = floating.current;
    if (!element) return;
    element.showPopover();
    const middleware = [offset(GAP_PX), flip(), shift({ padding: GAP_PX })];
    void computePosition(anchor, element, { placement, middleware, strategy: 'fixed' }).then(
      ({ x, y }) => Object.assign(element.style, { left: `${x}px`, top: `${y}px` }),
    );
  }, [anchor, content]);
  return floating;
}

function Tooltip({ anchor, content }: { anchor: Element; content: ComponentChildren }) {
  return (
    <div ref={useFloating(anchor, 'top', content)} popover="manual" role="tooltip" class="popup">
      {content}
    </div>
  );
}

function Menu({ anchor, entries }: { anchor: HTMLElement; entries: readonly MenuEntry[] }) {
  const { menu } = usePage().page.popups;
  const floating = useFloating(anchor, 'bottom-start', entries);
  const byKeyboard = useRef(anchor.matches(':focus-visible'));
  useLayoutEffect(() => floating.current?.querySelector('button')?.focus(), [entries]);
  const close = () => {
    if (byKeyboard.current) anchor.focus();
    menu.value = undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.code !== 'Escape') return rove(event);
    event.preventDefault();
    close();
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent) => {
    const inside = relatedTarget instanceof Node && floating.current?.contains(relatedTarget);
    if (!inside) menu.value = undefined;
  };
  return (
    <div ref={floating} popover="manual" role="menu" class="popup" {...{ onKeyDown, onFocusOut }}>
      {entries.map(({ label, action, act }) => (
        <button
          key={label}
          role="menuitem"
          class="row"
          onClick={() => {
            close();
            act();
          }}
        >
          {label}
          {action && <KeyHint action={action} />}
        </button>
      ))}
    </div>
  );
}

function Dragged({ children }: { children: ComponentChildren }) {
  const { x, y } = usePage().page.popups.pointer.value;
  return (
    <div class="dragged" style={{ left: `${x}px`, top: `${y}px` }}>
      {children}
    </div>
  );
}

export function PopupLayer() {
  const { tooltip, menu, drag } = usePage().page.popups;
  if (drag.value) return <Dragged>{drag.value.picture}</Dragged>;
  if (menu.value) return <Menu {...menu.value} />;
  return tooltip.value?.content ? <Tooltip {...tooltip.value} /> : null;
}
