interface Following {
  move(event: PointerEvent): void;
  /** With no event if it was called off. */
  end(event?: PointerEvent): void;
}

/** Follows a pressed pointer over the whole page until it is let go, or Escape is pressed. */
export function followPointer(following: Following): void {
  const done = new AbortController();
  const options = { signal: done.signal, capture: true };
  const end = (event?: PointerEvent) => {
    done.abort();
    following.end(event);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.code !== 'Escape') return;
    event.preventDefault();
    end();
  };
  window.addEventListener('pointermove', (event) => following.move(event), options);
  window.addEventListener('pointerup', end, options);
  window.addEventListener('pointercancel', () => end(), options);
  window.addEventListener('keydown', onKeyDown, options);
}
