// A scrolling graph of the time between drawn frames, and of the script's part in each.

const FRAMES = 140;
const BAR_PX = 2;
const HEIGHT_PX = 56;
const SMOOTH_MS = 1000 / 60;
const CHOPPY_MS = 1000 / 30;

export const GRAPH_SIZE = { width: FRAMES * BAR_PX, height: HEIGHT_PX };

interface Sample {
  readonly gapMs: number;
  readonly scriptMs: number;
}

export class FrameGraph {
  readonly #samples: Sample[] = [];

  add(sample: Sample): void {
    if (this.#samples.push(sample) > FRAMES) this.#samples.shift();
  }

  /** Over the last second or so. */
  recent(): (Sample & { readonly longestMs: number }) | undefined {
    let [count, gapMs, scriptMs, longestMs] = [0, 0, 0, 0];
    for (const sample of this.#samples.toReversed()) {
      if (gapMs > 1000) break;
      count++;
      gapMs += sample.gapMs;
      scriptMs += sample.scriptMs;
      longestMs = Math.max(longestMs, sample.gapMs);
    }
    return count > 0 ? { gapMs: gapMs / count, scriptMs: scriptMs / count, longestMs } : undefined;
  }

  paint(pen: CanvasRenderingContext2D): void {
    const { width } = GRAPH_SIZE;
    const gaps = this.#samples.map(({ gapMs }) => gapMs).sort((a, b) => a - b);
    // The scale doubles until most frames fit, so that one long stall does not flatten the rest.
    const usualMs = gaps[Math.floor(gaps.length * 0.9)] ?? 0;
    const topMs = 50 * 2 ** Math.max(0, Math.ceil(Math.log2(usualMs / 40)));
    const bar = (
      colour: string,
      left: number,
      ms: number,
      widthPx: number,
      heightPx = HEIGHT_PX,
    ) => {
      pen.fillStyle = colour;
      pen.fillRect(left, Math.floor(HEIGHT_PX * (1 - ms / topMs)), widthPx, heightPx);
    };
    pen.clearRect(0, 0, width, HEIGHT_PX);
    this.#samples.forEach(({ gapMs, scriptMs }, index) => {
      const left = width - (this.#samples.length - index) * BAR_PX;
      const colour =
        gapMs > CHOPPY_MS * 1.2 ? '#c9705c' : gapMs > SMOOTH_MS * 1.2 ? '#c9a35c' : '#5ca878';
      bar(colour, left, gapMs, BAR_PX);
      bar('#a5d4ff', left, scriptMs, BAR_PX);
    });
    for (const ms of [SMOOTH_MS, CHOPPY_MS]) bar('rgb(255 255 255 / 30%)', 0, ms, width, 1);
    pen.fillStyle = '#f4ecdb';
    pen.fillText(`${topMs} ms`, 4, 11);
  }
}
