// Sound tables: an object's, the interface's, and those that the land plays.

import type { AmbientSound, LandSounds, Sounds } from '../../shared/assets/sound.ts';
import {
  ENV_CELL_FLAG,
  envCell,
  recordKind,
  setup,
  soundTable,
  type Region,
} from '../../shared/records/index.ts';
import { INTERFACE_SOUNDS_PATH } from '../../shared/sounds.ts';
import { cellId, CELLS_PER_SIDE, FIRST_ROOM, LAST_ROOM } from '../../shared/space/position.ts';
import { unpackTerrain, vertexIndex } from '../../shared/terrain/surface.ts';
import { readContents, readRegion, readTerrain } from './land-records.ts';
import { mappedId } from './mapped-id.ts';
import type { RecordSource } from './record-source.ts';

type Ambience = NonNullable<Region['ambiences']>[number];

function readSounds(source: RecordSource, table: number | undefined): Sounds {
  if (!table) return new Map();
  const { entries } = source.need('portal', soundTable, table).sounds;
  return new Map([...entries].map(([sound, { choices }]) => [sound, choices]));
}

/** `id` is a SoundTable, or a model: a Setup names its own, and a GfxObj has none. */
export function bakeSounds(source: RecordSource, id: number): Sounds {
  const { name } = recordKind('portal', id);
  if (name === 'GfxObj') return new Map();
  const table = name === 'Setup' ? source.need('portal', setup, id).defaultSoundTable : id;
  return readSounds(source, table);
}

export function bakeInterfaceSounds(source: RecordSource): Sounds {
  const { map, table } = INTERFACE_SOUNDS_PATH;
  return readSounds(source, mappedId(source, map, table));
}

function ambientSoundsOf(source: RecordSource, ambience: Ambience): AmbientSound[] {
  const table = source.tolerate(() => readSounds(source, ambience.soundTable));
  return ambience.sounds.flatMap(({ sound, ...manner }) => {
    const choices = table?.get(sound);
    if (!choices || !Object.values(manner).every(Number.isFinite)) return [];
    const { chance, minIntervalS, maxIntervalS } = manner;
    const key = [ambience.soundTable, sound, chance === 0, minIntervalS, maxIntervalS].join();
    return [{ key, choices, ...manner }];
  });
}

/** Only a building's rooms can be open to the air, so a plain dungeon's are not read. */
function airyRoomsOf(source: RecordSource, landblock: number): Uint16Array {
  const { buildings, cellCount } = readContents(source, landblock);
  const length = buildings.length === 0 ? 0 : Math.min(cellCount, LAST_ROOM - FIRST_ROOM + 1);
  return Uint16Array.from({ length }, (_, n) => FIRST_ROOM + n).filter((low) => {
    const room = source.tolerate(() => source.find('cell', envCell, cellId(landblock, low)));
    return ((room?.flags ?? 0) & ENV_CELL_FLAG.seenOutside) !== 0;
  });
}

export function bakeLandSounds(source: RecordSource, landblock: number): LandSounds {
  const { terrain } = readTerrain(source, landblock);
  const { terrainTypes, sceneTypes = [], ambiences = [] } = readRegion(source);
  const byCell = Array.from({ length: CELLS_PER_SIDE ** 2 }, (_, n) => {
    const corner = vertexIndex(Math.floor(n / CELLS_PER_SIDE), n % CELLS_PER_SIDE);
    const { type, sceneSlot } = unpackTerrain(terrain[corner] ?? 0);
    const sceneType = sceneTypes[terrainTypes[type]?.sceneTypes[sceneSlot] ?? -1];
    const ambience = ambiences[sceneType?.ambienceIndex ?? -1];
    return ambience?.soundTable && ambience.sounds.length > 0 ? ambience : undefined;
  });
  const used = [...new Set(byCell)].filter((ambience) => ambience !== undefined);
  return {
    ambiences: used.map((ambience) => ambientSoundsOf(source, ambience)),
    cells: Int8Array.from(byCell, (ambience) => (ambience ? used.indexOf(ambience) : -1)),
    airyRooms: airyRoomsOf(source, landblock),
  };
}
