// Nothing here, or in main, is measured for it unless it is mounted.

import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { WorldScene } from '../../scene/world-scene.ts';
import type { PageProps } from '../page-state.ts';
import { Switch } from '../kit/switch.tsx';
import './debug.css';
import { networkFigures, pictureFigures, worldFigures, type Figures } from './figures.ts';
import { FrameGraph, GRAPH_SIZE } from './frame-graph.ts';

const REFRESH_MS = 500;

function Table({ title, figures }: { title: string; figures: Figures }) {
  return (
    <>
      <h3>{title}</h3>
      <dl>
        {figures.map(([label, text]) => (
          <div key={label} class="row">
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Picture({ scene }: { scene: WorldScene }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const figures = useSignal<Figures>([]);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    const graph = new FrameGraph();
    let last: { framesDrawn: number; atMs: number } | undefined;
    let frame = requestAnimationFrame(function sample(atMs) {
      frame = requestAnimationFrame(sample);
      const { framesDrawn, frameMs } = scene.cost;
      if (framesDrawn === last?.framesDrawn) return;
      if (last) graph.add({ gapMs: atMs - last.atMs, scriptMs: frameMs });
      last = { framesDrawn, atMs };
      if (pen) graph.paint(pen);
    });
    const refresh = () => (figures.value = pictureFigures(scene.stats(), graph));
    const timer = setInterval(refresh, REFRESH_MS);
    refresh();
    return () => {
      cancelAnimationFrame(frame);
      clearInterval(timer);
    };
  }, [scene]);
  return (
    <>
      <canvas ref={canvas} {...GRAPH_SIZE} role="img" aria-label="Frame times" />
      <Table title="Picture" figures={figures.value} />
    </>
  );
}

export function DebugPanel({ link, page }: PageProps) {
  const scene = page.scene.value;
  const main = link.views.diagnostics.value;
  const overlays = page.overlays.value;
  useEffect(() => {
    link.send({ name: 'watch-diagnostics', watching: true });
    return () => link.send({ name: 'watch-diagnostics', watching: false });
  }, [link]);
  return (
    <section class="panel debug" aria-label="Debug">
      {scene && <Picture scene={scene} />}
      {main && <Table title="World" figures={worldFigures(main)} />}
      {main && <Table title="Network" figures={networkFigures(main)} />}
      <h3>Overlays</h3>
      <div class="switches">
        <Switch
          label="Cells"
          on={overlays.cells}
          onChange={(cells) => (page.overlays.value = { ...overlays, cells })}
        />
        <Switch
          label="Collision"
          on={overlays.collision}
          onChange={(collision) => (page.overlays.value = { ...overlays, collision })}
        />
      </div>
    </section>
  );
}
