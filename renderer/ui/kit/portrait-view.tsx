import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Portrait, type Sitter } from '../../scene/portrait.ts';
import { usePage } from './context.ts';
import { followPointer } from './pointer.ts';
import { arrowOf } from './rove.ts';

const TURN_DEG = { first: -18, perPixel: 0.7, perKey: 20 };

interface Props {
  label: string;
  sitter: Sitter;
  /** Only the head and shoulders. */
  closeUp?: boolean;
}

/** A live figure that fills its parent. A drag or the arrows turn it. */
export function PortraitView({ label, sitter, closeUp = false }: Props) {
  const { link, page } = usePage();
  const canvas = useRef<HTMLCanvasElement>(null);
  const portrait = useSignal<Portrait | undefined>(undefined);
  const shown = useSignal('');
  const restorations = useSignal(0);
  const wanted = JSON.stringify(sitter);
  const painter = portrait.value;

  useLayoutEffect(() => {
    const element = canvas.current;
    const made = (portrait.value = element ? Portrait.on(element, link) : undefined);
    if (!element || !made) return undefined;
    const listening = new AbortController();
    // Without the first, the browser never gives a context back.
    element.addEventListener('webglcontextlost', (event) => event.preventDefault(), listening);
    element.addEventListener('webglcontextrestored', () => restorations.value++, listening);
    made.turnDeg = TURN_DEG.first;
    return () => {
      listening.abort();
      made.dispose();
    };
  }, [link, restorations.value]);
  useLayoutEffect(() => painter?.show(sitter, () => (shown.value = wanted)), [painter, wanted]);
  if (painter) Object.assign(painter, { closeUp, still: page.calm.value });

  const onPointerDown = (down: PointerEvent) => {
    if (!painter || down.button !== 0) return;
    const fromDeg = painter.turnDeg;
    followPointer({
      move: ({ clientX }) =>
        (painter.turnDeg = fromDeg - (clientX - down.clientX) * TURN_DEG.perPixel),
      end: () => undefined,
    });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (painter) painter.turnDeg -= (arrowOf(event)?.[0] ?? 0) * TURN_DEG.perKey;
  };
  return (
    <div
      class="portrait"
      role="img"
      tabIndex={0}
      aria-label={label}
      aria-description="Arrows turn it"
      aria-busy={painter !== undefined && shown.value !== wanted}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    >
      <canvas ref={canvas} inert />
    </div>
  );
}
