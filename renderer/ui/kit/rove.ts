const STEPS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Of two that are equally far ahead, the one in line wins. */
const ASIDE_WEIGHT = 4;

export function arrowOf({ code }: KeyboardEvent): readonly [x: number, y: number] | undefined {
  return STEPS[code];
}

/** An `onKeyDown` for a list or grid: each arrow focuses the nearest button that lies that way. */
export function rove(event: KeyboardEvent): void {
  const { target, currentTarget } = event;
  const step = arrowOf(event);
  if (!step || !(target instanceof HTMLButtonElement) || !(currentTarget instanceof Element))
    return;
  event.preventDefault();
  const from = target.getBoundingClientRect();
  const ahead = [...currentTarget.querySelectorAll<HTMLElement>('button:enabled')].flatMap(
    (button) => {
      const to = button.getBoundingClientRect();
      const [dx, dy] = [to.left - from.left, to.top - from.top];
      const along = dx * step[0] + dy * step[1];
      const aside = Math.abs(dx * step[1] + dy * step[0]);
      return along > 1 ? { button, cost: along + ASIDE_WEIGHT * aside } : [];
    },
  );
  ahead.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
}
