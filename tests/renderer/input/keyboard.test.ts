import { expect, test } from 'vitest';
import { Keyboard } from '../../../renderer/input/keyboard.ts';

function setUp() {
  const sent = [];
  const keyboard = new Keyboard((command) => sent.push(command));
  const press = (code: string, more = {}) =>
    keyboard.press({
      code,
      repeat: false,
      shiftKey: false,
      ...more,
    });
  return { keyboard, sent, press };
}

test.each([
  [['KeyW'], { forward: 1, walk: false }],
  [['KeyX'], { forward: -1 }],
  [['ShiftLeft', 'ArrowUp'], { forward: 1, walk: true }],
  [['KeyA'], { turn: -1 }],
  [['KeyC'], { sidestep: 1, turn: 0 }],
  [['KeyA', 'AltLeft'], { sidestep: -1, turn: 0 }],
  [['KeyA', 'KeyD'], { turn: 1 }],
])('%j steers %j', (codes, steering) => {
  const { sent, press } = setUp();
  for (const code of codes) press(code);
  expect(sent.at(-1)).toMatchObject({ name: 'steer', ...steering });
});

test('a held key is sent once, and losing the focus lets go of everything', () => {
  const { keyboard, sent, press } = setUp();
  for (const code of ['KeyW', 'Space', 'KeyQ']) {
    press(code);
    press(code, { repeat: true });
  }
  keyboard.releaseAll();
  expect(sent).toMatchObject([
    { name: 'steer', forward: 1 },
    { name: 'charge-jump' },
    { name: 'toggle-autorun' },
    { name: 'steer', forward: 0 },
    { name: 'release-jump' },
  ]);
});

test('S stops, Shift+Escape logs out, and other keys are left alone', () => {
  const { sent, press } = setUp();
  const taken = [press('KeyS'), press('Escape', { shiftKey: true }), press('Escape'), press('F12')];
  expect(taken).toEqual([true, true, false, false]);
  expect(sent).toEqual([{ name: 'stop' }, { name: 'log-out' }]);
});

test.each([
  ['monster', ['Quote', 'KeyL', 'Semicolon']],
  ['player', ['Slash', 'Comma', 'Period']],
  ['item', ['Backslash', 'BracketLeft', 'BracketRight']],
  ['any', ['Backspace', 'Minus', 'Equal']],
])("retail's keys select the nearest, previous and next of kind %s", (kind, codes) => {
  const { sent, press } = setUp();
  for (const code of [...codes, 'KeyP']) press(code);
  expect(sent).toEqual([
    ...['nearest', 'previous', 'next'].map((step) => ({ name: 'select-by', kind, step })),
    { name: 'reselect' },
  ]);
});

test('a pose or an emote is sent once for each press', () => {
  const { sent, press } = setUp();
  const claimed = ['KeyG', 'KeyJ'].flatMap((code) => [press(code), press(code, { repeat: true })]);
  expect(claimed).not.toContain(false);
  expect(sent).toEqual(['sit', 'wave'].map((gesture) => ({ name: 'gesture', gesture })));
});
