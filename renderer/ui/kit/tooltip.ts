import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from './context.ts';

/** Props for an element that shows `content` while it is pointed at, or reached by the keyboard. */
export function useTooltip(content: ComponentChildren) {
  const { tooltip } = usePage().page.popups;
  const anchor = useRef<Element>(null);
  const isOurs = () => anchor.current !== null && tooltip.peek()?.anchor === anchor.current;
  const hide = () => {
    if (isOurs()) tooltip.value = undefined;
  };
  const show = ({ currentTarget }: { currentTarget: Element }) => {
    anchor.current = currentTarget;
    tooltip.value = { anchor: currentTarget, content };
  };
  useLayoutEffect(() => hide, []);
  useLayoutEffect(() => {
    if (anchor.current && isOurs()) show({ currentTarget: anchor.current });
  }, [content]);
  return {
    onPointerEnter: show,
    onPointerLeave: hide,
    onFocus(event: { currentTarget: Element }) {
      if (event.currentTarget.matches(':focus-visible')) show(event);
    },
    onBlur: hide,
  };
}
