import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { DAT_KINDS } from '../../../dat-cache/container/layout.ts';
import { writeDat, type NewEntry } from '../../../dat-cache/container/write-dat.ts';
import { encode, type Codec } from '../../../shared/codec/index.ts';
import { envCell, landBlock, landBlockInfo } from '../../../shared/records/index.ts';
import { IDENTITY } from '../../../shared/space/frame.ts';
import { cellId, FIRST_ROOM, landblockOf } from '../../../shared/space/position.ts';
import { languageEntries, tableEntries } from '../tables/index.ts';
import { ITERATIONS } from './content.ts';
import { dungeonPlan } from './dungeon/dungeon-plan.ts';
import { addEffectTables } from './effects/effect-tables.ts';
import { iconSteps } from './icons/records.ts';
import { COVERS, TERRAINS } from './island/cover.ts';
import { Atlas, dungeonLandblocks } from './island/landblocks.ts';
import { addRegion } from './island/region.ts';
import { addCarried } from './models/carried.ts';
import { addCreatures } from './models/creatures.ts';
import { addDoor } from './models/door.ts';
import { addGear } from './models/gear.ts';
import { addFurniture } from './models/outing.ts';
import { addWaypoints } from './models/waypoints.ts';
import { monsterSteps } from './monsters/records.ts';
import { personSteps } from './person/records.ts';
import { InteriorRecords } from './records/interior-records.ts';
import { PortalRecords } from './records/portal-records.ts';
import { HUB } from './site.ts';
import { soundSteps } from './sound/records.ts';
import { farTownPlans } from './town/far-town-plans.ts';
import { Furnishings } from './town/furnishings.ts';
import { homes } from './town/homes.ts';
import { landmarkPlan } from './town/landmark-plan.ts';
import { outingPlan } from './town/outing-plan.ts';
import { townPlan } from './town/town-plan.ts';
import { waypointPlan } from './town/waypoint-plan.ts';
import { WORLD_SEED } from './version.ts';

const FILE_KINDS = ['portal', 'cell', 'language'] as const;
export const FILE_NAMES = FILE_KINDS.map((kind) => DAT_KINDS[kind].fileName);

type AddToCellFile = <T extends { readonly id: number }>(codec: Codec<T>, record: T) => void;

function dungeonSteps(portal: PortalRecords, add: AddToCellFile): (() => unknown)[] {
  const landblock = landblockOf(HUB.cell);
  const rooms = dungeonPlan();
  const interior = new InteriorRecords(portal, rooms, {
    landblock,
    frame: IDENTITY,
    firstRoom: FIRST_ROOM,
  });
  const addCells = () => {
    for (const record of dungeonLandblocks(landblock)) add(landBlock, record);
    for (const record of interior.cells()) add(envCell, record);
    const id = cellId(landblock, 0xfffe);
    add(landBlockInfo, { id, cellCount: rooms.length, objects: [], flags: 0, buildings: [] });
  };
  return [...interior.steps(), addCells];
}

/** The whole job, in pieces that are each short enough not to stall the event loop. */
function stepsOfGenerating(dir: string): (() => unknown)[] {
  const atlas = new Atlas(WORLD_SEED);
  const portal = new PortalRecords();
  const furnishings = new Furnishings(portal, atlas);
  const cell: NewEntry[] = [];
  const entries = { portal: portal.entries, cell, language: languageEntries() };

  const add: AddToCellFile = (codec, record) =>
    cell.push({ id: record.id, bytes: encode(codec, record) });
  const addLandblock = (landblock: number) => {
    const info = furnishings.infoOf(landblock);
    add(landBlock, atlas.record(landblock, info !== undefined));
    if (info) add(landBlockInfo, info);
    for (const room of furnishings.cellsOf(landblock)) add(envCell, room);
  };
  const placements = [townPlan, landmarkPlan, farTownPlans, waypointPlan, outingPlan].flatMap(
    (plan) => plan(),
  );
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
    ...soundSteps(portal),
    () => portal.entries.push(...tableEntries()),
    ...[
      addDoor,
      addGear,
      addWaypoints,
      addCreatures,
      addEffectTables,
      addCarried,
      addFurniture,
    ].map((adding) => () => adding(portal)),
    ...monsterSteps(portal),
    ...iconSteps(portal),
    ...homes().flatMap((home) => furnishings.dwellingSteps(home)),
    ...Map.groupBy(placements, ({ model }) => model)
      .values()
      .map((group) => () => group.forEach((placement) => furnishings.add(placement))),
    ...atlas.columns.map((column) => () => column.forEach(addLandblock)),
    ...dungeonSteps(portal, add),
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
