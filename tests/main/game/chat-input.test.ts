import { expect, test } from 'vitest';
import { parseChatInput } from '../../../main/game/chat-input.ts';

test.each([
  ['  hello there ', 'Talk', { text: 'hello there' }],
  ['/SAY hi', 'Talk', { text: 'hi' }],
  ['/t Old Tom , hi, you', 'Tell', { targetName: 'Old Tom', text: 'hi, you' }],
  ['@tell Ann,hi', 'Tell', { targetName: 'Ann', text: 'hi' }],
  [':waves', 'Emote', { text: 'waves' }],
  ['/me bows', 'Emote', { text: 'bows' }],
  ['/teleloc 0x1 2 3 4', 'Talk', { text: '@teleloc 0x1 2 3 4' }],
  ['/constructor', 'Talk', { text: '@constructor' }],
])('%j is sent as %s', (line, name, fields) => {
  expect(parseChatInput(line)).toEqual({ kind: 'send', message: { name, fields } });
});

test.each([
  ['/run', /seconds/],
  ['/run -1', /seconds/],
  ['/wait 2,5', /seconds/],
  ['/wait 1e9', /seconds/],
  ['/face north', /degrees/],
  ['/tell Ann hello', /comma/],
  ['x'.repeat(1001), /1000 characters/],
])('%.20j is explained', (line, message) => {
  expect(parseChatInput(line)).toEqual({
    kind: 'mistake',
    message: expect.stringMatching(message),
  });
});

test('numbers may have a fraction or a sign', () => {
  expect(parseChatInput('/run .5')).toMatchObject({ errand: { kind: 'run', seconds: 0.5 } });
  expect(parseChatInput('/face -90')).toMatchObject({ errand: { headingDeg: -90 } });
});
