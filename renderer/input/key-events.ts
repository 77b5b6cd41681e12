// Decides whether a key is for the game or for the control that has the focus.

import type { KeyHandler } from './held-keys.ts';

/** These work a control that has the focus. */
const CONTROL_KEYS = /^(Enter|Space|Home|End|Page.*|Arrow.*)$/;
const TYPED_IN = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])';
const CONTROLS = 'button, input, a[href], summary, [tabindex="0"]';

function isTaken(event: KeyboardEvent): boolean {
  const { target, code, metaKey, shiftKey, defaultPrevented } = event;
  // Tab opens chat, so Shift+Tab is the way into the panels.
  if (defaultPrevented || metaKey || (code === 'Tab' && shiftKey)) return true;
  if (!(target instanceof HTMLElement) || target === document.body) return false;
  if (code === 'Tab' || target.closest('dialog')) return true;
  if (target.matches(TYPED_IN)) return !/^(F\d|Escape)/.test(code);
  return target.matches(CONTROLS) && CONTROL_KEYS.test(code);
}

/** A control that was clicked gives the keys back, or Space would press it and not jump. */
function returnKeys({ detail }: MouseEvent): void {
  const control = document.activeElement;
  if (detail === 0 || !(control instanceof HTMLElement) || control.closest('dialog, [role=menu]'))
    return;
  if (!control.matches(TYPED_IN)) control.blur();
}

/** Each key goes to the first of `handlers` that wants it. */
export function listenToKeys(handlers: readonly KeyHandler[], signal: AbortSignal): void {
  const releaseAll = () => handlers.forEach((handler) => handler.releaseAll());
  const onKeyDown = (event: KeyboardEvent) => {
    if (!isTaken(event) && handlers.some((handler) => handler.press(event))) event.preventDefault();
  };
  const onKeyUp = ({ code }: KeyboardEvent) => handlers.forEach((handler) => handler.release(code));
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal });
  window.addEventListener('blur', releaseAll, { signal });
  window.addEventListener('click', returnKeys, { signal });
  signal.addEventListener('abort', releaseAll);
}
