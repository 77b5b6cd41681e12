import { expect, test } from 'vitest';
import { Keyboard } from '../../../renderer/input/keyboard.ts';

function setUp() {
  const [sent, acted] = [[], []];
  const keyboard = new Keyboard(
    (command) => sent.push(command),
    (action) => acted.push(action),
  );
  const press = (code: string, more = {}) =>
    keyboard.press({
      code,
      repeat: false,
      shiftKey: false,
      ctrlKey: false,
      metaKey: false,
      ...more,
    });
  return { keyboard, sent, acted, press };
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

test("S stops, Enter chats, Shift+Escape logs out, and the system's shortcuts are left alone", () => {
  const { sent, acted, press } = setUp();
  const taken = [
    ...[press('KeyS'), press('Enter'), press('Escape', { shiftKey: true })],
    ...[press('KeyW', { ctrlKey: true }), press('F12')],
  ];
  expect(taken).toEqual([true, true, true, false, false]);
  expect([sent, acted]).toEqual([[{ name: 'stop' }, { name: 'log-out' }], ['chat']]);
});

test('a pose or an emote is sent once for each press', () => {
  const { sent, press } = setUp();
  const claimed = ['KeyG', 'KeyJ'].flatMap((code) => [press(code), press(code, { repeat: true })]);
  expect(claimed).not.toContain(false);
  expect(sent).toEqual(['sit', 'wave'].map((gesture) => ({ name: 'gesture', gesture })));
});
