import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { bakeCollision } from '../../../../dat-cache/bake/collision.ts';
import { RecordSource } from '../../../../dat-cache/bake/record-source.ts';
import { DatLibrary } from '../../../../dat-cache/dat-library.ts';
import { PERSON, SPAWN, TOWNSFOLK } from '../../../../main/practice/world/content.ts';
import { generatePracticeDats } from '../../../../main/practice/world/index.ts';
import { ROADS } from '../../../../main/practice/world/island/geography.ts';
import { dot } from '../../../../main/practice/world/mesh/vectors.ts';
import type { LandblockCollision } from '../../../../shared/assets/index.ts';
import {
  gfxObj,
  setup,
  vertexFinder,
  type PhysicsBsp,
  landBlock,
  landBlockInfo,
  region,
  REGION_ID,
  type LandBlock,
  type Setup,
} from '../../../../shared/records/index.ts';
import {
  add,
  rotate,
  scale,
  subtract,
  UNROTATED,
  ZERO,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import {
  cellId,
  columnOf,
  landblockDistance,
  landblockOf,
  outdoorPosition,
  rowOf,
} from '../../../../shared/space/position.ts';
import { isOnRoad } from '../../../../shared/terrain/roads.ts';
import {
  isWater,
  sampleGround,
  unpackTerrain,
  vertexIndex,
} from '../../../../shared/terrain/surface.ts';

const TOWN = 0xa9b4;
/** In landblocks. The far towns and the dungeon lie beyond. */
const ISLAND_REACH = 25;
const WALKABLE_NORMAL_Z = 0.66417414;

const blocks = new Map<number, LandBlock>();
const collisions = new Map<number, LandblockCollision>();
const shapes = new Map<number, { trees: PhysicsBsp[]; posts: Setup['cylinders'] }>();
let dir: string;
let library: DatLibrary;

beforeAll(async () => {
  dir = mkdtempSync(join(tmpdir(), 'acdream-'));
  await generatePracticeDats(dir, () => undefined);
  library = DatLibrary.open(dir);
  for (let landblock = 0; landblock <= 0xfefe; landblock++) {
    if (landblockDistance(landblock, TOWN) > ISLAND_REACH) continue;
    const record = library.cell(landBlock, cellId(landblock, 0xffff));
    if (record) blocks.set(landblock, record);
  }
});

afterAll(() => {
  library.close();
  rmSync(dir, { recursive: true, force: true });
});

const isWet = (word: number) => isWater(unpackTerrain(word).type);
const land = () => [...blocks.keys()].filter((id) => !blocks.get(id)?.terrain.every(isWet));

function collisionOf(landblock: number) {
  const collision =
    collisions.get(landblock) ?? bakeCollision(new RecordSource(library), landblock);
  collisions.set(landblock, collision);
  return collision;
}

function shapeOf(model: number) {
  const whole = model >>> 24 === 0x02 ? library.portal(setup, model) : undefined;
  const shape = shapes.get(model) ?? {
    trees: (whole?.parts ?? [model]).flatMap(
      (part) => library.portal(gfxObj, part)?.physicsBsp ?? [],
    ),
    posts: whole?.cylinders ?? [],
  };
  shapes.set(model, shape);
  return shape;
}

function touches(node: PhysicsBsp | undefined, centre: Vec3, radiusM: number): boolean {
  if (!node) return false;
  if (node.tag === 'LEAF') return node.solid;
  const distance = dot(node.plane.normal, centre) + node.plane.d;
  return (
    (distance > -radiusM && touches(node.positive, centre, radiusM)) ||
    (distance < radiusM && touches(node.negative, centre, radiusM))
  );
}

/** What a person finds at a point measured from the town's landblock. */
function survey(x: number, y: number) {
  const position = outdoorPosition(TOWN, { origin: [x, y, 0], rotation: UNROTATED });
  if (!position) throw new Error('off the map');
  const collision = collisionOf(landblockOf(position.cell));
  const [localX, localY] = position.origin;
  const { heightM, normal } = sampleGround(collision, localX, localY);
  const isBlocked = collision.solids.some(({ model, frame, scale: size }) => {
    const [qx, qy, qz, qw] = frame.rotation;
    const offset = subtract([localX, localY, heightM + 0.5], frame.origin);
    const local = scale(rotate(offset, [-qx, -qy, -qz, qw]), 1 / size);
    const radiusM = PERSON.radiusM / size;
    const { trees, posts } = shapeOf(model);
    return (
      trees.some((tree) => touches(tree, local, radiusM)) ||
      posts.some(
        ({ base, radius }) => Math.hypot(local[0] - base[0], local[1] - base[1]) < radius + radiusM,
      )
    );
  });
  return {
    x,
    y,
    heightM,
    normalZ: normal[2],
    isBlocked,
    isRoad: isOnRoad(collision.terrain, localX, localY),
  };
}

function surveyLine(
  [x = 0, y = 0]: readonly number[],
  [toX = 0, toY = 0]: readonly number[],
  stepM = 0.25,
) {
  const steps = Math.ceil(Math.hypot(toX - x, toY - y) / stepM);
  return Array.from({ length: steps + 1 }, (_, n) =>
    survey(x + ((toX - x) * n) / steps, y + ((toY - y) * n) / steps),
  );
}

const notClearAndLevel = (spots: ReturnType<typeof survey>[]) =>
  spots.filter(({ heightM, isBlocked }) => isBlocked || heightM !== 94);

describe('the island', () => {
  it('has land that spans at least 17 by 17 landblocks', () => {
    expect(new Set(land().map(columnOf)).size).toBeGreaterThanOrEqual(17);
    expect(new Set(land().map(rowOf)).size).toBeGreaterThanOrEqual(17);
  });

  it('has five rings of landblocks round all its land', () => {
    const steps = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];
    const around = land().flatMap((id) =>
      steps.flatMap((east) => steps.map((north) => id + east * 256 + north)),
    );
    expect(around.filter((id) => !blocks.has(id))).toEqual([]);
  });

  it('matches at every seam', () => {
    const edge = ({ heights, terrain }: LandBlock, indexOf: (n: number) => number) =>
      Array.from({ length: 9 }, (_, n) => `${heights[indexOf(n)]} ${terrain[indexOf(n)]}`);
    for (const [id, block] of blocks) {
      const [east, north] = [blocks.get(id + 256), blocks.get(id + 1)];
      if (east)
        expect(edge(block, (n) => vertexIndex(8, n))).toEqual(edge(east, (n) => vertexIndex(0, n)));
      if (north)
        expect(edge(block, (n) => vertexIndex(n, 8))).toEqual(
          edge(north, (n) => vertexIndex(n, 0)),
        );
    }
  });

  it('has one flat sea, and a mountain over 150 m above it', () => {
    const table = library.portal(region, REGION_ID)?.land.heightsM ?? [];
    const vertices = [...blocks.values()].flatMap(({ heights, terrain }) =>
      [...terrain].map((word, n) => ({ wet: isWet(word), heightM: table[heights[n] ?? 0] ?? NaN })),
    );
    expect(new Set(vertices.filter(({ wet }) => wet).map(({ heightM }) => heightM))).toEqual(
      new Set([84]),
    );
    expect(vertices.some(({ heightM }) => heightM > 84 + 150)).toBe(true);
  });

  it('has roads that are gentle and clear from the town to each landmark', () => {
    const spots = ROADS.flatMap((road) =>
      road.slice(1).flatMap((to, n) => surveyLine(road[n] ?? to, to, 1)),
    );
    const landmarks = [
      [96, 72],
      [-48, 240],
    ] as const;
    const inTheOpen = spots.filter(({ x, y }) =>
      landmarks.every((at) => Math.hypot(x - at[0], y - at[1]) > 6),
    );
    expect(
      inTheOpen.filter((spot) => !spot.isRoad || spot.isBlocked || spot.normalZ < 0.85),
    ).toEqual([]);
  });
});

