// The interiors as they lie in the DAT files, read back with no help from the generator.

import { beforeAll, describe, expect, test } from 'vitest';
import { DatLibrary } from '../../../../dat-cache/dat-library.ts';
import { PERSON, PLACES } from '../../../../main/practice/world/content.ts';
import { areaNormal, towards } from '../../../../main/practice/world/mesh/vectors.ts';
import { pick, randomFrom } from '../../../../main/practice/world/random.ts';
import { hex } from '../../../../shared/hex.ts';
import * as records from '../../../../shared/records/index.ts';
import {
  add,
  dot,
  length,
  rotate,
  scale,
  subtract,
  type Frame,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import { middleOf } from '../../../../shared/space/outline.ts';
import { heightAbove, planeThrough } from '../../../../shared/space/plane.ts';
import { cellId } from '../../../../shared/space/position.ts';
import { usePractice } from '../../../support/practice.ts';

const [DUNGEON, TOWN, SNOW_TOWN] = [0x0007, 0xa9b4, 0x977b];
const OUTDOORS = 0xffff;
const [EXACT_MATCH, OWNER_IN_FRONT] = [0x1, 0x2];
const WALKABLE_NORMAL_Z = 0.66417414;
/** Anything smaller than a tread is not a floor. */
const HANDRAIL_M2 = 0.3;

const practice = usePractice();
let library: DatLibrary;
const blocks = new Map<number, Map<number, Cell>>();

const outOf = ({ origin, rotation }: Frame, point: Vec3) => add(origin, rotate(point, rotation));
const into = ({ origin, rotation: [x, y, z, w] }: Frame, point: Vec3) =>
  rotate(subtract(point, origin), [-x, -y, -z, w]);
const offset = (corners: Vec3[], metres: number) =>
  add(middleOf(corners), scale(planeThrough(corners).normal, metres));
const above = ({ normal, d }, point: Vec3) => dot(normal, point) + d;
const furthestApart = (a: Vec3[], b: Vec3[]) =>
  Math.max(...a.map((corner) => Math.min(...b.map((other) => length(subtract(corner, other))))));

function outlinesOf(vertices, polygons: ReadonlyMap<number, records.Polygon>, frame: Frame) {
  const find = records.vertexFinder(vertices);
  return new Map(
    [...polygons].map(([id, { vertexIds }]) => [
      id,
      vertexIds.map((n) => outOf(frame, find(n).position)),
    ]),
  );
}

/** The leaves that a sphere reaches, found as ACE finds them: by bounds, then by planes. */
function leavesOf(node, centre: Vec3, radius: number) {
  if (length(subtract(centre, node.sphere.center)) > node.sphere.radius + Math.max(radius, 0.4))
    return [];
  if (node.tag === 'LEAF') return [node];
  const distance = above(node.plane, centre);
  return [
    ...(distance > -radius ? leavesOf(node.positive, centre, radius) : []),
    ...(distance <= radius ? leavesOf(node.negative, centre, radius) : []),
  ];
}

/** Its outlines and the points that it is asked about are in the landblock's space. */
type Cell = ReturnType<typeof cellOf>;
function cellOf(record: records.EnvCell, structure: records.CellStructure) {
  const { frame } = record;
  const drawn = outlinesOf(structure.vertices, structure.polygons, frame);
  const leaves = (point: Vec3, radius = 0) =>
    leavesOf(structure.physicsBsp, into(frame, point), radius);
  const planes = [];
  for (let node = structure.cellBsp; node.tag !== 'LEAF'; node = node.positive)
    planes.push(node.plane);
  return {
    ...record,
    name: hex(record.id),
    low: record.id & 0xffff,
    structure,
    faces: [...drawn].flatMap(([id, corners]) =>
      structure.portalPolygonIds.includes(id) ? [] : [corners],
    ),
    gates: record.portals.map((portal) => ({ ...portal, corners: drawn.get(portal.polygonId) })),
    walls: outlinesOf(structure.vertices, structure.physicsPolygons, frame),
    /** How far inside its cell tree a point is. */
    depthM(point: Vec3) {
      const local = into(frame, point);
      return Math.min(...planes.map((plane) => above(plane, local)));
    },
    leaves,
    isSolid: (point: Vec3) =>
      leaves(point).some((leaf) => leaf.solid && leaf.polygonIds.length > 0),
  };
}

const infoOf = (landblock: number) =>
  library.cell(records.landBlockInfo, cellId(landblock, 0xfffe));

beforeAll(() => {
  library = DatLibrary.open(practice.datDir);
  const environments = new Map<number, records.Environment>();
  for (const landblock of [DUNGEON, TOWN, SNOW_TOWN]) {
    const cells = new Map<number, Cell>();
    for (let low = 0x100; ; low++) {
      const record = library.cell(records.envCell, cellId(landblock, low));
      if (!record) break;
      const id = record.environment;
      if (!environments.has(id)) environments.set(id, library.portal(records.environment, id));
      cells.set(low, cellOf(record, environments.get(id).structures.get(record.structure)));
    }
    blocks.set(landblock, cells);
  }
  return () => library.close();
});

/** Points in a cell, between its own polygons. */
function pointsIn(cell: Cell, count: number, random = randomFrom(cell.low)) {
  const corners = [...cell.walls.values(), ...cell.gates.map((gate) => gate.corners)].flat();
  const corner = () => pick(random, corners);
  return Array.from({ length: count }, () =>
    towards(towards(corner(), corner(), random()), middleOf(corners), 0.05 + random() * 0.5),
  );
}

function reachable(cells: Map<number, Cell>, from: number) {
  const found = new Set([from]);
  for (const low of found) {
    for (const { otherCell } of cells.get(low).portals)
      if (otherCell !== OUTDOORS) found.add(otherCell);
  }
  return found;
}

test("round the hub's arches, no corner of a wall meets the middle of an edge", () => {
  const hub = blocks.get(DUNGEON).get(PLACES.hub.cell & 0xffff);
  const apart = (a: Vec3, b: Vec3) => length(subtract(a, b));
  for (const gate of hub.gates) {
    const plane = planeThrough(gate.corners);
    const wall = hub.faces.filter((face) =>
      face.every((at) => Math.abs(heightAbove(plane, at)) < 0.001),
    );
    const edges = wall.flatMap((face) => face.map((at, n) => [at, face.at(n - 1)]));
    const isSplit = ([from, to]: Vec3[]) =>
      wall.flat().some((at) => {
        const [a, b] = [apart(from, at), apart(at, to)];
        return Math.min(a, b) > 0.01 && a + b - apart(from, to) < 1e-5;
      });
    expect(wall.length).toBeGreaterThan(2);
    expect(edges.filter(isSplit)).toEqual([]);
  }
});

describe.each([
  ['the dungeon', DUNGEON],
  ['the town', TOWN],
  ['the snow town', SNOW_TOWN],
])('in %s', (_, landblock) => {
  /** Runs a check that names what is wrong with a cell. */
  const faults = (check: (cell: Cell, cells: Map<number, Cell>) => (string | false)[]) => {
    const cells = blocks.get(landblock);
    return [...cells.values()].flatMap((cell) =>
      [...new Set(check(cell, cells))].filter(Boolean).map((fault) => `${cell.name} ${fault}`),
    );
  };
  const inner = (cell: Cell) => cell.gates.filter(({ otherCell }) => otherCell !== OUTDOORS);

  test('the cells are counted, and can all be reached', () => {
    const cells = blocks.get(landblock);
    const { cellCount, buildings } = infoOf(landblock);
    const entrances = buildings.flatMap(({ portals }) => portals.map(({ otherCell }) => otherCell));
    const found = (landblock === DUNGEON ? [0x133] : entrances).flatMap((low) => [
      ...reachable(cells, low),
    ]);
    expect(cellCount).toBeGreaterThan(9);
    expect([cells.size, found.length, new Set(found).size]).toEqual([
      cellCount,
      cellCount,
      cellCount,
    ]);
  });

  test('each portal is answered by one with the same corners', () => {
    expect(
      faults((cell, cells) =>
        inner(cell).flatMap((gate) => {
          const back = cells.get(gate.otherCell).gates[gate.otherPortal];
          return [
            (back.otherCell !== cell.low || cell.gates[back.otherPortal] !== gate) &&
              'is not answered',
            !(gate.flags & EXACT_MATCH && furthestApart(gate.corners, back.corners) < 0.002) &&
              'does not match',
          ];
        }),
      ),
    ).toEqual([]);
  });

  test("each portal is its structure's, and has its cell on the side that it says", () => {
    expect(
      faults((cell, cells) => [
        String(cell.structure.portalPolygonIds) !==
          String(cell.portals.map(({ polygonId }) => polygonId)) && 'lists others',
        ...cell.gates.flatMap(({ flags, corners, otherCell }) => {
          const [own, beyond] = [0.02, -0.02].map((metres) =>
            offset(corners, flags & OWNER_IN_FRONT ? metres : -metres),
          );
          return [
            (cell.depthM(own) < 0 || cell.depthM(beyond) > 0) && 'is on the wrong side',
            cells.get(otherCell)?.depthM(beyond) < 0 && 'leads elsewhere',
          ];
        }),
      ]),
    ).toEqual([]);
  });

  test("each cell tree holds its own polygons, and none of another cell's space", () => {
    expect(
      faults((cell, cells) => {
        const points = pointsIn(cell, 6);
        return [
          [...cell.walls.values()].flat().some((corner) => cell.depthM(corner) < -0.002) &&
            'leaves a wall out',
          ...cells
            .values()
            .map(
              (other) =>
                other !== cell &&
                points.some((point) => other.depthM(point) > 0.002) &&
                `overlaps ${other.name}`,
            ),
        ];
      }),
    ).toEqual([]);
  });

  test('each physics tree is solid behind each polygon, and leads a sphere in front to it', () => {
    expect(
      faults((cell) =>
        [...cell.walls].flatMap(([id, corners]) => {
          const isExposed = !cell.isSolid(offset(corners, 0.01));
          const reached = cell
            .leaves(offset(corners, 0.39), 0.4)
            .flatMap((leaf) => leaf.polygonIds);
          const isOnShell = cell.depthM(offset(corners, -0.01)) < 0;
          return [
            !cell.isSolid(offset(corners, -0.01)) && `is hollow behind ${id}`,
            isExposed && !reached.includes(id) && `hides ${id}`,
            isOnShell && cell.isSolid(offset(corners, 0.3)) && `is filled before ${id}`,
          ];
        }),
      ),
    ).toEqual([]);
  });

  test('no physics tree calls the open space of the next cell solid', () => {
    expect(
      faults((cell, cells) =>
        inner(cell).flatMap(({ otherCell, corners }) => {
          const next = cells.get(otherCell);
          const near = pointsIn(next, 40).map((point, n) =>
            towards(middleOf(corners), point, (n + 1) / 40),
          );
          return near.map(
            (point) =>
              !next.isSolid(point) &&
              cell.depthM(point) > -PERSON.radiusM &&
              cell.isSolid(point) &&
              `fills ${next.name}`,
          );
        }),
      ),
    ).toEqual([]);
  });

  test('floors join up by rises that a person can step', () => {
    const { stepUpM } = library.portal(records.setup, PERSON.setup);
    const flights = [];
    expect(
      faults((cell) => {
        const floors = [...cell.walls.values()].filter(
          (corners) =>
            planeThrough(corners).normal[2] > WALKABLE_NORMAL_Z &&
            length(areaNormal(corners)) / 2 > HANDRAIL_M2,
        );
        const spans = floors
          .map((corners) => corners.map(([, , z]) => z))
          .sort((a, b) => Math.min(...a) - Math.min(...b));
        if (spans.length > 5) flights.push(cell);
        return spans
          .slice(1)
          .map(
            (span, n) =>
              Math.min(...span) - Math.max(...spans[n]) > stepUpM / 2 && 'has a high step',
          );
      }),
    ).toEqual([]);
    expect(flights.length).toBeGreaterThan(1);
  });

  test('furniture stands in its own cell, and every model and surface exists', () => {
    expect(
      faults((cell) => [
        ...cell.surfaces.map((id) => !library.portal(records.surface, id) && 'lacks a surface'),
        ...(cell.objects ?? []).flatMap(({ model, frame }) => [
          cell.depthM(frame.origin) < -0.002 && `has ${hex(model)} outside it`,
          !practice.load({ kind: 'shape', id: model }).ok && `lacks ${hex(model)}`,
        ]),
      ]),
    ).toEqual([]);
  });

  test('each cell lists every cell that a line of sight from it passes through', () => {
    expect(
      faults((cell, cells) => {
        const random = randomFrom(cell.low);
        const passed = inner(cell).flatMap(({ corners }) =>
          pointsIn(cell, 5, random).flatMap((eye) => {
            const way = subtract(
              towards(middleOf(corners), pick(random, corners), random() * 0.95),
              eye,
            );
            const path = [cell];
            for (;;) {
              const here = path.at(-1);
              const gate = inner(here).find((each) => {
                const plane = planeThrough(each.corners);
                const closing = -dot(plane.normal, way);
                const hit = add(eye, scale(way, heightAbove(plane, eye) / closing));
                return (
                  closing > 0 &&
                  Math.min(here.depthM(hit), cells.get(each.otherCell).depthM(hit)) > -0.0005
                );
              });
              if (!gate) return path.slice(1);
              path.push(cells.get(gate.otherCell));
            }
          }),
        );
        return passed.map(
          (other) => !cell.visibleCells.includes(other.low) && `misses ${other.name}`,
        );
      }),
    ).toEqual([]);
  });
});

describe('the dungeon', () => {
  test('is one that ACE knows for a dungeon, with its neighbours', () => {
    const land = (landblock: number) => library.cell(records.landBlock, cellId(landblock, 0xffff));
    expect([
      land(DUNGEON).hasInfo,
      Math.max(...land(DUNGEON).heights),
      infoOf(DUNGEON).buildings,
    ]).toEqual([true, 0, []]);
    expect([0x0006, 0x0008, 0x0106, 0x0107, 0x0108].filter((id) => !land(id))).toEqual([]);
  });

  test('has 300 sealed cells on several levels, each of which sees only some of the rest', () => {
    const cells = [...blocks.get(DUNGEON).values()];
    expect(cells.length).toBeGreaterThanOrEqual(300);
    expect(cells.map(({ frame }) => frame.origin[2])).toEqual(
      expect.arrayContaining([6, 0, -6, -12]),
    );
    expect(cells.filter(({ flags }) => flags & records.ENV_CELL_FLAG.seenOutside)).toEqual([]);
    expect(Math.max(...cells.map(({ visibleCells }) => visibleCells.length))).toBeLessThan(
      cells.length / 2,
    );
  });
});

test.each([
  [TOWN, 3],
  [SNOW_TOWN, 1],
])('each shell in landblock %i opens on its rooms, and nowhere else', (landblock, count) => {
  const cells = blocks.get(landblock);
  const houses = infoOf(landblock).buildings.filter(({ portals }) => portals.length > 0);
  expect(houses).toHaveLength(count);
  for (const { model, frame, portals } of houses) {
    const [{ otherCell, otherPortal, visibleCells }] = portals;
    const exit = cells.get(otherCell).gates[otherPortal];
    const rooms = reachable(cells, otherCell);
    expect([exit.otherCell, exit.otherPortal]).toEqual([OUTDOORS, 0]);
    expect(new Set(visibleCells)).toEqual(rooms);
    expect(
      [...rooms].filter((low) => !(cells.get(low).flags & records.ENV_CELL_FLAG.seenOutside)),
    ).toEqual([]);

    const { vertices, polygons, drawingBsp, physicsBsp } = library.portal(records.gfxObj, model);
    const [{ polygonId, portalIndex }] = drawingBsp.portals;
    const opening = outlinesOf(vertices, polygons, frame).get(polygonId);
    expect(portalIndex).toBe(0);
    expect(furthestApart(opening, exit.corners)).toBeLessThan(0.002);
    expect(dot(areaNormal(opening), areaNormal(exit.corners))).toBeLessThan(0);

    const isSolid = (point: Vec3) =>
      leavesOf(physicsBsp, into(frame, point), 0).some((leaf) => leaf.solid);
    for (const deepM of [0.05, 2 * PERSON.radiusM]) {
      const centre = offset(opening, -deepM);
      const towardsEdge = (share: number) =>
        opening.map((corner) =>
          isSolid(add(centre, scale(subtract(corner, middleOf(opening)), share))),
        );
      expect([towardsEdge(0.95).includes(true), towardsEdge(1.05).includes(false)]).toEqual([
        false,
        false,
      ]);
    }
  }
});
