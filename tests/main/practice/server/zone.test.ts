import { expect, test } from 'vitest';
import { isInSight } from '../../../../main/practice/server/sight.ts';
import { PLACES, roomSight, SPAWN } from '../../../../main/practice/world/content.ts';
import { inTown } from '../../../../main/practice/world/site.ts';
import { formatPosition } from '../../../../shared/space/coordinates.ts';
import { about, created, createdNames, namesOf, Stage } from './stage.ts';

const [PRESENT, IN_PORTAL_SPACE] = [0x400408, 0x404410];
const HUB = PLACES.hub.cell;

function pair(bobAt = SPAWN) {
  const stage = new Stage();
  const [ann, bob] = [stage.join('Ann'), stage.join('Bob', bobAt)];
  stage.wait(0.1);
  ann.take();
  bob.take();
  return { stage, ann, bob };
}

test.each([
  ['a neighbouring landblock', SPAWN.cell, 0xaab50001, true],
  ['two landblocks away', SPAWN.cell, 0xabb40001, false],
  ['a room that is seen from outside', SPAWN.cell, PLACES.innCellar.cell, true],
  ['the next landblock, from such a room', PLACES.innHall.cell, 0xaab40001, true],
  ['a room that does not exist', SPAWN.cell, 0xa9b40999, false],
  ['the land over a dungeon', HUB, 0x00070001, false],
])('sight of %s', (_, from, to, seen) => {
  expect([isInSight(from, to), isInSight(to, from)]).toEqual([seen, seen]);
});

test("a dungeon's room sees just the rooms that it lists", () => {
  const rooms = Array.from({ length: 0x100 }, (_, n) => 0x00070100 + n).filter(roomSight);
  const seen = rooms.filter((room) => room !== HUB && isInSight(HUB, room));
  expect(seen).toEqual(roomSight(HUB).visibleCells.toSorted());
  expect(seen.length).toBeLessThan(rooms.length / 2);
});

test('a thing is first sent within 112.5 m, on a change of cell, and then followed further', () => {
  const { stage, ann, bob } = pair(inTown([96, 140], 0));
  const heardAfter = (y: number) => {
    bob.step(inTown([96, y], 0));
    stage.wait(0.1);
    return namesOf(about(bob.guid, ann.take()));
  };
  expect([135, 125, 145, 132, 145, 130, 300].map(heardAfter)).toEqual([
    ...[[], [], [], [], []],
    ['CreateObject'],
    ['UpdatePosition'],
  ]);
});

test("a teleport comes in ACE's order, and those left behind get no deletion", () => {
  const { stage, ann, bob } = pair();
  ann.say(`@teleloc ${formatPosition(PLACES.sandTown)}`);
  const told = ann.take();
  expect(namesOf(told)).toEqual(['PlayerTeleport', 'UpdatePosition', 'SetState', 'UpdatePosition']);
  expect(told[1].fields).toMatchObject({
    sequences: { teleport: 1 },
    position: { cell: PLACES.sandTown.cell },
  });
  expect(told[2].fields.state).toBe(IN_PORTAL_SPACE);
  stage.wait(60);
  expect(bob.take()).toEqual(told.slice(1));
});

test('after a change of keys, onlookers get only the first position of a teleport', () => {
  const { ann, bob } = pair();
  ann.send('MoveToState', { state: { commands: [] }, position: SPAWN, grounded: true });
  bob.take();
  ann.say('@teleto Bob');
  expect(namesOf(bob.take())).toEqual(['UpdatePosition', 'SetState']);
});

test('positions are ignored until LoginComplete, and a second teleport repeats no state', () => {
  const { ann } = pair();
  ann.say(`@teleloc ${formatPosition(PLACES.sandTown)}`);
  ann.take();
  ann.step(SPAWN);
  expect([ann.take(), ann.actor.position.cell]).toEqual([[], PLACES.sandTown.cell]);
  ann.say(`@teleloc ${formatPosition(PLACES.snowTown)}`);
  expect(namesOf(ann.take())).not.toContain('SetState');
  ann.send('LoginComplete');
  ann.step(PLACES.snowTown);
  expect(ann.take()).toMatchObject([{ fields: { state: PRESENT } }, { name: 'UpdatePosition' }]);
});

test('an arrival is created hidden, after its position, and sees nothing for a second', () => {
  const { stage, ann, bob } = pair(PLACES.sandTown);
  ann.say('@teleto bob');
  ann.take();
  stage.wait(0.9);
  const seen = bob.take();
  expect(namesOf(seen)).toEqual(['UpdatePosition', 'CreateObject']);
  expect(created(seen)[0].physics.state).toBe(IN_PORTAL_SPACE);
  bob.step(PLACES.sandTown);
  expect(namesOf(ann.take())).toEqual(['UpdatePosition']);
  stage.wait(0.1);
  expect(createdNames(ann.take())).toEqual(expect.arrayContaining(['Bob', 'Life Stone']));
});

test('what leaves during that second is never created', () => {
  const { stage, ann, bob } = pair(PLACES.sandTown);
  ann.say('@teleto Bob');
  stage.zone.remove(bob.actor);
  stage.wait(2);
  expect(namesOf(about(bob.guid, ann.take()))).toEqual(['DeleteObject']);
});

test.each([
  [24.5, false, false],
  [25.5, false, true],
  [30.5, true, true],
])(
  'back after %f s, created again for the onlooker: %s, for the traveller: %s',
  (seconds, forAnn, forBob) => {
    const { stage, ann, bob } = pair();
    bob.teleport(PLACES.sandTown);
    stage.wait(seconds);
    bob.teleport(SPAWN);
    stage.wait(1.1);
    expect([
      createdNames(ann.take()).includes('Bob'),
      createdNames(bob.take()).includes('Ann'),
    ]).toEqual([forAnn, forBob]);
  },
);

test('@teletome brings a player, and a name that is not online is answered', () => {
  const { ann, bob } = pair(PLACES.sandTown);
  ann.say('@teletome BOB');
  expect(bob.actor.position.cell).toBe(SPAWN.cell);
  expect(bob.take().at(-1).fields.text).toMatch(/^Ann has brought you/);
  ann.take();
  ann.say('@teleto Cy');
  ann.say('@teletome');
  expect(ann.take().map(({ fields }) => fields.text)).toEqual([
    'No player called Cy is online.',
    "@teletome takes a player's name.",
  ]);
});
