// Paints the radar's blips. Each look is drawn once and then stamped, so hundreds cost little.

import type { Blip, BlipShape, Radar } from '../../../shared/ipc/radar.ts';
import { cssColour } from '../blip-colours.ts';
import { plotter } from './plot.ts';

const DIMMED = 0.65;
/** In CSS pixels, at the usual scale. */
const STAMP_PX = 12;
const MARK_PX = 7;

const OUTLINES: Readonly<Record<BlipShape, string>> = {
  plus: 'M-3.5 0h7M0-3.5v7',
  cross: 'M-3-3l6 6M3-3l-6 6',
  box: 'M-2.5-2.5h5v5h-5z',
  triangle: 'M0-3l3 5.5h-6z',
  'inverted-triangle': 'M0 3l3-5.5h-6z',
};

function stampOf({ shape, colour, dim }: Blip, density: number): OffscreenCanvas {
  const side = Math.ceil(STAMP_PX * density);
  const stamp = new OffscreenCanvas(side, side);
  const pen = stamp.getContext('2d', { willReadFrequently: true });
  if (!pen) return stamp;
  const path = new Path2D(OUTLINES[shape]);
  pen.setTransform(density, 0, 0, density, side / 2, side / 2);
  pen.lineJoin = 'round';
  Object.assign(pen, { strokeStyle: 'rgb(0 0 0 / 55%)', lineWidth: 3.5, lineCap: 'round' });
  pen.stroke(path);
  Object.assign(pen, {
    strokeStyle: cssColour(colour, dim ? DIMMED : 1),
    lineWidth: 2,
    lineCap: 'butt',
  });
  pen.stroke(path);
  return stamp;
}

export class BlipPainter {
  readonly #canvas: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D | null;
  readonly #sidePx: number;
  readonly #stamps = new Map<string, OffscreenCanvas>();

  constructor(canvas: HTMLCanvasElement, sidePx: number) {
    this.#canvas = canvas;
    this.#sidePx = sidePx;
    // This keeps so small a canvas off the GPU, where it would queue behind the world.
    this.#pen = canvas.getContext('2d', { willReadFrequently: true });
  }

  paint(radar: Radar | null, headingDeg: number, selected: number | undefined): void {
    const pen = this.#pen;
    if (!pen) return;
    const side = Math.round(this.#canvas.clientWidth * devicePixelRatio);
    if (side === 0) return;
    const density = side / this.#sidePx;
    if (this.#canvas.width !== side || this.#canvas.height !== side) {
      Object.assign(this.#canvas, { width: side, height: side });
      this.#stamps.clear();
    }
    pen.clearRect(0, 0, side, side);
    if (!radar) return;

    const plot = plotter(headingDeg, radar.rangeM);
    const draw = (blip: Blip) => {
      const key = `${blip.shape} ${blip.colour} ${blip.dim}`;
      const stamp = this.#stamps.get(key) ?? stampOf(blip, density);
      this.#stamps.set(key, stamp);
      const { x, y } = plot(blip);
      const [left, top] = [((x + 1) * side) / 2, ((y + 1) * side) / 2];
      pen.drawImage(stamp, left - stamp.width / 2, top - stamp.height / 2);
      return [left, top] as const;
    };
    for (const blip of radar.blips) if (blip.guid !== selected) draw(blip);

    const marked = radar.blips.find(({ guid }) => guid === selected);
    if (!marked) return;
    const [left, top] = draw(marked);
    pen.strokeStyle = cssColour(marked.colour);
    pen.lineWidth = 1.5 * density;
    pen.beginPath();
    pen.arc(left, top, MARK_PX * density, 0, 2 * Math.PI);
    pen.stroke();
  }
}
