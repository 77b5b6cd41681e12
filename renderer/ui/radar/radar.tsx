import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { TargetedMouseEvent } from 'preact';
import { useRef } from 'preact/hooks';
import type { MainLink } from '../../link/main-link.ts';
import { Panel } from '../kit/panel.tsx';
import { BlipPainter } from './paint.ts';
import { blipAt, plotter, type DialPoint } from './plot.ts';
import './radar.css';

/** The width of the dial inside its rim, at the usual scale. */
const DIAL_PX = 148;
/** In the rim's units, of which the dial's radius has 74. */
const LETTERS_AT = 82;

const COMPASS_POINTS = [
  { letter: 'N', eastM: 0, northM: 1 },
  { letter: 'E', eastM: 1, northM: 0 },
  { letter: 'S', eastM: 0, northM: -1 },
  { letter: 'W', eastM: -1, northM: 0 },
];

function dialPoint({
  offsetX,
  offsetY,
  currentTarget,
}: TargetedMouseEvent<HTMLElement>): DialPoint {
  const { clientWidth: side } = currentTarget;
  return { x: (offsetX / side) * 2 - 1, y: (offsetY / side) * 2 - 1 };
}

function Rim({ headingDeg }: { headingDeg: number }) {
  const plot = plotter(headingDeg, 1 / LETTERS_AT);
  return (
    <svg viewBox="-91 -91 182 182" role="img" aria-label={`Heading ${headingDeg}°`}>
      <circle class="rim" r="90" />
      <circle class="dial" r="74" />
      <path class="ahead" d="M0 0-42.4-60.6A74 74 0 0 1 42.4-60.6z" />
      <circle class="ring" r="49.3" />
      <circle class="ring" r="24.7" />
      <g transform={`rotate(${-headingDeg})`}>
        <path class="ring" d="M-74 0H74M0-74V74" />
        <path class="ticks" d="M55-55l6-6M55 55l6 6M-55 55l-6 6M-55-55l-6-6" />
      </g>
      {COMPASS_POINTS.map((point) => (
        <text key={point.letter} class={point.letter === 'N' ? 'north' : ''} {...plot(point)}>
          {point.letter}
        </text>
      ))}
      <path class="self" d="M0-5 3.6 4 0 2-3.6 4z" />
    </svg>
  );
}

export function Radar({ link }: { link: MainLink }) {
  const { radar, whereabouts, selection } = link.views;
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<BlipPainter>(null);
  const pointer = useSignal<DialPoint | undefined>(undefined);
  const headingDeg = useComputed(() => whereabouts.value?.headingDeg ?? 0);
  const selected = useComputed(() => selection.value?.guid);
  const name = useComputed(() => whereabouts.value?.name);
  const place = useComputed(
    () => whereabouts.value && (whereabouts.value.coordinates ?? 'Indoors'),
  );
  const under = (point: DialPoint | undefined) =>
    radar.value && point ? blipAt(radar.value, headingDeg.value, point) : undefined;
  const hovered = useComputed(() => under(pointer.value)?.name);

  useSignalEffect(() => {
    const showing = [radar.value, headingDeg.value, selected.value] as const;
    if (canvas.current) painter.current ??= new BlipPainter(canvas.current, DIAL_PX);
    painter.current?.paint(...showing);
  });

  const onClick = (event: TargetedMouseEvent<HTMLElement>) => {
    const blip = under(dialPoint(event));
    if (blip) link.send({ name: 'select', guid: blip.guid });
  };

  return (
    <Panel id="radar" title="Radar" home={{ x: 1, y: 0 }} clear>
      <Rim headingDeg={headingDeg.value} />
      <canvas
        ref={canvas}
        class={hovered.value === undefined ? '' : 'pointing'}
        onPointerMove={(event) => (pointer.value = dialPoint(event))}
        onPointerLeave={() => (pointer.value = undefined)}
        onClick={onClick}
      />
      <p class="panel">
        <strong>{name.value}</strong> {place.value}
      </p>
      {hovered.value && pointer.value && (
        <div
          role="tooltip"
          style={{
            top: `calc(${pointer.value.y / 2} * var(--dial))`,
            right: `calc(${-pointer.value.x / 2} * var(--dial))`,
          }}
        >
          {hovered.value}
        </div>
      )}
    </Panel>
  );
}
