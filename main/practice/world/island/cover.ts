// What covers the ground: a terrain type for its texture, and the scenery that grows there.

import type { Design } from '../mesh/mesh.ts';
import { GROUND } from '../art/ground.ts';
import type { Material } from '../art/paint.ts';
import { PALM, SNOWY_FIR } from '../models/far-lands.ts';
import { FLOWERS, HAYSTACK, PLANTS, ROCKS } from '../models/plants.ts';
import { TREES } from '../models/trees.ts';

export interface Terrain {
  /** The physics treats 16 to 20 as water, and clients draw roads with 32. */
  readonly type: number;
  readonly material: Material;
  /** Repeats across a cell. */
  readonly tiling: number;
  readonly mapColour: number;
}

export const TERRAINS = {
  rock: { type: 0, material: GROUND.rock, tiling: 1, mapColour: 0xa39a94 },
  meadow: { type: 1, material: GROUND.meadow, tiling: 3, mapColour: 0x8cb452 },
  lawn: { type: 3, material: GROUND.lawn, tiling: 3, mapColour: 0x78aa4c },
  wheat: { type: 8, material: GROUND.wheat, tiling: 3, mapColour: 0xd8b85c },
  heath: { type: 9, material: GROUND.heath, tiling: 3, mapColour: 0x80985a },
  sand: { type: 10, material: GROUND.sand, tiling: 3, mapColour: 0xecd8a4 },
  snow: { type: 15, material: GROUND.snow, tiling: 2, mapColour: 0xf2f4f8 },
  shallows: { type: 18, material: GROUND.shallows, tiling: 2, mapColour: 0x5cc4c0 },
  sea: { type: 19, material: GROUND.sea, tiling: 1, mapColour: 0x3ea2bc },
  deep: { type: 20, material: GROUND.deep, tiling: 1, mapColour: 0x3484b4 },
  woodland: { type: 21, material: GROUND.woodland, tiling: 3, mapColour: 0x5c9046 },
  road: { type: 32, material: GROUND.road, tiling: 3, mapColour: 0xcfae7c },
} as const satisfies Record<string, Terrain>;

/** A model, and its chance of standing near each vertex. */
export type Growth = readonly [model: Design, chance: number];

export interface Covering {
  readonly terrain: Terrain;
  readonly growth: readonly Growth[];
}

function covering(terrain: Terrain, ...growth: Growth[]): Covering {
  return { terrain, growth };
}

const { rock, meadow, lawn, wheat, heath, sand, snow, shallows, sea, deep, woodland } = TERRAINS;
const { oak, elm, birch, maple, cherry, poplar, pine } = TREES;
const { bush, fern, gorse, heather, reeds } = PLANTS;
const { poppies, daisies, lupins } = FLOWERS;
const { boulder, stones } = ROCKS;

export const COVERS = {
  deep: covering(deep),
  sea: covering(sea),
  shallows: covering(shallows),
  beach: covering(sand, [boulder, 0.08], [stones, 0.12], [reeds, 0.25]),
  green: covering(lawn),
  wheat: covering(wheat, [HAYSTACK, 0.55]),
  orchard: covering(lawn, [cherry, 0.25], [elm, 0.3], [poplar, 0.3], [bush, 0.4], [daisies, 0.5]),
  meadow: covering(meadow, [oak, 0.04], [bush, 0.12], [stones, 0.06], [daisies, 0.15]),
  flowers: covering(meadow, [poppies, 0.6], [daisies, 0.3], [lupins, 0.3], [cherry, 0.04]),
  parkland: covering(lawn, [oak, 0.2], [poplar, 0.2], [maple, 0.08], [bush, 0.35], [poppies, 0.15]),
  oakwood: covering(
    woodland,
    [oak, 0.7],
    [elm, 0.75],
    [elm, 0.5],
    [maple, 0.15],
    [bush, 0.3],
    [fern, 0.6],
  ),
  birchwood: covering(woodland, [birch, 0.85], [maple, 0.55], [birch, 0.7], [lupins, 0.15]),
  pinewood: covering(woodland, [pine, 0.9], [pine, 0.75], [pine, 0.6], [boulder, 0.1]),
  heath: covering(heath, [heather, 0.5], [gorse, 0.3], [boulder, 0.15], [pine, 0.12]),
  crags: covering(rock, [boulder, 0.25], [pine, 0.08]),
  snow: covering(snow),
  firwood: covering(snow, [SNOWY_FIR, 0.8], [SNOWY_FIR, 0.5], [boulder, 0.15]),
  sand: covering(sand),
  palms: covering(sand, [PALM, 0.45], [PALM, 0.2], [stones, 0.15], [gorse, 0.15]),
  rock: covering(rock),
};
export type Cover = keyof typeof COVERS;

/** The covers that share a terrain type, in the order of their scene slots. */
export function coversOf(terrainType: number): Covering[] {
  return Object.values(COVERS).filter(({ terrain }) => terrain.type === terrainType);
}
