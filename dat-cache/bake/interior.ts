import type { Interior, PlacedModel } from '../../shared/assets/index.ts';
import {
  ENV_CELL_FLAG,
  envCell,
  environment,
  STIPPLING,
  type EnvCell,
} from '../../shared/records/index.ts';
import { cellId, FIRST_ROOM, LAST_ROOM } from '../../shared/space/position.ts';
import { readContents } from './land-records.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { damaged, type RecordSource } from './record-source.ts';

/** The cells that can be seen from outdoors, or those that can't. */
export function bakeInterior(
  source: RecordSource,
  landblock: number,
  which: 'open' | 'sealed',
): Interior {
  const end = Math.min(FIRST_ROOM + readContents(source, landblock).cellCount, LAST_ROOM + 1);
  const builder = new MeshBuilder();
  const cells: number[] = [];
  const objects: PlacedModel[] = [];
  for (let low = FIRST_ROOM; low < end; low++) {
    const id = cellId(landblock, low);
    const cell = source.tolerate(() => source.need('cell', envCell, id));
    if (!cell || (cell.flags & ENV_CELL_FLAG.seenOutside ? 'open' : 'sealed') !== which) continue;
    cells.push(id);
    // A cell's objects are placed in the landblock's space, as the cell itself is.
    for (const { model, frame } of cell.objects ?? []) objects.push({ model, frame, scale: 1 });
    source.tolerate(() => addWalls(builder, source, cell));
  }
  return { cells, objects, mesh: builder.build(source) };
}

function addWalls(builder: MeshBuilder, source: RecordSource, cell: EnvCell): void {
  const structure = source
    .need('portal', environment, cell.environment)
    .structures.get(cell.structure);
  if (!structure) throw damaged('cell', cell.id, `its Environment has no room ${cell.structure}`);
  // The polygons that span a cell's openings are the ones without texture coordinates.
  const polygons = [...structure.polygons.values()].filter(
    ({ stippling }) => !(stippling & STIPPLING.noFrontUvs),
  );
  try {
    builder.add({ vertices: structure.vertices, polygons, surfaces: cell.surfaces }, cell.frame);
  } catch (cause) {
    throw damaged('portal', cell.environment, cause);
  }
}
