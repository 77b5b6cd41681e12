import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { DAT_KINDS } from '../../../dat-cache/container/layout.ts';
import { writeDat, type NewEntry } from '../../../dat-cache/container/write-dat.ts';
import { encode } from '../../../shared/codec/index.ts';
import { landBlock, landBlockInfo } from '../../../shared/records/index.ts';
import { tableEntries } from '../tables/index.ts';
import { ITERATIONS } from './content.ts';
import { COVERS, TERRAINS } from './island/cover.ts';
import { Island } from './island/island.ts';
import { landblockColumns, landblockRecord } from './island/landblocks.ts';
import { addRegion } from './island/region.ts';
import { personSteps } from './person/records.ts';
import { PortalRecords } from './records/portal-records.ts';
import { Furnishings } from './town/furnishings.ts';
import { landmarkPlan } from './town/landmark-plan.ts';
import { townPlan } from './town/town-plan.ts';
import { WORLD_SEED } from './version.ts';

const FILE_KINDS = ['portal', 'cell', 'language'] as const;
export const FILE_NAMES = FILE_KINDS.map((kind) => DAT_KINDS[kind].fileName);

/** The whole job, in pieces that are each short enough not to stall the event loop. */
function stepsOfGenerating(dir: string): (() => unknown)[] {
  const island = new Island(WORLD_SEED);
  const portal = new PortalRecords();
  const furnishings = new Furnishings(portal, island);
  const cell: NewEntry[] = [];
  const entries = { portal: portal.entries, cell, language: [] };

  const addLandblock = (landblock: number) => {
    const info = furnishings.infoOf(landblock);
    const record = landblockRecord(island, landblock, info !== undefined);
    cell.push({ id: record.id, bytes: encode(landBlock, record) });
    if (info) cell.push({ id: info.id, bytes: encode(landBlockInfo, info) });
  };
  const placements = [...townPlan(), ...landmarkPlan()];
  const growth = Object.values(COVERS).flatMap((cover) => cover.growth);
  const wildDesigns = new Set(growth.map(([design]) => design));
  return [
    ...Object.values(TERRAINS).map(
      ({ material }) =>
        () =>
          portal.texture(material),
    ),
    ...[...wildDesigns].map((design) => () => portal.model(design)),
    () => addRegion(portal, WORLD_SEED),
    ...personSteps(portal),
    () => portal.entries.push(...tableEntries()),
    ...Map.groupBy(placements, ({ model }) => model)
      .values()
      .map((group) => () => group.forEach((placement) => furnishings.add(placement))),
    ...landblockColumns().map((column) => () => column.forEach(addLandblock)),
    ...FILE_KINDS.map((kind) => () => {
      const path = join(dir, DAT_KINDS[kind].fileName);
      writeDat(path, { kind, iteration: ITERATIONS[kind] }, entries[kind]);
    }),
  ];
}

/** Writes the practice world's DAT files into `dir`. They are the same bytes every time. */
export async function generatePracticeDats(
  dir: string,
  onProgress: (fraction: number) => void,
): Promise<void> {
  await mkdir(dir, { recursive: true });
  const steps = stepsOfGenerating(dir);
  for (const [done, step] of steps.entries()) {
    onProgress(done / steps.length);
    await yieldToEventLoop();
    step();
  }
  onProgress(1);
}
