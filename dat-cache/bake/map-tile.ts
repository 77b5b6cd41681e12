// Paints a square of the world map from the terrain's types, roads and heights.

import type { RequestOf, Rgb } from '../../shared/assets/index.ts';
import { MAP_TILE_PX, type MapTile } from '../../shared/assets/maps.ts';
import { CELL_SIZE_M, CELLS_PER_SIDE, landblockAt } from '../../shared/space/position.ts';
import { isWater, unpackTerrain, vertexIndex } from '../../shared/terrain/surface.ts';
import { findTerrain, readContents, readRegion, type Terrain } from './land-records.ts';
import { paintBoxOf } from './paint-box.ts';
import type { RecordSource } from './record-source.ts';
import { findImage } from './texture-stack.ts';

const UNKNOWN_GROUND: Rgb = [0.5, 0.5, 0.45];
const ROAD: Rgb = [0.93, 0.84, 0.62];
const ROOF: Rgb = [0.55, 0.24, 0.17];
/** In cells. */
const ROAD_HALF_WIDTH = 0.17;
const ROOF_HALF_WIDTH = 0.22;
/** How much a slope of 1 that faces the north-west is brightened. */
const RELIEF = 0.75;
const BORDER_SHARPNESS = 6;
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

interface Vertex {
  readonly colour: Rgb;
  readonly light: number;
  readonly road: boolean;
}

const coloursBySource = new WeakMap<RecordSource, ReadonlyMap<number, Rgb>>();

/** Each kind of ground has the average colour of its texture. */
function groundColours(source: RecordSource): ReadonlyMap<number, Rgb> {
  const average = (texture: number): Rgb => {
    const rgba = findImage(source, texture)?.rgba;
    if (!rgba) return UNKNOWN_GROUND;
    const sums = [0, 0, 0, 0];
    rgba.forEach((level, at) => (sums[at % 4] = (sums[at % 4] ?? 0) + level));
    const [red = 0, green = 0, blue = 0] = sums.map((sum) => sum / (rgba.length / 4) / 255);
    return [red, green, blue];
  };
  const { grounds } = paintBoxOf(readRegion(source).landSurface);
  const colours =
    coloursBySource.get(source) ??
    new Map(grounds.map(({ terrainType, texture }) => [terrainType, average(texture)]));
  coloursBySource.set(source, colours);
  return colours;
}

/** Gives the vertex at the south-west of any cell, counted from the world's corner. */
function surveyOf(source: RecordSource): (east: number, north: number) => Vertex | undefined {
  const colours = groundColours(source);
  const blocks = new Map<number, Terrain | undefined>();
  const sample = (east: number, north: number) => {
    const [column, row] = [Math.floor(east / CELLS_PER_SIDE), Math.floor(north / CELLS_PER_SIDE)];
    const landblock = landblockAt(column, row);
    if (landblock === undefined) return undefined;
    if (!blocks.has(landblock)) {
      blocks.set(
        landblock,
        source.tolerate(() => findTerrain(source, landblock)),
      );
    }
    const block = blocks.get(landblock);
    const at = vertexIndex(east % CELLS_PER_SIDE, north % CELLS_PER_SIDE);
    return block && { heightM: block.heights[at] ?? 0, ...unpackTerrain(block.terrain[at] ?? 0) };
  };
  return (east, north) => {
    const here = sample(east, north);
    if (!here) return undefined;
    const heightM = (dx: number, dy: number) => (sample(east + dx, north + dy) ?? here).heightM;
    const slope =
      (heightM(1, 0) - heightM(-1, 0) + heightM(0, -1) - heightM(0, 1)) / (2 * CELL_SIZE_M);
    const light = isWater(here.type) ? 1 : 1 + Math.max(-0.55, Math.min(0.4, slope * RELIEF));
    return { colour: colours.get(here.type) ?? UNKNOWN_GROUND, light, road: here.road !== 0 };
  };
}

