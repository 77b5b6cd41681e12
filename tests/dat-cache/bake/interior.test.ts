import { expect, test } from 'vitest';
import { PLACES } from '../../../main/practice/world/content.ts';
import type { Interior } from '../../../shared/assets/interior.ts';
import { add, dot, rotate } from '../../../shared/space/frame.ts';
import { heightAbove } from '../../../shared/space/plane.ts';
import { cellId, landblockOf } from '../../../shared/space/position.ts';
import { boxRooms } from '../../support/box-rooms.ts';
import { usePractice } from '../../support/practice.ts';
import { frameAt, HOME, ID, roomOf } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';

const portalTo = (otherCell) => ({ flags: 0, polygonId: 1, otherCell, otherPortal: 0 });
const close = (point) => point.map((part) => expect.closeTo(part));
const practice = usePractice();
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
  expect(rooms.rooms[0].furnishings[0].objects[0].frame.origin).toEqual([51, 60, 2]);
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
  expect(rooms.rooms[0].portals[1]).toMatchObject({ to: 0xffff, centre: close([50, 59, 1.5]) });
});

test('a damaged room is left out, with one fault', () => {
  const { rooms, dungeon, faults } = interiors({
    cell: [{ id: cellId(HOME, 0x101), bytes: new Uint8Array(5) }],
  });
  expect([lowsOf(rooms), lowsOf(dungeon)]).toEqual([[0x100], []]);
  expect(faults).toEqual([expect.stringMatching(/^EnvCell 0x10200101 is damaged/)]);
});

// As ACE's CellPortal.cs and EnvCell.cs, and OpenAC's WalkCellFactory.cs and WalkPView.cs, read it.
test.each([
  ['set, the room is before', 0x2, [-1, 0, 0]],
  ['clear, the room is behind', 0x0, [1, 0, 0]],
])('with flag 2 %s the side from which its portal runs anticlockwise', (_, flags, normal) => {
  // The polygon faces south in a room that is turned to the east, and so faces west.
  const hall = {
    ...roomOf(0x100, 0x1, frameAt(50, 60, 1, 90)),
    portals: [{ ...portalTo(0xffff), flags }],
  };
  const [{ plane }] = interiors({ cell: [hall] }).rooms.rooms[0].portals;
  expect(plane).toEqual({ normal: close(normal), distanceM: expect.closeTo(-50 * normal[0]) });
});

test.each([
  ['rooms', PLACES.innHall],
  ['dungeon', PLACES.hub],
] as const)(
  "the practice world's %s have their portals' sides as retail does",
  (kind, { cell }) => {
    const { rooms, shapes }: Interior = practice.load({ kind, landblock: landblockOf(cell) })[
      'asset'
    ];
    const byLow = new Map(rooms.map((room) => [room.cell & 0xffff, room]));
    const portals = rooms.flatMap((room) => room.portals.map((portal) => ({ room, ...portal })));
    const wrong = portals.filter(({ room, plane, to, isEntrance }) => {
      const middle = add(room.frame.origin, rotate(shapes[room.shape].centre, room.frame.rotation));
      const isOpposite = (back) => dot(back.plane.normal, plane.normal) < -0.999;
      const isAnswered = to === 0xffff ? isEntrance : byLow.get(to).portals.some(isOpposite);
      return heightAbove(plane, middle) <= 0 || !isAnswered;
    });
    expect(portals.length).toBeGreaterThan(20);
    expect(wrong.map(({ room, to }) => [room.cell, to])).toEqual([]);
  },
);

const WEST = { low: [10, 10, 0], high: [14, 20, 3], colour: 'red' };
const EAST = { low: [14, 10, 0], high: [20, 20, 3], colour: 'blue' };
const doorAt = (x, south, north, to) => ({ low: [x, south, 0], high: [x, north, 2], to });

test('openings that differ are narrowed to what they share, and only listed exits are entrances', () => {
  const { rooms } = interiors(
    boxRooms([
      {
        ...WEST,
        openings: [
          doorAt(14, 11, 14, 1),
          doorAt(10, 11, 12, 'outside'),
          { ...doorAt(10, 15, 16, 'outside'), unlisted: true },
        ],
      },
      { ...EAST, openings: [doorAt(14, 13, 18, 0)] },
    ]),
  );
  const [west, east] = rooms.rooms.map(({ portals }) => portals);
  expect([west[0].centre, east[0].centre]).toEqual([close([14, 13.5, 1]), close([14, 13.5, 1])]);
  expect(west.map(({ isEntrance }) => isEntrance)).toEqual([false, true, false]);
});

test('furniture overlaps the cells that it reaches through a portal, but not through a wall', () => {
  // The flag runs 2 m east from where it is put.
  const objects = [frameAt(13, 12, 0), frameAt(12, 12, 0), frameAt(13, 17, 0)].map((frame) => ({
    model: ID.flag,
    frame,
  }));
  const { dungeon } = interiors(
    boxRooms([
      { ...WEST, openings: [doorAt(14, 11, 14, 1)], objects },
      { ...EAST, openings: [doorAt(14, 11, 14, 0)] },
    ]),
  );
  expect(dungeon.rooms[0].furnishings).toMatchObject([
    { overlaps: [0x101], objects: objects.slice(0, 1) },
    { overlaps: [], objects: objects.slice(1) },
  ]);
});
