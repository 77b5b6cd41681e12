// A list that may run to thousands of rows of one height. Only those near the view are in the page.

import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rove } from '../kit/rove.ts';

const ROW_REM = 1.85;
/** Beyond each edge, so that the arrow keys always have a row to go to. */
const SPARE_ROWS = 6;

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  /** Gives an element with a key. */
  show: (row: Row) => ComponentChildren;
}

export function LongList<Row>({ label, rows, show }: Props<Row>) {
  const list = useRef<HTMLDivElement>(null);
  const [top, count] = [useSignal(0), useSignal(0)];
  const measure = () => {
    if (!list.current) return;
    const rowPx = ROW_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
    top.value = Math.floor(list.current.scrollTop / rowPx);
    count.value = Math.ceil(list.current.clientHeight / rowPx);
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (list.current) observer.observe(list.current);
    measure();
    return () => observer.disconnect();
  }, []);
  const first = Math.max(0, Math.min(top.value, rows.length - count.value) - SPARE_ROWS);
  const style = {
    height: `${rows.length * ROW_REM}rem`,
    paddingTop: `${first * ROW_REM}rem`,
    gridAutoRows: `${ROW_REM}rem`,
  };
  return (
    <div ref={list} class="list long-list" role="group" aria-label={label} onScroll={measure}>
      <div style={style} onKeyDown={rove}>
        {rows.slice(first, first + count.value + 2 * SPARE_ROWS).map(show)}
      </div>
    </div>
  );
}
