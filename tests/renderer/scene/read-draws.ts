// Reads a frame's draws back from the tables, as the shaders do.

import { PLANES_PER_CLIP, STAGE } from '../../../renderer/scene/gpu/draw-list.ts';
import { TRAIT } from '../../../renderer/scene/gpu/drawable.ts';
import { VERTICES_PER_CLUSTER } from '../../../renderer/scene/gpu/geometry-store.ts';
import type { Workshop } from '../../../renderer/scene/resources/workshop.ts';

const rounded = (values) => [...values].map((n) => Math.round(n * 100) / 100 + 0);

/** One item for each cluster, in the order of drawing within its pass. */
export function readDraws({ list, geometry }: Workshop) {
  const { solid, shadows, blended } = list.finish();
  const passes = { solid: solid.flat(), shadows, blended };
  const clusters = Object.entries(passes).flatMap(([pass, runs]) =>
    runs.flatMap((run) =>
      Array.from({ length: run.count }, (_, index) => {
        const [cluster, part, paint, traits] = list.entries.data.subarray((run.first + index) * 4);
        const row = list.parts.data.slice(part * 4, part * 4 + 20);
        const [opacity, presence, shelter, luminosity, scrollU, scrollV] = rounded(row.slice(12));
        const vertexAt = (corner) => {
          const [x, y, z, u, , , , v] = geometry.table.data.subarray(
            (cluster * VERTICES_PER_CLUSTER + corner) * 8,
          );
          const placed = [0, 4, 8].map(
            (at) => row[at] * x + row[at + 1] * y + row[at + 2] * z + row[at + 3],
          );
          return rounded([...placed, u, v]);
        };
        return {
          ...{ pass, part, paint, opacity, presence, shelter, luminosity, scrollU, scrollV },
          cuts: run.cuts,
          stage: Object.keys(STAGE)[solid.findIndex((runs) => runs.includes(run))],
          hiddenLamps: list.parts.data[(row[19] + PLANES_PER_CLIP) * 4],
          page: run.pages[(traits >> TRAIT.slot) & 7],
          layer: traits & 255,
          additive: ((traits >> TRAIT.additive) & 1) === 1,
          rows: rounded(row.slice(0, 12)),
          origin: rounded([row[3], row[7], row[11]]),
          /** The corners of one of its quads: x, y, z, u and v. */
          quad: (quad = 0) => [0, 1, 2, 3].map((corner) => vertexAt(quad * 4 + corner)),
        };
      }),
    ),
  );
  const drawCalls = Object.values(passes).flat().length;
  return { drawCalls, clusters: clusters.filter(({ pass }) => pass !== 'shadows'), shadows };
}