/** From a point in a cell to the road through it, in cells. */
function toRoad(corners: readonly Vertex[], u: number, v: number): number {
  const ends = CORNERS.filter((_, corner) => corners[corner]?.road);
  let nearest = Infinity;
  for (const [ax, ay] of ends) {
    for (const [bx, by] of ends) {
      const [dx, dy] = [bx - ax, by - ay];
      if (dx !== 0 && dy !== 0 && ends.length > 2) continue;
      const along = ((u - ax) * dx + (v - ay) * dy) / (dx * dx + dy * dy || 1);
      nearest = Math.min(nearest, Math.hypot(u - ax - dx * along, v - ay - dy * along));
    }
  }
  return nearest;
}

function colourIn(corners: readonly Vertex[], u: number, v: number, cellsPerPx: number): number[] {
  const shares = CORNERS.map(([x, y]) => (x ? u : 1 - u) * (y ? v : 1 - v));
  const sum = (of: (vertex: Vertex, share: number) => number) =>
    corners.reduce((total, vertex, corner) => total + of(vertex, shares[corner] ?? 0), 0);
  // The kind of ground with the most of the corners' say wins, so that borders are curves.
  const weights = corners.map(
    ({ colour }, corner) =>
      (shares[corner] ?? 0) *
      sum((other, share) => (other.colour === colour ? share : 0)) ** BORDER_SHARPNESS,
  );
  const light = sum((vertex, share) => vertex.light * share) / weights.reduce((a, b) => a + b);
  const reach = Math.max(ROAD_HALF_WIDTH, cellsPerPx / 2);
  const paved = Math.max(0, Math.min(1, (reach - toRoad(corners, u, v)) / cellsPerPx + 0.5));
  return ROAD.map((road, part) => {
    const ground =
      corners.reduce(
        (total, { colour }, corner) => total + (colour[part] ?? 0) * (weights[corner] ?? 0),
        0,
      ) * light;
    return ground + (road - ground) * paved;
  });
}

export function bakeMapTile(
  source: RecordSource,
  { span, column, row }: RequestOf<'map-tile'>,
): MapTile {
  const side = span * CELLS_PER_SIDE;
  const cellsPerPx = side / MAP_TILE_PX;
  const survey = surveyOf(source);
  const grid = Array.from({ length: side + 1 }, (_, x) =>
    Array.from({ length: side + 1 }, (_, y) => survey(column * side + x, row * side + y)),
  );
  const rgba = new Uint8ClampedArray(MAP_TILE_PX ** 2 * 4);
  const put = (x: number, y: number, colour: readonly number[]) => {
    if (Math.min(x, y) < 0 || Math.max(x, y) >= MAP_TILE_PX) return;
    const at = ((MAP_TILE_PX - 1 - y) * MAP_TILE_PX + x) * 4;
    rgba.set(
      [...colour, 1].map((part) => part * 255),
      at,
    );
  };

  for (let x = 0; x < MAP_TILE_PX; x++) {
    for (let y = 0; y < MAP_TILE_PX; y++) {
      const [east, north] = [(x + 0.5) * cellsPerPx, (y + 0.5) * cellsPerPx];
      const vertex = (dx: number, dy: number) =>
        grid[Math.floor(east) + dx]?.[Math.floor(north) + dy];
      const own = vertex(0, 0);
      if (!own) continue;
      const corners = CORNERS.map(([dx, dy]) => vertex(dx, dy) ?? own);
      put(x, y, colourIn(corners, east % 1, north % 1, cellsPerPx));
    }
  }

  const reachPx = Math.floor(ROOF_HALF_WIDTH / cellsPerPx);
  for (let block = 0; block < span * span; block++) {
    const [across, up] = [block % span, Math.floor(block / span)];
    const landblock = landblockAt(column * span + across, row * span + up);
    if (landblock === undefined) continue;
    for (const { frame } of readContents(source, landblock).buildings) {
      const px = (blocks: number, metres: number) =>
        Math.floor((blocks * CELLS_PER_SIDE + metres / CELL_SIZE_M) / cellsPerPx);
      const [x, y] = [px(across, frame.origin[0]), px(up, frame.origin[1])];
      for (let dx = -reachPx; dx <= reachPx; dx++) {
        for (let dy = -reachPx; dy <= reachPx; dy++) put(x + dx, y + dy, ROOF);
      }
    }
  }
  return { width: MAP_TILE_PX, height: MAP_TILE_PX, rgba: new Uint8Array(rgba.buffer) };
}