describe('the town', () => {
  it("is walkable all over, and clear at ACE's fallback spot", () => {
    for (let x = 0; x < 192; x += 8) {
      for (const { normalZ } of surveyLine([x, 0], [x, 191], 8))
        expect(normalZ).toBeGreaterThan(WALKABLE_NORMAL_Z);
    }
    expect(
      notClearAndLevel([...surveyLine([81, 7.1], [87, 7.1]), ...surveyLine([84, 4], [84, 10])]),
    ).toEqual([]);
  });

  it('has 45 m of clear, level ground ahead of the spawn, and then a solid fountain', () => {
    const ahead = (rightM: number, forwardM: number) =>
      add(SPAWN.origin, rotate([rightM, forwardM, 0], SPAWN.rotation));
    expect([landblockOf(SPAWN.cell), SPAWN.origin[2]]).toEqual([TOWN, 94]);
    for (const rightM of [-3, -1.5, 0, 1.5, 3]) {
      expect(notClearAndLevel(surveyLine(ahead(rightM, -8), ahead(rightM, 45)))).toEqual([]);
    }
    expect(notClearAndLevel(surveyLine(ahead(0, 45), ahead(0, 55)))).not.toEqual([]);
  });

  it.each(TOWNSFOLK)('gives $name a clear, level route', ({ route }) => {
    route.forEach(({ cell, origin }, n) => {
      expect([landblockOf(cell), origin[2]]).toEqual([TOWN, 94]);
      expect(
        notClearAndLevel(surveyLine(origin, route[(n + 1) % route.length]?.origin ?? origin)),
      ).toEqual([]);
    });
  });

  it('has buildings that each lie wholly in a cell of their own, as ACE needs', () => {
    const { buildings = [] } = library.cell(landBlockInfo, cellId(TOWN, 0xfffe)) ?? {};
    const cells = buildings.flatMap(({ model, frame }) => {
      const record = library.portal(gfxObj, model);
      const find = record && vertexFinder(record.vertices);
      const corners = [...(record?.physicsPolygons?.values() ?? [])]
        .flatMap(({ vertexIds }) => vertexIds)
        .map((id) => find?.(id)?.position ?? ZERO);
      const placed = corners.map((corner) => add(frame.origin, rotate(corner, frame.rotation)));
      return [
        ...new Set(placed.map((origin) => outdoorPosition(TOWN, { ...frame, origin })?.cell)),
      ];
    });
    expect(buildings.length).toBeGreaterThan(4);
    expect([cells.length, new Set(cells).size]).toEqual([buildings.length, buildings.length]);
  });
});
