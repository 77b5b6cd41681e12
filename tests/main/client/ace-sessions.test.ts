// What a real ACE sent this client, held on to for machines that have no ACE.

import { expect, test } from 'vitest';
import { TOWNSFOLK } from '../../../main/practice/world/content.ts';
import { decodeClientMessage, decodeServerMessage } from '../../../main/protocol/index.ts';
import { usePractice } from '../../support/practice.ts';
import {
  captureAt,
  fixture,
  heardBy,
  replay,
  trafficIn,
  type Traffic,
} from '../../support/replay.ts';
import { Rig } from '../../support/rig.ts';

const SCRIPT = ['/run 1', '/jump', 'Déjà vu', '@teleloc 0xA9B40019 84 7.1 94', '/wait 1'];

const practice = usePractice();

test.each(['first-visit', 'lossy', 'wrong-password', 'mover', 'watcher', 'range'])(
  'all of %s is read to its last byte',
  (name) => {
    const capture = captureAt(fixture(name));
    const kinds = Array.from(
      capture.messages(),
      ({ direction, bytes }) =>
        (direction === 's2c' ? decodeServerMessage : decodeClientMessage)(bytes).kind,
    );
    expect(new Set(kinds)).toEqual(new Set(['message']));
    expect(capture.counts.badChecksums).toBe(0);
  },
);

test.each([
  ['first-visit', '+Bryn', 'You say, "Déjà vu"'],
  ['lossy', '+Zoë', 'You say, "Good day, Zoë"'],
])('fed %s, the client shows the town, hears itself and logs out', (name, other, line) => {
  const { observer } = replay(fixture(name));
  const shown = observer.receipts.flatMap((receipt) =>
    receipt.kind === 'place' ? receipt.name : [],
  );
  expect(shown).toEqual(expect.arrayContaining([other, TOWNSFOLK[0].name]));
  expect(observer.chat).toContain(line);
  expect(observer.reports.at(-1)).toEqual({ event: 'logged-out' });
});

test("ACE's refusal of a password is passed on", () => {
  expect(replay(fixture('wrong-password')).observer.problem).toMatch(
    /refused you because the password/,
  );
});

const MILESTONES = [
  ...['CharacterList', 'ServerName', 'CharacterCreateResponse'],
  ...['CharacterEnterWorldServerReady', 'PlayerDescription', 'PlayerTeleport', 'CharacterLogOff'],
];

/** What a server told a player about themselves. Echoes and the DAT check depend on timing, and are left out. */
function storyOf(messages: Traffic) {
  let player: number;
  return messages.flatMap(({ name, fields }) => {
    if (name === 'PlayerCreate') player = fields.guid;
    if (MILESTONES.includes(name)) return name;
    if (!('guid' in fields) || fields.guid !== player || name === 'UpdatePosition') return [];
    if (name === 'SetState') return `${name} ${fields.state}`;
    if (name === 'CreateObject') return `${name} ${fields.physics.state}`;
    if (name !== 'UpdateMotion' || fields.movement.kind !== 'state') return name;
    const { stance, forwardCommand, commands } = fields.movement.state;
    return [
      name,
      fields.autonomous,
      stance,
      forwardCommand,
      ...commands.map(({ command }) => command),
    ].join(' ');
  });
}

test('the practice server tells the same story as ACE, for the same script', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Zoë');
  seat.type(...SCRIPT);
  seat.command({ name: 'log-out' });
  rig.until(() => seat.views.screen.kind === 'characters');
  rig.run(1);
  const [ours, theirs] = [heardBy(seat), trafficIn(fixture('first-visit'), 's2c')];
  expect(storyOf(theirs).length).toBeGreaterThan(20);
  expect(storyOf(ours)).toEqual(storyOf(theirs));
});
