// The tunnel's own thread, so that it runs on while the page is busy building the world.

import { TunnelPainter, type TunnelLook } from './tunnel-painter.ts';

export type TunnelMessage =
  | { readonly kind: 'canvas'; readonly canvas: OffscreenCanvas }
  | { readonly kind: 'run'; readonly look: TunnelLook }
  | { readonly kind: 'rest' };

let painter: TunnelPainter | undefined;
let frame = 0;

/** Without WebGL the canvas stays clear, and the glow behind it has to do. */
function adopt(canvas: OffscreenCanvas): void {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  if (!gl) return;
  painter = new TunnelPainter(gl);
  canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
  canvas.addEventListener('webglcontextrestored', () => (painter = new TunnelPainter(gl)));
}

function run(look: TunnelLook): void {
  frame = requestAnimationFrame((nowMs) => {
    painter?.paint(look, nowMs);
    run(look);
  });
}

self.addEventListener('message', ({ data }: MessageEvent<TunnelMessage>) => {
  cancelAnimationFrame(frame);
  if (data.kind === 'canvas') adopt(data.canvas);
  else if (data.kind === 'run') run(data.look);
});
