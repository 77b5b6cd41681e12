import { expect, test } from 'vitest';
import { ReplayKeys } from '../../../renderer/input/replay-keys.ts';

function setUp(state = {}) {
  const sent = [];
  const replay = { atMs: 4000, lengthMs: 9000, speed: 1, paused: false, ...state };
  const keys = new ReplayKeys({
    replay: () => ({ file: '', epoch: 0, problem: null, ...replay }),
    send: (command) => sent.push(command),
    toggleFreeCamera: () => sent.push('free'),
  });
  const press = (code: string) => keys.press({ code, repeat: false, shiftKey: false });
  return { keys, sent, press };
}

test('the transport stays within the recording and the speeds', () => {
  const { sent, press } = setUp({ speed: 32 });
  for (const code of ['Space', 'ArrowLeft', 'ArrowRight', 'Minus', 'Equal', 'KeyF']) press(code);
  expect(sent).toEqual([
    { name: 'pause-replay', paused: true },
    ...[0, 9000].map((toMs) => ({ name: 'seek-replay', toMs })),
    ...[16, 32].map((speed) => ({ name: 'set-replay-speed', speed })),
    'free',
  ]);
});

test('the playing keys send nothing, and some fly the camera while they are down', () => {
  const { keys, sent, press } = setUp();
  for (const code of ['KeyW', 'KeyQ', 'KeyR', 'KeyG', 'Quote']) press(code);
  expect(sent).toEqual([]);
  expect(keys.flight()).toEqual([1, 0, -1]);
  keys.release('KeyQ');
  press('ShiftLeft');
  expect(keys.flight()).toEqual([5, 0, 0]);
});
