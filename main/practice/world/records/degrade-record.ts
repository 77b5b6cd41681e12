import type { Billboard } from '../mesh/mesh.ts';

const MODES = { fixed: 1, full: 2, aboutY: 4, upright: 5 } as const;
/** Retail takes this off the viewer's distance before it compares. */
const FREE_M = 50;
const FLOAT_MAX = 3.4028234663852886e38;
/** Where a mesh that names no end is dropped. */
const FURTHEST_M = 2000;

export interface Level {
  readonly fromM: number;
  /** 0 draws nothing. */
  readonly gfxObj: number;
  readonly billboard?: Billboard | undefined;
}

/** Nearest first. Like retail's, the record ends with a level that draws nothing. */
export function degradeRecord(id: number, levels: readonly Level[]) {
  const band = (minDistanceM: number, idealDistanceM: number, maxDistanceM: number) => ({
    minDistanceM,
    idealDistanceM,
    maxDistanceM,
  });
  const drawn = levels.flatMap(({ gfxObj, billboard }, n) => {
    const idealM = (levels[n + 1]?.fromM ?? FURTHEST_M) - FREE_M;
    const mode = MODES[billboard ?? 'fixed'];
    return gfxObj ? { gfxObj, mode, ...band(idealM / 2, idealM, idealM * 2) } : [];
  });
  const end = { gfxObj: 0, mode: MODES.fixed, ...band(FLOAT_MAX, FLOAT_MAX, FLOAT_MAX) };
  return { id, levels: [...drawn, end] };
}
