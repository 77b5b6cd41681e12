import { expect, test } from 'vitest';
import { PERSON, TOWNSFOLK } from '../../../../main/practice/world/content.ts';
import { formatPosition } from '../../../../shared/space/coordinates.ts';
import { headingOf, headingOfVector, turnBetween } from '../../../../shared/space/frame.ts';
import { displacement } from '../../../../shared/space/position.ts';
import { commandsIn } from '../../../support/motion-tables.ts';
import { RUN_RATE } from '../../../support/plain-sheet.ts';
import { usePractice } from '../../../support/practice.ts';
import { Rig, type Seat } from '../../../support/rig.ts';

const practice = usePractice();

function playing(seat: Seat, guid: number) {
  const { asset: table } = practice.load({ kind: 'motion', table: PERSON.motionTable }) as never;
  return commandsIn(seat.shown.get(guid).playback, table).filter((name) => name !== 'link');
}

test('every pose and emote is seen by another client as its owner sees it', () => {
  const rig = new Rig(practice);
  const [ann, bob] = [rig.join('Ann'), rig.join('Bob')];
  const held = {
    crouch: 'crouch',
    sit: 'sitting',
    sleep: 'sleeping',
    point: 'pointing',
    stand: 'ready',
  };
  for (const gesture of [...Object.keys(held), 'cry', 'laugh', 'wave', 'cheer']) {
    ann.command({ name: 'gesture', gesture } as never);
    rig.run(3);
    const expected = gesture in held ? [held[gesture]] : [gesture, 'ready'];
    expect([playing(ann, ann.guid), playing(bob, ann.guid)]).toEqual([expected, expected]);
  }
});

test('someone who arrives later finds a sitter already seated', () => {
  const rig = new Rig(practice);
  const ann = rig.join('Ann');
  ann.command({ name: 'gesture', gesture: 'sit' });
  const bob = rig.join('Bob');
  rig.run(1);
  expect(playing(bob, ann.guid)).toEqual(['sitting']);
  expect(bob.shown.get(ann.guid).playback.clips).toHaveLength(1);
});

test('jumps use up stamina, which slows the run until it comes back', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  const runRate = () => seat.client.world.player.mover.runRate;
  let jumps = 0;
  for (; runRate() > 1 && jumps < 30; jumps++) seat.type('/jump');
  // Seven points a jump under a newcomer's load, from 80 and three more every five seconds.
  expect(jumps).toBe(13);
  expect(seat.chat.at(-1)).toMatch(/out of breath/);
  rig.run(5);
  expect(runRate()).toBe(RUN_RATE);
});

test('the townsfolk walk under orders, and turn to whoever they greet', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  const [{ name, route }] = TOWNSFOLK;
  const person = () =>
    [...seat.client.world.entities.all()].find(({ weenie }) => weenie.name === name);
  seat.type(`@teleloc ${formatPosition(route[1])}`);
  rig.until(() => person()?.mover.guided && person().mover.bearing.locomotion.forward > 0, 20);
  seat.type('/face 90', '/run 0.3');
  seat.reports.length = 0;
  rig.until(() => seat.chat.some((line) => line.startsWith(name)), 60);
  rig.run(2.5);
  const there = seat.positionOf(person().guid);
  const wayDeg = headingOfVector(displacement(there, seat.positionOf()));
  expect(Math.abs(turnBetween(headingOf(there.rotation), wayDeg))).toBeLessThan(5);
});
