import { enumIdMap, MASTER_MAP_ID } from '../../shared/records/index.ts';
import type { RecordSource } from './record-source.ts';

/** The record that the interface knows as `key` in the enum `map`, if these DATs have one. */
export function mappedId(source: RecordSource, map: number, key: number): number | undefined {
  const mapId = source.find('portal', enumIdMap, MASTER_MAP_ID)?.clientIds.entries.get(map);
  return mapId ? source.need('portal', enumIdMap, mapId).clientIds.entries.get(key) : undefined;
}
