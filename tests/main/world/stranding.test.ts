import { expect, test } from 'vitest';
import { PERSON, PLACES } from '../../../main/practice/world/content.ts';
import { PHYSICS_STATE, type ServerFields } from '../../../main/protocol/index.ts';
import { isIndoors } from '../../../shared/space/position.ts';
import { metresBetween } from '../../support/distance.ts';
import { usePractice } from '../../support/practice.ts';
import { actorAt, fromSpawn, puppetShow } from '../../support/puppet-server.ts';
import { Rig, type Seat } from '../../support/rig.ts';

const practice = usePractice();

const errorsOf = (seat: Seat) =>
  seat.reports.flatMap((report) => (report.event === 'error' ? report.message : []));

function sentTo(place: string) {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  seat.type(`@teleloc ${place}`);
  return { rig, seat };
}

test.each(['0xA9B4000B 38 58 94', '0x977B001B 90 62 22'])(
  'a player sent into a house with no way in is put outside it: %s',
  (place) => {
    const { seat } = sentTo(place);
    const from = seat.positionOf();
    expect(isIndoors(from.cell)).toBe(false);
    const reachedM = [0, 90, 180, 270].map((headingDeg) => {
      seat.type(`/face ${headingDeg}`, '/run 2.5');
      return metresBetween(from, seat.positionOf());
    });
    expect(Math.max(...reachedM)).toBeGreaterThan(15);
  },
);

test.each(['96 -96 -1', '96 -96 30', '500 -500 0'])(
  'a player sent outside the room that is named is put in it: %s',
  (point) => {
    const { seat } = sentTo(`0x00070133 ${point}`);
    expect(metresBetween(seat.positionOf(), PLACES.hub)).toBeLessThan(0.1);
    seat.type('/run 0.5');
    expect(metresBetween(seat.positionOf(), PLACES.hub)).toBeGreaterThan(2);
    expect(errorsOf(seat)).toEqual([]);
  },
);

test.each([
  ['0x00070F00 96 -96 0', 'your DATs have no cell 0x00070F00'],
  ['0x95A90021 96 2 84', 'this is open sea'],
])('a player who can go nowhere from %s is told why, and can be sent on', (place, why) => {
  const { seat } = sentTo(place);
  expect(errorsOf(seat)).toEqual([
    `You can't walk here, since ${why}. Type /lifestone to go home.`,
  ]);
  seat.type('/face 90', '/run 1', '/jump', '@teleloc 0x00070133 96 -96 0', '/run 0.5');
  expect(seat.positionOf().cell).toBe(PLACES.hub.cell);
  expect(metresBetween(seat.positionOf(), PLACES.hub)).toBeGreaterThan(2);
});

test('a player who waits for the far side of a seam sends no positions', () => {
  const { rig, seat, server, player, say, arrive } = puppetShow(practice);
  arrive();
  seat.load = () => undefined;
  player.position = fromSpawn([287.9, 0, 0]);
  const fields = player.reportPosition().fields as ServerFields<'UpdatePosition'>;
  const sequences = { ...fields.sequences, forcePosition: fields.sequences.forcePosition + 1 };
  say({ name: 'UpdatePosition', fields: { ...fields, sequences } });
  expect(seat.client.world.player.placed.settled).toBe(false);
  server.heard.length = 0;
  rig.run(5);
  expect(server.all('AutonomousPosition')).toEqual([]);
  seat.load = practice.load;
  rig.run(1);
  expect(seat.client.world.player.placed.settled).toBe(true);
});

test('a player whose shape fails to load walks, and is stopped by a door', () => {
  const rig = new Rig(practice);
  const seat = rig.connect('Ann');
  seat.load = (request) =>
    request.kind === 'shape' && request.id === PERSON.setup
      ? { ok: false, reason: 'It is damaged.' }
      : practice.load(request);
  rig.until(() => seat.client.idle);
  seat.type('@teleloc 0xA9B4001C 84.403 83.597 94', '/wait 2', '/face 315', '/run 2');
  expect(metresBetween(seat.positionOf(), PLACES.innDoor)).toBeGreaterThan(1);
  expect(isIndoors(seat.positionOf().cell)).toBe(false);
});

test.each(['collision', 'shape'])('a %s that never loads is not blamed on the server', (kind) => {
  const rig = new Rig(practice);
  const seat = rig.connect('Ann');
  seat.load = (request) => (request.kind === kind ? undefined : practice.load(request));
  rig.until(() => seat.problem);
  expect(seat.problem).toBe('Your surroundings were still loading from your DATs after a minute.');
});

test.each(['/jump', '/run 1', '/face 90'])('%s gives up on a player who never lands', (line) => {
  const { rig, seat, player, say, arrive } = puppetShow(practice, fromSpawn([0, 0, 50]));
  arrive();
  const fields = player.setPortalSpace(false).fields as ServerFields<'SetState'>;
  say({ name: 'SetState', fields: { ...fields, state: fields.state | PHYSICS_STATE.frozen } });
  seat.command({ name: 'chat', text: line });
  rig.until(() => seat.client.idle, 40);
  expect(errorsOf(seat)).toEqual([expect.stringMatching(/off your feet/)]);
});

test('a thing stays sunk in the ground, where a creature is lifted out', () => {
  const { rig, seat, say, arrive } = puppetShow(practice);
  arrive();
  const [stone, mole] = [5, 10].map((northM, index) =>
    actorAt(0x80000001 + index, fromSpawn([0, northM, -0.5])),
  );
  const fields = stone.creation().fields as ServerFields<'CreateObject'>;
  const weenie = { ...fields.weenie, itemType: 0, descriptionFlags: 0 };
  say({ name: 'CreateObject', fields: { ...fields, weenie } }, mole.creation());
  rig.run(1);
  expect(metresBetween(seat.positionOf(stone.guid), stone.position)).toBeCloseTo(0);
  expect(metresBetween(seat.positionOf(mole.guid), mole.position)).toBeCloseTo(0.5);
});
