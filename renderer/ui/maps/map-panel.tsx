import { useComputed, useSignal } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { mapCoordinates } from '../../../shared/space/coordinates.ts';
import { IDENTITY } from '../../../shared/space/frame.ts';
import { outdoorPosition } from '../../../shared/space/position.ts';
import { everyFrame } from '../every-frame.ts';
import { usePage } from '../kit/context.ts';
import { TogglePanel } from '../kit/panel.tsx';
import { followPointer } from '../kit/pointer.ts';
import { arrowOf } from '../kit/rove.ts';
import { Atlas } from './atlas.ts';
import { Chart } from './chart.ts';
import './map.css';
import type { Point } from './viewport.ts';

const ZOOM_STEP = 1.6;
const WHEEL_ZOOM_PER_PX = 0.002;
const KEY_PAN_PX = 40;

function coordinatesOf(place: Point | undefined): string | undefined {
  const position = place && outdoorPosition(0, { ...IDENTITY, origin: [...place, 0] });
  return position && mapCoordinates(position.cell);
}

function MapView({ chart }: { chart: Chart }) {
  const { link, page } = usePage();
  const { whereabouts, radar, settings } = link.views;
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointed = useSignal<string | undefined>(undefined);
  const own = useComputed(
    () => `You are ${whereabouts.value?.coordinates?.replace(/^/, 'at ') ?? 'indoors'}`,
  );

  useEffect(
    () =>
      everyFrame(() => {
        const here = page.scene.value?.subject;
        if (!here || !canvas.current) return;
        const [headingDeg, blips] = [whereabouts.value?.headingDeg ?? 0, radar.value?.blips ?? []];
        chart.draw(canvas.current, { here, headingDeg, blips, size: settings.value.scale });
      }),
    [chart],
  );

  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = arrowOf(event);
    if (arrow) chart.pan(-arrow[0] * KEY_PAN_PX, -arrow[1] * KEY_PAN_PX);
  };
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    chart.zoom(Math.exp(event.deltaY * WHEEL_ZOOM_PER_PX));
  };
  const onPointerDown = (down: PointerEvent) => {
    let last = down;
    down.preventDefault();
    followPointer({
      move(event) {
        chart.pan(event.clientX - last.clientX, event.clientY - last.clientY);
        last = event;
      },
      end: () => undefined,
    });
  };

  return (
    <>
      <canvas
        ref={canvas}
        role="img"
        aria-label="The map. Arrows move it."
        tabIndex={0}
        {...{ onKeyDown, onWheel, onPointerDown }}
        onPointerMove={({ offsetX, offsetY }) =>
          (pointed.value = coordinatesOf(chart.landAt([offsetX, offsetY])))
        }
        onPointerLeave={() => (pointed.value = undefined)}
      />
      <div class="actions">
        <span class="grow figure">{pointed.value ?? own.value}</span>
        <button disabled={!chart.strayed.value} onClick={() => (chart.strayed.value = undefined)}>
          Find me
        </button>
        <button aria-label="Zoom out" onClick={() => chart.zoom(ZOOM_STEP)}>
          &minus;
        </button>
        <button aria-label="Zoom in" onClick={() => chart.zoom(1 / ZOOM_STEP)}>
          +
        </button>
      </div>
    </>
  );
}

export function MapPanel() {
  const { link } = usePage();
  const chart = useMemo(() => new Chart(new Atlas(link)), [link]);
  return (
    <TogglePanel
      id="map"
      title="Map"
      home={{ x: 0.5, y: 0.3, width: 34, height: 29 }}
      least={{ width: 15, height: 12 }}
    >
      <MapView chart={chart} />
    </TogglePanel>
  );
}
