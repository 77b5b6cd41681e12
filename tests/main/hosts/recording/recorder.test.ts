import { existsSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Secrets } from '../../../../main/hosts/recording/secrets.ts';
import { openTape } from '../../../../main/hosts/replay/tape.ts';
import { splitMessage } from '../../../../main/net/fragments.ts';
import { decodePacket, encodePacket } from '../../../../main/net/packet.ts';
import { SPAWN } from '../../../../main/practice/world/content.ts';
import { decodeServerMessage, encodeServerMessage } from '../../../../main/protocol/index.ts';
import { playerDescription } from '../../../support/plain-sheet.ts';
import { usePractice } from '../../../support/practice.ts';
import { actorAt, PuppetServer } from '../../../support/puppet-server.ts';
import { connectRecorded, PASSWORD, replayFile } from '../../../support/recording.ts';
import { Rig } from '../../../support/rig.ts';

const practice = usePractice();

/** All that a recording holds, unpacked, less the zeros of wide text. */
function contentsOf(path: string) {
  const events = Array.from(openTape(path).entries(), ({ event }) =>
    event.type === 'datagram' ? Buffer.from(event.bytes).toString('latin1') : JSON.stringify(event),
  );
  return events.join('\n').replaceAll('\0', '');
}

test('no password is recorded, whether typed, said by mistake or echoed', async () => {
  const rig = new Rig(practice);
  const { seat, recorder, path } = connectRecorded(rig, 'Ann');
  rig.until(() => seat.client.idle);
  seat.type(
    '@passwd xq zéphyr99',
    '/ACCOUNTCREATE bob "tr0ub4dor horse" 1',
    '@sudo set-accountpassword bob hunter22',
    '@pasword swordfish marlinspike',
    'passwd quagga77 narwhal88',
    '/say @passwd okapi55 q1',
    `/why ${PASSWORD}`,
    `/probe ${PASSWORD}`,
    `oops ${PASSWORD} and hunter22`,
    `/tell Ann, it is zéphyr99`,
    '/general @passwd ibex4242 q2',
    '/tell Ann, passwd tapir4242 q3',
    `/r ${PASSWORD}`,
    `/fellowship create ${PASSWORD}`,
    `/f ${PASSWORD}`,
    `/afk msg ${PASSWORD}`,
    `/friends add ${PASSWORD}`,
    `/squelch ${PASSWORD}`,
    `*${PASSWORD}*`,
    'please pass the salt',
    '/run 1',
  );
  recorder.close();
  expect(seat.chat).toContain('You say, "passwd quagga77 narwhal88"');

  const contents = contentsOf(path);
  expect(contents).not.toMatch(
    /xq |phyr99|tr0ub|horse|hunter|swordf|marlin|quagga|narwhal|sesame|okapi| q[123]|ibex|tapir/,
  );
  const { replay, observer } = await replayFile(path, practice);
  expect(replay.identical).toBe(true);
  expect(observer.chat).toContain('You say, "oops *********** and ********"');
  expect(observer.chat).toContain('You say, "please pass the salt"');
  expect(replay.client.stats.droppedDatagrams).toBe(0);
});

test('no command keeps a password that it was given by mistake', async () => {
  const rig = new Rig(practice);
  const { seat, recorder, path } = connectRecorded(rig, 'Ann');
  rig.until(() => seat.client.idle);
  for (const { names } of seat.client.play.chapters.flatMap(({ verbs }) => verbs)) {
    seat.command({ name: 'chat', text: `/${names[0]} ${PASSWORD}` });
  }
  recorder.close();
  expect(contentsOf(path).match(/\S* open sesame/g)).toBeNull();
  expect((await replayFile(path, practice)).replay.identical).toBe(true);
});

test('masking neither makes nor spoils a pose or an errand', async () => {
  const rig = new Rig(practice);
  const { seat, recorder, path } = connectRecorded(rig, 'Ann');
  rig.until(() => seat.client.idle);
  seat.type('@passwd laugh 1234', '/face 1234', `*laugh* ${PASSWORD}`, '/wait 1');
  seat.type(`${PASSWORD}cheer${PASSWORD}`, '/wait 1');
  recorder.close();
  expect(contentsOf(path)).not.toMatch(/sesame/);
  expect((await replayFile(path, practice)).replay.identical).toBe(true);
});

test('a name that is also a password is kept, so that the receipts are', async () => {
  const rig = new Rig(practice, new PuppetServer());
  const { seat, recorder, path } = connectRecorded(rig, 'Ann');
  const player = actorAt(0x50000001, SPAWN, 1);
  rig.until(() => rig.server.connected);
  seat.command({ name: 'chat', text: '@passwd Actor x' });
  rig.server.say(playerDescription('Ann'), { name: 'PlayerCreate', fields: { guid: player.guid } });
  rig.server.say(player.creation(), player.setPortalSpace(false));
  rig.until(() => seat.client.idle);
  recorder.close();

  const { replay, observer } = await replayFile(path, practice);
  expect(replay.identical).toBe(true);
  expect(observer.shown.get(player.guid).name).toBe(player.name);
});

test('an echo that lies across two fragments is masked, but for three characters at most', () => {
  const secrets = new Secrets(PASSWORD);
  for (let lead = 428; lead < 446; lead++) {
    const fields = { text: '.'.repeat(lead) + PASSWORD, chatType: 0 };
    const { bytes, queue } = encodeServerMessage(
      { name: 'ServerMessage', fields },
      { guid: 0, nextSequence: () => 0 },
    );
    const kept = splitMessage(bytes, { message: 1, id: 1, queue }).map((fragment) =>
      decodePacket(secrets.maskDatagram(encodePacket({ fragments: [fragment] }, 77))),
    );
    expect(kept.map(({ key }) => key)).toEqual(kept.map(() => 77));
    const { text } = decodeServerMessage(
      Buffer.concat(kept.map(({ packet }) => packet.fragments[0].body)),
    ).message.fields;
    expect(text.replace(/[.*]/g, '').length).toBeLessThan(4);
  }
});

test.skipIf(!existsSync('/dev/full'))('a full disk stops the recording, not the game', () => {
  const rig = new Rig(practice);
  const { seat, recorder, notices } = connectRecorded(rig, 'Ann', { path: '/dev/full' });
  rig.until(() => seat.client.idle);
  seat.type('/wait 2', 'still here');
  recorder.close();
  expect(seat.chat).toContain('You say, "still here"');
  expect(notices).toEqual([expect.stringMatching(/recorder has stopped \(ENOSPC/)]);
});

test('a recording that stops at its limit replays that far', async () => {
  const rig = new Rig(practice);
  const { path, notices } = connectRecorded(rig, 'Ann', { maxBytes: 20_000 });
  rig.until(() => notices.length);
  rig.run(3);
  expect(notices).toEqual([expect.stringMatching(/as long as one can be/)]);
  expect(statSync(path).size).toBeLessThanOrEqual(20_000);
  const { replay, problems } = await replayFile(path, practice);
  expect([replay.identical, problems]).toEqual([true, []]);
  expect(replay.atMs).toBeGreaterThan(rig.nowMs - 4500);
});
