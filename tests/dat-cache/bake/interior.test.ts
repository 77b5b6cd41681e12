import { expect, test } from 'vitest';
import { groundInside } from '../../../dat-cache/bake/ground-holes.ts';
import { cross, subtract } from '../../../shared/space/frame.ts';
import { cellId } from '../../../shared/space/position.ts';
import { frameAt, HOME, ID, roomOf, tinyWorld } from '../../support/tiny-world.ts';

const portalTo = (otherCell) => ({ flags: 0, polygonId: 1, otherCell, otherPortal: 0 });
const close = (point) => point.map((part) => expect.closeTo(part));
const lowsOf = ({ rooms }) => rooms.map(({ cell }) => cell & 0xffff);

function interiors(changes = {}) {
  const world = tinyWorld(changes);
  const [rooms, dungeon] = (['rooms', 'dungeon'] as const).map((kind) =>
    world.bake({ kind, landblock: HOME }),
  );
  return { rooms, dungeon, faults: world.faults() };
}

test('rooms and dungeon are apart, each in its own frame, with their openings left open', () => {
  const { rooms, dungeon } = interiors();
  const [{ positions, indices }] = rooms.shapes[0].sections;
  expect([lowsOf(rooms), lowsOf(dungeon)]).toEqual([[0x100], [0x101]]);
  expect(indices).toHaveLength(6);
  expect([...positions.slice(6, 9)]).toEqual([2, 0, 1]);
  expect(rooms.rooms[0].frame.origin).toEqual([50, 60, 1]);
  expect(rooms.rooms[0].objects[0].frame.origin).toEqual([51, 60, 2]);
});

test('a cellar that cannot see out goes with its building, and shares its shape', () => {
  const hall = {
    ...roomOf(0x100, 0x1, frameAt(50, 60, 1, 90)),
    portals: [portalTo(0x101), portalTo(0xffff)],
    visibleCells: [0x107],
  };
  const { rooms, dungeon } = interiors({ cell: [hall] });
  expect([lowsOf(rooms), lowsOf(dungeon), rooms.shapes.length]).toEqual([[0x100, 0x101], [], 1]);
  expect(rooms.rooms.map(({ seenOutside }) => seenOutside)).toEqual([true, false]);
  expect([...rooms.rooms[0].visible]).toEqual([0x107, 0x101]);
  expect(rooms.rooms[0].exits).toMatchObject([{ centre: close([50, 59, 1.5]) }]);
});

test('a damaged room is left out, with one fault', () => {
  const { rooms, dungeon, faults } = interiors({
    cell: [{ id: cellId(HOME, 0x101), bytes: new Uint8Array(5) }],
  });
  expect([lowsOf(rooms), lowsOf(dungeon)]).toEqual([[0x100], []]);
  expect(faults).toEqual([expect.stringMatching(/^EnvCell 0x10200101 is damaged/)]);
});

test.each([
  ['runs through', -1, 4],
  ['is level with the floor of', 0, 4],
  ['lies under', 0.1, 0],
  ['lies over', -3.1, 0],
])('where the ground %s a room, the hole in it fits', (_, floorM, areaM2) => {
  // A wedge of 4 m by 2, turned, across the corner of four cells.
  const vertices = [0, 3].flatMap(
    (z) =>
      [
        [0, 0, z],
        [4, 0, z],
        [0, 2, z],
      ] as const,
  );
  const sides = [
    { normal: [1, 0, 0], distanceM: 0 },
    { normal: [0, 1, 0], distanceM: 0 },
    { normal: [-1 / Math.sqrt(5), -2 / Math.sqrt(5), 0], distanceM: 4 / Math.sqrt(5) },
  ] as const;
  const ground = { landblock: HOME, heights: new Float32Array(81) };
  const corners = groundInside(ground, frameAt(23, 24.5, floorM, 30), sides, vertices);
  let upwardM2 = 0;
  for (let at = 0; at < corners.length; at += 3) {
    const [a, b, c] = corners.slice(at);
    upwardM2 += cross(subtract(b, a), subtract(c, a))[2] / 2;
  }
  expect(upwardM2).toBeCloseTo(areaM2, 0.8);
});
