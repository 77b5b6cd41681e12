import { expect, test } from 'vitest';
import { DOORS, PLACES, SPAWN } from '../../../../main/practice/world/content.ts';
import { MOTION, PHYSICS_STATE, shortMotion } from '../../../../main/protocol/index.ts';
import { formatPosition } from '../../../../shared/space/coordinates.ts';
import { usePractice } from '../../../support/practice.ts';
import { Rig } from '../../../support/rig.ts';
import { Stage } from './stage.ts';

const practice = usePractice();
const DOOR_GUID = 0x7a9b4101;
const [INN_DOOR] = DOORS;

function summary({ name, fields }) {
  const solidity = (state: number) => (state & PHYSICS_STATE.ethereal ? 'ethereal' : 'solid');
  const swing = ({ kind, state } = {}) =>
    kind !== 'state' ? kind : state.forwardCommand === shortMotion(MOTION.on) ? 'on' : 'off';
  if (name === 'CreateObject')
    return `created ${swing(fields.physics.movement)} ${solidity(fields.physics.state)}`;
  return name === 'UpdateMotion'
    ? swing(fields.movement)
    : name === 'SetState'
      ? solidity(fields.state)
      : name;
}

/** One player and the inn's door. `wait` returns what the player is sent meanwhile. */
function scene(position = PLACES.innDoor) {
  const stage = new Stage();
  const ann = stage.join('Ann', position);
  const door = stage.zone.inSightOf(ann.actor).find(({ guid }) => guid === DOOR_GUID);
  expect(ann.take().map(summary)).toContain('created off solid');
  const wait = (seconds: number) => {
    stage.wait(seconds);
    return ann.take().map(summary);
  };
  return {
    ann,
    actor: ann.actor,
    door,
    wait,
    use: (guid = DOOR_GUID) => ann.send('Use', { guid }),
  };
}

test('a door opens at once, shuts after 30 s, and is solid only when it has swung shut', () => {
  const { use, wait, door } = scene();
  use();
  expect(wait(0.2)).toEqual(['turnToObject', 'on', 'ethereal', 'UseDone']);
  expect(summary(door.creation())).toBe('created on ethereal');
  expect([wait(29.5), wait(0.7), wait(1), wait(60)]).toEqual([[], ['off'], ['solid'], []]);
});

test('a second use shuts it, but not while it swings', () => {
  const { use, wait } = scene();
  use();
  wait(0.2);
  use();
  expect(wait(1)).toEqual(['turnToObject', 'UseDone']);
  use();
  expect(wait(60)).toEqual(['turnToObject', 'off', 'UseDone', 'solid']);
});

test('it stays ethereal while someone stands in it', () => {
  const { use, wait, actor } = scene();
  use();
  wait(1);
  actor.position = INN_DOOR.position;
  expect(wait(40)).toEqual(['off']);
  actor.position = PLACES.innHall;
  expect(wait(1.1)).toEqual(['solid']);
});

test('a player who is out of reach is sent over, and may arrive, give up or run out of time', () => {
  const { use, wait, actor, ann } = scene(SPAWN);
  use();
  expect([wait(14), wait(2)]).toEqual([['moveToObject'], ['UseDone']]);
  use();
  ann.send('Jump', { extent: 0, velocity: [0, 0, 1] });
  expect(wait(0).slice(0, 2)).toEqual(['moveToObject', 'UseDone']);
  expect(wait(20)).not.toContain('UseDone');
  use();
  actor.position = PLACES.innDoor;
  expect(wait(1)).toEqual(['moveToObject', 'on', 'ethereal', 'UseDone']);
});

test('using what is unknown, unusable or out of sight is only answered', () => {
  const { use, wait, actor } = scene();
  use(0xdead);
  use(actor.guid);
  actor.position = PLACES.hub;
  use();
  expect(wait(0)).toEqual(['UseDone', 'UseDone', 'UseDone']);
});

test.each([
  ['is stopped by the shut door', [], PLACES.innDoor],
  ['runs in through the door that it has opened', ['/use Inn Door'], PLACES.innHall],
  ['that ran into the door gets in once it is open', ['/run 1', '/use Inn Door'], PLACES.innHall],
])('a client %s', (_, lines, end) => {
  const seat = new Rig(practice).join('Ann');
  seat.type(`@teleloc ${formatPosition(PLACES.innDoor)}`, '/wait 2', ...lines, '/run 0.8');
  expect(seat.positionOf().cell).toBe(end.cell);
});

test('in the dungeon, a player is told only of those in sight', () => {
  const rig = new Rig(practice);
  const [ann, bob] = [rig.join('Ann'), rig.join('Bob')];
  ann.type(`@teleloc ${formatPosition(PLACES.hub)}`, '/wait 30');
  const { rooms } = practice.load({ kind: 'collision', landblock: 7 }).asset;
  const [heart] = [...rooms].find(([, { frame }]) => String(frame.origin) === '96,-96,-12');
  bob.type(`@teleloc ${(0x70000 + heart).toString(16)} 96 -93 -12`, '/wait 30');
  expect([bob.positionOf().origin[2], ann.shown.has(bob.guid)]).toEqual([
    expect.closeTo(-12, 1),
    false,
  ]);
  bob.type('@teleloc 0x00070133 99 -96 0', '/wait 3');
  expect([ann.shown.has(bob.guid), bob.shown.has(ann.guid)]).toEqual([true, true]);
});
