import { expect, test } from 'vitest';
import { lineHeard } from '../../../main/game/hearing.ts';
import { WEENIE_ERROR } from '../../../main/protocol/index.ts';

const PLAYER = 0x50000001;
const heard = (name, fields) => lineHeard({ name, fields }, PLAYER)?.text;

test('every status that is named has a sentence or is silent, and others show their number', () => {
  const texts = Object.values(WEENIE_ERROR).map((error) => heard('WeenieError', { error }));
  expect(texts.filter((text) => text?.includes('0x'))).toEqual([]);
  expect(heard('WeenieError', { error: WEENIE_ERROR.teleported })).toBeUndefined();
  expect(heard('UseDone', { error: 0x777 })).toBe('The server answered 0x0777.');
});

test('a death is told once to the victim, the killer and a bystander', () => {
  const killed = (victim, killer) => heard('PlayerKilled', { text: 'Ouch.', victim, killer });
  expect([killed(PLAYER, 2), killed(2, PLAYER), killed(2, 3)]).toEqual([
    undefined,
    undefined,
    'Ouch.',
  ]);
  expect(heard('VictimNotification', { text: 'You fell.\n' })).toBe('You fell.');
  expect(heard('KillerNotification', { text: 'You won.' })).toBe('You won.');
});

test("news of a player's killing loses its mark", () => {
  expect(heard('ServerMessage', { text: 'Ann won!\n[PKDe]', chatType: 0 })).toBe('Ann won!');
});

test('what comes with a code is put in as it stands', () => {
  const line = (error, text) =>
    lineHeard({ name: 'WeenieErrorWithString', fields: { error, text } }, 0);
  expect(line(0x50d, '$& 100% Ann')).toEqual({
    channel: 'system',
    text: '$& 100% Ann leads the fellowship now.',
  });
  expect(line(0x4ff, '')).toEqual({ channel: 'problem', text: 'That one has nothing to heal.' });
});

test("a server's link to a tell becomes a name, and a player's stays text", () => {
  const text = 'Hail, <Tell:IIDString:1342177290:Eve>Ann<\\Tell> and <Tell:x>Bob<\\Tell> <i>!\n';
  expect(lineHeard({ name: 'ServerMessage', fields: { text, chatType: 0x14 } }, PLAYER)).toEqual({
    channel: 'announcement',
    text: 'Hail, Ann and Bob <i>!',
    speaker: { name: 'Ann', from: 6, to: 9 },
  });
  expect(heard('Tell', { sender: PLAYER + 1, senderName: 'Zik&', text })).toBe(
    `Zik tells you, "${text.replace('\n', ' ')}"`,
  );
});

test('only another player can be clicked', () => {
  const speakerOf = (sender) =>
    lineHeard({ name: 'HearSpeech', fields: { sender, senderName: 'Ann', text: 'Hi' } }, PLAYER)
      .speaker;
  expect([PLAYER, 0x7a9b4001, PLAYER + 1].map(speakerOf)).toEqual([
    undefined,
    undefined,
    { name: 'Ann', from: 0, to: 3 },
  ]);
});

test('each room of a society is the Society channel', () => {
  const said = (roomType) => {
    const line = { roomType, sender: 2, senderName: 'Ann', text: 'Hi' };
    return heard('TurbineChat', { kind: 'line', line }).split(' ')[0];
  };
  expect([6, 7, 9, 10].map(said)).toEqual(['[Society]', '[Society]', '[Society]', '[Olthoi]']);
});
