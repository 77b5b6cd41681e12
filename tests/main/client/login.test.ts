import { expect, test } from 'vitest';
import { Client } from '../../../main/client/client.ts';
import { CHARACTER_ERROR } from '../../../main/protocol/index.ts';
import { Observer } from '../../support/observer.ts';
import { usePractice } from '../../support/practice.ts';
import { PuppetServer, puppetShow } from '../../support/puppet-server.ts';
import { Rig, type Seat } from '../../support/rig.ts';

const practice = usePractice();

function problemOf(rig: Rig, seat: Seat) {
  rig.until(() => seat.problem);
  return seat.problem;
}

test('a wrong password is named, and leaves the player who is in the world alone', () => {
  const rig = new Rig(practice);
  const ann = rig.join('Ann');
  const thief = rig.connect('Ann', { password: 'guess' });
  expect(problemOf(rig, thief)).toMatch(/^The server refused you because .*password.*\.$/);
  expect(thief.views.screen.kind).toBe('launcher');
  rig.run(5);
  expect(ann.views.screen.kind).toBe('world');
});

test('a busy account is explained to both of its clients, and is free soon after', () => {
  const rig = new Rig(practice);
  const first = rig.join('Ann');
  expect(problemOf(rig, rig.connect('Ann'))).toMatch(/already logged in/);
  expect(problemOf(rig, first)).toMatch(/from somewhere else/);
  expect(first.views.screen.kind).toBe('dropped');
  rig.run(3);
  expect(rig.join('Ann').guid).toBe(0x50000001);
});

test.each([
  ['newer', 2072, [-2072, 1]],
  ['older', 0, []],
])('DATs that are %s than the server has are refused with their iterations', (age, total, runs) => {
  const rig = new Rig(practice);
  const seat = rig.connect('Ann', {
    iterations: { ...practice.iterations, portal: { total, runs } },
  });
  expect(problemOf(rig, seat)).toMatch(new RegExp(`DAT files .*portal ${total}.* match.*${age}`));
});

test('a refusal for want of the language file names it', () => {
  const rig = new Rig(practice);
  const iterations = { ...practice.iterations, language: { total: 0, runs: [] } };
  expect(problemOf(rig, rig.connect('Ann', { iterations }))).toMatch(
    /^client_local_English.dat is missing/,
  );
});

test('a server that never answers, and one that falls silent, are told apart', () => {
  const rig = new Rig(practice);
  const [stranger, ann] = [rig.connect('Bob'), rig.connect('Ann')];
  stranger.unplugged = true;
  rig.until(() => ann.client.idle);
  ann.unplugged = true;
  expect(problemOf(rig, stranger)).toMatch(/did not answer/);
  expect(problemOf(rig, ann)).toMatch(/stopped answering/);
  expect(ann.views.screen.kind).toBe('dropped');
});

test('a server that keeps the connection but never goes on is given up on', () => {
  const rig = new Rig(practice, new PuppetServer());
  expect(problemOf(rig, rig.connect('Ann'))).toMatch(/left you logging in/);

  const show = puppetShow(practice);
  show.arrive();
  show.say(show.player.teleport(show.player.position));
  expect(problemOf(show.rig, show.seat)).toMatch(/left you in portal space/);
});

test('an offer to patch the DATs is turned down with a reason', () => {
  const rig = new Rig(practice, new PuppetServer());
  const seat = rig.connect('Ann');
  rig.until(() => rig.server.connected);
  rig.server.say(
    {
      name: 'DDD_Interrogation',
      fields: { region: 1, nameLanguage: 1, product: 1, languages: [] },
    },
    { name: 'DDD_BeginDDD', fields: { totalBytes: 10, patches: [] } },
  );
  expect(problemOf(rig, seat)).toMatch(/never writes to your DATs/);
});

test('a refusal before the character list ends the login with its reason', () => {
  const rig = new Rig(practice, new PuppetServer());
  const seat = rig.connect('Ann');
  rig.until(() => rig.server.connected);
  rig.server.say({ name: 'CharacterError', fields: { error: CHARACTER_ERROR.serverFull } });
  expect(problemOf(rig, seat)).toMatch(/full/);
});

test('characters are made, refused, entered and left from the list', () => {
  const rig = new Rig(practice);
  rig.join('Ann');
  const seat = rig.connect('BOB', { character: undefined });
  rig.until(() => seat.views.screen.kind === 'characters');
  for (const [character, problem] of [
    ['ann', /already has this name/],
    ['a, b', /starts with a letter/],
  ] as const) {
    seat.command({ name: 'create-character', character });
    expect(problemOf(rig, seat)).toMatch(problem);
  }
  seat.command({ name: 'create-character', character: 'Zoë' });
  rig.until(() => seat.client.idle);
  const { guid } = seat;
  seat.command({ name: 'log-out' });
  rig.until(() => seat.views.screen.kind === 'characters');
  expect(seat.views.screen).toMatchObject({ characters: [{ guid, name: 'Zoë' }] });
  seat.command({ name: 'enter-world', guid: 1 });
  expect(problemOf(rig, seat)).toMatch(/another account/);
  seat.command({ name: 'enter-world', guid });
  rig.until(() => seat.client.idle);
  expect(seat.views.whereabouts).toMatchObject({ name: 'Zoë', coordinates: '42.1N, 33.7E' });
});

test('a mistyped name makes no new character on an account that has one', () => {
  const rig = new Rig(practice);
  rig.join('Ann').step({ type: 'leave' });
  rig.run(3);
  const seat = rig.connect('Ann', { character: { name: 'Anne', create: false } });
  expect(problemOf(rig, seat)).toBe('This account has no character called Anne, only Ann.');
});

test('the same events give the same output again', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  seat.type('/run 3', '/jump', 'hello', '/stats');
  const [again, observer] = [new Client(rig.planFor('Ann'), 0), new Observer()];
  for (const [event, nowMs] of seat.journal) observer.take(again.step(event, nowMs));
  expect(seat.receipts.length).toBeGreaterThan(100);
  expect([observer.receipts, observer.reports]).toEqual([seat.receipts, seat.reports]);
});
