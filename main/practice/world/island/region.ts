import { region, REGION_ID } from '../../../../shared/records/index.ts';
import {
  CELL_SIZE_M,
  CELLS_PER_SIDE,
  LANDBLOCKS_PER_SIDE,
} from '../../../../shared/space/position.ts';
import { argb, rgb } from '../art/colour.ts';
import { GRAIN } from '../art/ground.ts';
import { CORNER_MASKS, ROAD_MASKS, SIDE_MASKS, type Mask } from '../art/masks.ts';
import { randomFrom } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { CALENDAR } from '../sky/clock.ts';
import { skyOf } from '../sky/sky.ts';
import { ambienceIndexOf, AMBIENCES } from '../sound/ambiences.ts';
import { COVERS, coversOf, TERRAINS } from './cover.ts';
import { HEIGHTS_M } from './heights.ts';
import { addScenes } from './scenes.ts';

/** A terrain word has five bits for each, and ACE throws on any value that the Region lacks. */
const TERRAIN_TYPES = 32;
const SCENE_SLOTS = 32;
const GRAIN_TILING = 12;

export function addRegion(records: PortalRecords, seed: number): void {
  const random = randomFrom(seed);
  const covers = Object.values(COVERS);
  const maps = (masks: readonly Mask[]) =>
    masks.map(({ code, material }) => ({ code, texture: records.texture(material) }));

  const terrainTypes = Array.from({ length: TERRAIN_TYPES }, (_, type) => {
    const [name, terrain] = Object.entries(TERRAINS).find((entry) => entry[1].type === type) ?? [];
    return {
      name: name ?? 'unused',
      color: argb(rgb(terrain?.mapColour ?? 0)),
      sceneTypes: Array.from({ length: SCENE_SLOTS }, (_, slot) =>
        covers.indexOf(coversOf(type)[slot] ?? COVERS.deep),
      ),
    };
  });

  records.add(region, {
    id: REGION_ID,
    number: 1,
    version: 1,
    name: 'Lark Island',
    land: {
      blocksLong: LANDBLOCKS_PER_SIDE,
      blocksWide: LANDBLOCKS_PER_SIDE,
      cellLengthM: CELL_SIZE_M,
      cellsPerBlock: CELLS_PER_SIDE,
      verticesPerCell: 1,
      maxObjectHeightM: 200,
      skyHeightM: 1000,
      roadWidthM: 5,
      heightsM: new Float32Array(HEIGHTS_M),
    },
    calendar: CALENDAR,
    flags: 0,
    sky: skyOf(records),
    ambiences: AMBIENCES,
    sceneTypes: Object.entries(COVERS).map(([name, { growth }]) => ({
      ambienceIndex: ambienceIndexOf(name),
      scenes: addScenes(records, growth, random),
    })),
    terrainTypes,
    landSurface: {
      type: 0,
      baseTextureSize: 1024,
      cornerMaps: maps(CORNER_MASKS),
      sideMaps: maps(SIDE_MASKS),
      roadMaps: maps(ROAD_MASKS),
      textures: Object.values(TERRAINS).map(({ type, material, tiling }) => ({
        terrainType: type,
        texture: records.texture(material),
        tiling,
        maxBrightness: 100,
        minBrightness: 100,
        maxSaturation: 100,
        minSaturation: 100,
        maxHue: 100,
        minHue: 100,
        detailTiling: GRAIN_TILING,
        detailTexture: records.texture(GRAIN),
      })),
    },
  });
}
