// What a landblock's height bytes stand for. The steps are finest where people walk most.

const STRETCHES = [
  { upToM: 84, stepM: 2 },
  { upToM: 130, stepM: 0.5 },
  { upToM: 170, stepM: 1 },
  { upToM: Infinity, stepM: 2 },
];

function table(): number[] {
  const heights = [0];
  let heightM = 0;
  for (const { upToM, stepM } of STRETCHES) {
    while (heightM < upToM && heights.length < 256) heights.push((heightM += stepM));
  }
  return heights;
}

export const HEIGHTS_M: readonly number[] = table();

export function nearestHeightIndex(heightM: number): number {
  return HEIGHTS_M.findIndex((own, n) => heightM <= (own + (HEIGHTS_M[n + 1] ?? Infinity)) / 2);
}
