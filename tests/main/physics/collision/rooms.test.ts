import { describe, expect, test } from 'vitest';
import {
  bodyAt,
  isGrounded,
  placeBody,
  REFUSAL_CODE,
  stepBody,
  type Placing,
} from '../../../../main/physics/collision/index.ts';
import { PHYSICS_STATE } from '../../../../shared/physics-state.ts';
import { ZERO } from '../../../../shared/space/frame.ts';
import { cellId, type Position } from '../../../../shared/space/position.ts';
import {
  box,
  colliderOf,
  HOME,
  inRoom,
  Mover,
  outdoorsAt,
  post,
  roomId,
  spaceOf,
  TICK_S,
  type LandPlan,
} from '../../../support/collision.ts';

/** A hall that opens to the west, a room east of it, and under that a cellar with no way in. */
const HOUSE: LandPlan = {
  rooms: [
    { low: [50, 50, 0.2], high: [54, 54, 3], open: { west: 'outdoors', east: 1 } },
    { low: [54, 50, 0.2], high: [58, 54, 3], open: { west: 0 } },
    { low: [54, 50, -6], high: [58, 54, -2] },
  ],
};
const near = (...metres: number[]) => metres.map((part) => expect.closeTo(part, 2));

describe('portals', () => {
  test("the cell changes as the foot's centre crosses each one, in and out", () => {
    const walker = new Mover(spaceOf(HOUSE), outdoorsAt(48.55, 52));
    const cellAt = (x: number) => (x < 50 ? cellId(HOME, 19) : roomId(x < 54 ? 0 : 1));
    const check = ({ position }) => expect(position.cell).toBe(cellAt(position.origin[0]));
    walker.walk(3, 0, 4, check);
    expect(walker.origin).toEqual([expect.closeTo(57.5, 0.6), 52, expect.closeTo(0.2)]);
    walker.walk(-3, 0, 3, check);
    expect(walker.origin[2]).toBeCloseTo(0);
  });

  test('terrain does not reach into a cellar', () => {
    const walker = new Mover(spaceOf(HOUSE), inRoom(2, 55, 52, -6)).walk(1, 0, 1);
    expect(walker.origin).toEqual(near(56, 52, -6));
  });

  test('what stands in one room is solid from the next, but not from a room that is not joined', () => {
    const twin = { low: [54, 50, 0.2], high: [58, 54, 3] } as const;
    const bench = { shape: box([53, 50, 0.2], [55, 54, 2]), room: 0 };
    const space = spaceOf({ rooms: [...HOUSE.rooms, twin], solids: [bench] });
    const reach = (room: number) =>
      new Mover(space, inRoom(room, 57, 52, 0.2)).walk(-3, 0, 1).origin[0];
    expect(reach(1)).toBeGreaterThanOrEqual(55.49);
    expect(reach(3)).toBeLessThan(54.7);
  });

  test('an object in a doorway is in the room and outdoors', () => {
    const space = spaceOf(HOUSE);
    space.enter(colliderOf({ id: 2 }), inRoom(0, 50.2, 52, 0.2));
    expect(space.entryOf(2).cells).toEqual([roomId(0), cellId(HOME, 19)]);
    space.enter(colliderOf({ id: 2 }), inRoom(0, 52, 52, 0.2));
    expect(space.entryOf(2).cells).toEqual([roomId(0)]);
  });

  test('a portal to a room that is missing is a wall', () => {
    const space = spaceOf({ rooms: [{ ...HOUSE.rooms[1], open: { west: 9 } }] });
    const walker = new Mover(space, inRoom(0, 56, 52, 0.2)).walk(-3, 0, 2);
    walker.step({ launch: [-5, 0, 3] }).wait(2);
    expect(walker.origin[0]).toBeGreaterThanOrEqual(53.999);
    expect(isGrounded(walker.body)).toBe(true);
  });

  test('a body in a cell that the DATs lack is not stepped', () => {
    const stride = { travel: ZERO, turnDeg: 0, elapsedS: TICK_S };
    const outcome = stepBody(spaceOf(HOUSE), colliderOf(), bodyAt(inRoom(7, 0, 0)), stride);
    expect(outcome).toEqual({ kind: 'no-cell' });
  });
});

