import { expect, test } from 'vitest';
import { ACTION_NAMES, ACTIONS } from '../../../renderer/input/actions.ts';
import { chordLabel, rebind } from '../../../renderer/input/bindings.ts';
import { Keyboard } from '../../../renderer/input/keyboard.ts';
import { PlayingKeys } from '../../../renderer/input/playing-keys.ts';

function setUp(choices = {}) {
  const sent = [];
  const keyboard = new Keyboard(() => choices);
  new PlayingKeys((command) => sent.push(command)).answer(keyboard);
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

test('no two actions of one mode share a default key', () => {
  const claims = ACTION_NAMES.flatMap((name) =>
    ACTIONS[name].keys.map((key) => `${ACTIONS[name].magic} ${key}`),
  );
  expect(new Set(claims).size).toBe(claims.length);
});

test('a key that is bound anew leaves the action that had it', () => {
  const { choices, robbed } = rebind({}, 'back', 0, 'KeyS');
  expect(robbed).toEqual(['stop']);
  expect(choices).toEqual({ back: ['KeyS', 'ArrowDown'], stop: [] });
  const { sent, press } = setUp(choices);
  expect([press('KeyX'), press('KeyS')]).toEqual([false, true]);
  expect(sent).toMatchObject([{ name: 'steer', forward: -1 }]);
  expect(rebind(rebind(choices, 'back', 0, 'KeyX').choices, 'stop', 0, 'KeyS').choices).toEqual({});
});

test('magic mode borrows keys for as long as it answers them, and a chord beats its bare key', () => {
  const { keyboard, press } = setUp();
  const heard = [];
  const answer = (action) =>
    keyboard.on(action, { press: () => heard.push(action), release: () => heard.push('up') });
  const [, , leaveMagic] = ['shortcut-1', 'upper-shortcut-1', 'spell-1'].map(answer);
  press('Digit1');
  leaveMagic();
  press('Digit1', { shiftKey: true });
  press('Digit1', { altKey: true });
  expect(heard).toEqual(['spell-1', 'up', 'shortcut-1', 'up', 'upper-shortcut-1']);
  expect(press('KeyC', { ctrlKey: true })).toBe(false);
});

test('keys are named as they are printed', () => {
  const chords = ['Alt+Digit1', 'Shift+Escape', 'NumpadMultiply', 'Backquote', 'F12'];
  expect(chords.map(chordLabel)).toEqual(['Alt+1', 'Shift+Esc', 'Num *', '`', 'F12']);
});
