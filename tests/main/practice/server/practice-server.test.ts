import { expect, test } from 'vitest';
import { decodePacket } from '../../../../main/net/packet.ts';
import { VENDORS } from '../../../../main/practice/catalogue/index.ts';
import { ROLES } from '../../../../main/practice/server/life/cast.ts';
import { ahead } from '../../../../main/practice/server/offsets.ts';
import {
  LIFESTONES,
  PLACES,
  PORTALS,
  TARGET,
  TOWNSFOLK,
} from '../../../../main/practice/world/content.ts';
import { skyTimeS } from '../../../../main/practice/world/sky/clock.ts';
import { formatPosition } from '../../../../shared/space/coordinates.ts';
import { metresBetween } from '../../../support/distance.ts';
import { usePractice } from '../../../support/practice.ts';
import { fromSpawn } from '../../../support/puppet-server.ts';
import { Rig } from '../../../support/rig.ts';

const practice = usePractice();

test('every one of the townsfolk walks about, with no jumps in their path', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  rig.run(60);
  const standing = [TARGET.name, VENDORS.outfitter.properties.name];
  const folk = [...seat.shown.values()].filter(
    ({ role, name }) => role === 'creature' && !standing.includes(name),
  );
  expect(folk.map(({ name }) => name).sort()).toEqual(TOWNSFOLK.map(({ name }) => name).sort());
  for (const { guid, name } of folk) {
    const trail = seat.trailOf(guid);
    const strides = trail.slice(1).map((position, index) => metresBetween(trail[index], position));
    expect(
      strides.reduce((sum, stride) => sum + stride),
      name,
    ).toBeGreaterThan(40);
    expect(Math.max(...strides), name).toBeLessThan(0.5);
  }
});

test('someone who passes close by says a line', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  const [{ name, route, lines }] = TOWNSFOLK;
  seat.type(`@teleloc ${formatPosition(route[1])}`, '/wait 30');
  expect(seat.chat).toContain(`${name} says, "${lines[0]}"`);
});

test('speech carries 96 m, and a tell any distance', () => {
  const rig = new Rig(practice);
  const [ann, bob] = [rig.join('Ann'), rig.join('Bob')];
  bob.type(`@teleloc ${formatPosition(fromSpawn([0, -100, 20]))}`);
  ann.type('too far', '/tell bob, near enough', '/tell Cy, hello?');
  expect(bob.chat.filter((line) => line.startsWith('Ann'))).toEqual([
    'Ann tells you, "near enough"',
  ]);
  expect(ann.chat).toContain('Nobody of that name is online.');
});

test.each([10, 26, 40])('a player who was far away for %i s is seen again on return', (seconds) => {
  const rig = new Rig(practice);
  const [ann, bob] = [rig.join('Ann'), rig.join('Bob')];
  const home = formatPosition(bob.positionOf());
  bob.type(`@teleloc ${formatPosition(fromSpawn([0, 800, 100]))}`, `/wait ${seconds}`);
  bob.type(`@teleloc ${home}`, '/wait 2');
  expect(metresBetween(ann.positionOf(bob.guid), bob.positionOf())).toBeLessThan(0.1);
  expect(metresBetween(bob.positionOf(ann.guid), ann.positionOf())).toBeLessThan(0.1);
});

test('a client that vanishes is taken out of the world', () => {
  const rig = new Rig(practice);
  const [ann, bob] = [rig.join('Ann'), rig.join('Bob')];
  const { guid } = bob;
  rig.until(() => ann.shown.has(guid));
  bob.unplugged = true;
  rig.run(65);
  expect(ann.shown.has(guid)).toBe(false);
});

test('a bad @teleloc and an unknown command are answered', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  seat.type('@teleloc here', '/dance');
  expect(seat.chat.slice(-2)).toEqual([
    expect.stringMatching(/@teleloc takes/),
    'Unknown command: dance',
  ]);
});

test('@sky sets the clock at once for those present, and for those who come later', () => {
  const rig = new Rig(practice);
  const ann = rig.join('Ann');
  ann.type('@sky 25', '@sky 3 stormy', '@sky');
  expect(ann.chat.filter((line) => line.startsWith('@sky takes'))).toHaveLength(3);
  ann.type('@sky 21.5 Rainy', '/wait 1');
  const lateS = ({ journal }) => {
    const syncs = journal.flatMap(([{ type, bytes }]) =>
      type === 'datagram' ? (decodePacket(bytes).packet.timeSync ?? []) : [],
    );
    return Math.abs(syncs.at(-1) - skyTimeS(21.5, 'rainy'));
  };
  expect(lateS(ann)).toBeLessThan(0.2);
  expect(lateS(rig.join('Bob'))).toBeLessThan(3);
});

test('a client runs through the portal to the hub, and uses another to reach a far town', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  const [portal] = PORTALS;
  seat.type(
    `@teleloc ${formatPosition(ahead(portal.position, [0, 5, 0]))}`,
    '/face 90',
    '/run 1',
    '/wait 1',
  );
  expect(metresBetween(seat.positionOf(), PLACES.hub)).toBeLessThan(5);
  seat.type('/wait 4', '/use Portal to Winterholm', '/wait 4');
  expect(metresBetween(seat.positionOf(), PLACES.snowTown)).toBeLessThan(0.1);
  expect(seat.chat.filter((line) => line.includes('0x'))).toEqual([]);
});

test('6 s after logging out, another character of the account can enter', () => {
  const rig = new Rig(practice);
  const [seat, bob] = [rig.join('Ann'), rig.join('Bob')];
  const [first, askedMs] = [seat.guid, rig.nowMs];
  seat.command({ name: 'log-out' });
  rig.until(() => seat.views.screen.kind === 'characters');
  expect(rig.nowMs - askedMs).toBeGreaterThanOrEqual(6000);
  seat.command({ name: 'create-character', character: 'Cy' });
  rig.until(() => seat.client.idle && bob.shown.has(seat.guid));
  expect([bob.shown.get(seat.guid).name, bob.shown.has(first)]).toEqual(['Cy', false]);
});

test('a client returns to the lifestone that it used, by recall and by dying', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  const [, { beside }] = LIFESTONES;
  seat.type(`@teleloc ${formatPosition(beside)}`, '/wait 2', '/use Life Stone', '/wait 4');
  for (const line of ['/lifestone', '/die']) {
    seat.type(`@teleloc ${formatPosition(PLACES.snowTown)}`, line, '/wait 1');
    expect(metresBetween(seat.positionOf(), beside), line).toBeLessThan(0.1);
  }
  expect(seat.chat).toContain('You died by your own hand.');
});

test('a client shows the scripted players where they are, and the portal standing still', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  const named = (name) => seat.shown.values().find((receipt) => receipt.name === name);
  rig.run(2);
  const others = ROLES.map(({ name }) => named(name));
  rig.run(70);
  for (const { guid, name } of others.slice(2)) {
    const trail = seat.trailOf(guid);
    const strides = trail.slice(1).map((position, index) => metresBetween(trail[index], position));
    const steps = strides.filter((stride) => stride < 20);
    expect(
      steps.reduce((sum, stride) => sum + stride),
      name,
    ).toBeGreaterThan(15);
    expect(Math.max(...steps), name).toBeLessThan(0.6);
  }
  const [portal] = PORTALS;
  expect(metresBetween(seat.positionOf(named(portal.name).guid), portal.position)).toBeLessThan(
    0.02,
  );
});
