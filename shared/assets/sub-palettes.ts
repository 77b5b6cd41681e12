/** In single colours. An ObjDesc's offsets and counts are in eights, with 0 for all 2048. */
export interface ColorRange {
  readonly colors: Uint32Array;
  readonly offset: number;
  readonly count: number;
}

/** A copy of `base` in which each range comes from the same positions of another palette. */
export function applySubPalettes(base: Uint32Array, ranges: readonly ColorRange[]): Uint32Array {
  const result = base.slice();
  for (const { colors, offset, count } of ranges) {
    if (offset < result.length)
      result.set(colors.subarray(offset, Math.min(offset + count, result.length)), offset);
  }
  return result;
}
