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