describe('placement', () => {
  const solids = [
    { shape: post(1, 4), at: [20, 20, 0] as const },
    { shape: box([90, 90, -1], [110, 110, 9]) },
  ];
  const space = spaceOf({ ...HOUSE, solids });
  function place(position: Position, placing: Placing = 'search', changes = {}) {
    const outcome = placeBody(space, colliderOf(changes), position, placing);
    if (outcome.kind === 'refused') return REFUSAL_CODE[outcome.reason];
    if (outcome.kind === 'unloaded') return outcome;
    const { cell, origin } = outcome.body.position;
    return { cell, origin, grounded: isGrounded(outcome.body) };
  }
  const standing = ({ cell, origin }: Position) => ({
    cell,
    origin: near(...origin),
    grounded: true,
  });

  test('lifts a body out of the ground, lowers it by a step, and else leaves it to fall', () => {
    expect(place(outdoorsAt(30, 30, -40))).toEqual(standing(outdoorsAt(30, 30)));
    expect(place(outdoorsAt(30, 30, 1.4))).toEqual(standing(outdoorsAt(30, 30)));
    expect(place(outdoorsAt(30, 30, 1.6))).toMatchObject({
      origin: [30, 30, 1.6],
      grounded: false,
    });
  });

  test('pushes a body out of a floor and a wall', () => {
    expect(place(inRoom(1, 57.8, 52, 0))).toEqual(standing(inRoom(1, 57.5, 52, 0.2)));
  });

  test('finds the true cell', () => {
    const wrongly = (cell: number, position: Position) => place({ ...position, cell });
    const [inside, outside] = [inRoom(1, 56, 52, 0.2), outdoorsAt(40, 52)];
    expect(wrongly(roomId(0), inside)).toEqual(standing(inside));
    expect(wrongly(cellId(HOME, 1), inside)).toEqual(standing(inside));
    expect(wrongly(roomId(0), outside)).toEqual(standing(outside));
    expect(wrongly(cellId(HOME, 1), outside)).toEqual(standing(outside));
  });

  test('searches rings from the north for a clear spot', () => {
    expect(place(outdoorsAt(20, 20))).toEqual(standing(outdoorsAt(20, 21.5)));
  });

  test("gives retail's codes", () => {
    expect(place(outdoorsAt(100, 100))).toBe(2);
    expect(place(outdoorsAt(20, 20), 'exact')).toBe(4);
    expect(place(outdoorsAt(20, 20), 'exact', { state: PHYSICS_STATE.gravity })).toBe(2);
    expect(place(inRoom(1, 57.8, 52, 0.2), 'exact')).toBe(4);
    expect(place({ ...outdoorsAt(20, 20), origin: [NaN, 0, 0] })).toBe(2);
    expect(place({ ...outdoorsAt(20, 20), rotation: [0, 0, 0, 0] })).toBe(2);
    for (const cell of [0, cellId(HOME, 0x41), roomId(9), 0xff000001]) {
      expect(place({ ...outdoorsAt(20, 20), cell })).toBe(3);
    }
    expect(place(inRoom(2, 20, 20))).toBe(3);
  });

  test('force puts a body anywhere that has a cell', () => {
    expect(place(outdoorsAt(100, 100, -3), 'force')).toMatchObject({ origin: [100, 100, -3] });
  });

  test('waits for its own landblock, and for one that it touches', () => {
    const unloaded = { kind: 'unloaded', landblock: HOME + 1 };
    expect(place(outdoorsAt(30, 200))).toEqual(unloaded);
    expect(place(outdoorsAt(30, 191.7))).toEqual(unloaded);
    expect(place({ ...inRoom(0, 0, 0), cell: cellId(HOME + 1, 0x100) })).toEqual(unloaded);
  });
});
