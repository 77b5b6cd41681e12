const DRAWS = [
  'drawArrays',
  'drawElements',
  'drawRangeElements',
  'drawArraysInstanced',
  'drawElementsInstanced',
] as const;

/** Counts the draws that reach one context, whoever makes them. */
export class DrawCounter {
  #count = 0;

  constructor(gl: WebGL2RenderingContext) {
    for (const name of DRAWS) {
      const draw = gl[name].bind(gl) as (...values: number[]) => void;
      gl[name] = (...values: number[]) => {
        this.#count++;
        draw(...values);
      };
    }
  }

  /** How many there have been since this was last asked. */
  take(): number {
    const count = this.#count;
    this.#count = 0;
    return count;
  }
}
