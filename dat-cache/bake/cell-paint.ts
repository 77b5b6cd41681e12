// Retail's choice of textures and masks for a cell, from the terrain words at its corners.

import type { BlendMask, CellPaint } from '../../shared/assets/index.ts';
import type { TerrainWord } from '../../shared/terrain/surface.ts';
import { ROAD_TYPE, type PaintBox, type Stencil } from './paint-box.ts';
import { hashFraction } from './scenery.ts';

const ALL_CORNERS = 0b1111;
/** In the order that they are laid. */
const EDGES = [0b1001, 0b0011, 0b0110, 0b1100];

/** `corners` are in the order of `CELL_CORNERS`. */
export function paintCell(box: PaintBox, corners: readonly TerrainWord[]): CellPaint {
  const textureOf = (type: number) =>
    Math.max(
      0,
      box.grounds.findIndex(({ terrainType }) => terrainType === type),
    );
  const roads = corners.reduce((code, { road }, corner) => code | (road ? 1 << corner : 0), 0);
  if (roads === ALL_CORNERS) return { base: textureOf(ROAD_TYPE), overlays: [], road: undefined };

  const chance = chanceOf(corners);
  const pick = (stencils: readonly Stencil[]) => Math.floor(chance * stencils.length);
  const types = corners.map(({ type }) => type);
  const base = types.find((type, corner) => types.includes(type, corner + 1)) ?? types[0] ?? 0;
  const overlays = patchesOver(base, types).flatMap(({ type, code }) => {
    const stencils = EDGES.includes(code) ? box.sides : box.corners;
    const mask = turnedTo(code, stencils[pick(stencils)]);
    return mask ? { texture: textureOf(type), mask } : [];
  });

  // Three road corners make a bend, which is drawn as its two edges.
  const edges = EDGES.filter((edge) => (roads & edge) === edge);
  const first = pick(box.roads);
  const stencils = [...box.roads.slice(first), ...box.roads.slice(0, first)];
  const masks = (edges.length > 0 ? edges : roads ? [roads] : []).flatMap((code) =>
    stencils.flatMap((stencil) => turnedTo(code, stencil) ?? []).slice(0, 1),
  );
  const road = masks.length > 0 ? { texture: textureOf(ROAD_TYPE), masks } : undefined;
  return { base: textureOf(base), overlays, road };
}

/** The corners unlike the base. Two alike that follow each other in order make one side. */
function patchesOver(base: number, types: readonly number[]): { type: number; code: number }[] {
  const patches = types.flatMap((type, corner) =>
    type === base ? [] : { type, code: 1 << corner },
  );
  const [first, second] = patches;
  const joined = first && second?.type === first.type && second.code === first.code * 2;
  return joined ? [{ type: first.type, code: first.code | second.code }] : patches;
}

/** Cells with the same corners choose the same masks, wherever they are. */
function chanceOf(corners: readonly TerrainWord[]): number {
  const withRoads = corners.reduce((code, { road }) => (code << 2) | road, 1);
  const signature = corners.reduce((code, { type }) => (code << 5) | type, withRoads);
  return hashFraction(Math.imul(signature, 1379576222) - 1372186442);
}

function turnedTo(code: number, stencil: Stencil | undefined): BlendMask | undefined {
  if (!stencil) return undefined;
  const turned = (turns: number) =>
    ((stencil.code << turns) | (stencil.code >> (4 - turns))) & ALL_CORNERS;
  const turns = [0, 1, 2, 3].find((each) => turned(each) === code);
  return turns === undefined ? undefined : { layer: stencil.layer, turns };
}
