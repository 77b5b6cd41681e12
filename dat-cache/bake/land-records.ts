import { hex } from '../../shared/hex.ts';
import {
  landBlock,
  landBlockInfo,
  region,
  REGION_ID,
  type LandBlockInfo,
  type Region,
} from '../../shared/records/index.ts';
import { cellId } from '../../shared/space/position.ts';
import { NoSuchLandblock, type RecordSource } from './record-source.ts';

const LAND_BLOCK = 0xffff;
const LAND_BLOCK_INFO = 0xfffe;

export interface Terrain {
  readonly landblock: number;
  readonly heights: Float32Array;
  readonly terrain: Uint16Array;
}

export function readRegion(source: RecordSource): Region {
  return source.need('portal', region, REGION_ID);
}

export function findTerrain(source: RecordSource, landblock: number): Terrain | undefined {
  const record = source.find('cell', landBlock, cellId(landblock, LAND_BLOCK));
  if (!record) return undefined;
  const { heightsM } = readRegion(source).land;
  const heights = Float32Array.from(record.heights, (index) => heightsM[index] ?? 0);
  return { landblock, heights, terrain: record.terrain.slice() };
}

export function readTerrain(source: RecordSource, landblock: number): Terrain {
  const terrain = findTerrain(source, landblock);
  if (!terrain) throw new NoSuchLandblock(`the DATs have no landblock ${hex(landblock, 4)}`);
  return terrain;
}

/** What stands on a landblock, which for most is nothing. */
export function readContents(
  source: RecordSource,
  landblock: number,
): Pick<LandBlockInfo, 'cellCount' | 'objects' | 'buildings'> {
  const id = cellId(landblock, LAND_BLOCK_INFO);
  const info = source.tolerate(() => source.find('cell', landBlockInfo, id));
  return info ?? { cellCount: 0, objects: [], buildings: [] };
}
