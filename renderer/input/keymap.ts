// Retail's default keys, by their place on the keyboard.

import type { Gesture, PlayerCommand } from '../../shared/ipc/commands.ts';

export type Movement =
  | 'forward'
  | 'back'
  | 'turn-left'
  | 'turn-right'
  | 'step-left'
  | 'step-right'
  | 'walk'
  | 'sidestep'
  | 'jump';

export type Look = 'look-left' | 'look-right' | 'look-up' | 'look-down' | 'zoom-in' | 'zoom-out';

export type CameraMode = 'reset' | 'toggleFirstPerson' | 'toggleOverhead';

/** What the page does for itself. */
export type PageAction = 'chat' | 'help' | 'escape' | 'settings' | 'debug';

type SelectBy = Extract<PlayerCommand, { name: 'select-by' }>;

export const MOVEMENT_KEYS: ReadonlyMap<string, Movement> = new Map([
  ['KeyW', 'forward'],
  ['ArrowUp', 'forward'],
  ['KeyX', 'back'],
  ['ArrowDown', 'back'],
  ['KeyA', 'turn-left'],
  ['ArrowLeft', 'turn-left'],
  ['KeyD', 'turn-right'],
  ['ArrowRight', 'turn-right'],
  ['KeyZ', 'step-left'],
  ['KeyC', 'step-right'],
  ['ShiftLeft', 'walk'],
  ['ShiftRight', 'walk'],
  ['AltLeft', 'sidestep'],
  ['AltRight', 'sidestep'],
  ['Space', 'jump'],
]);

export const LOOK_KEYS: ReadonlyMap<string, Look> = new Map([
  ['Numpad4', 'look-left'],
  ['Numpad6', 'look-right'],
  ['Numpad8', 'look-up'],
  ['Numpad2', 'look-down'],
  ['NumpadSubtract', 'zoom-in'],
  ['NumpadAdd', 'zoom-out'],
]);

export const PAGE_KEYS: ReadonlyMap<string, PageAction> = new Map([
  ['Enter', 'chat'],
  ['Tab', 'chat'],
  ['Escape', 'escape'],
  ['F1', 'help'],
  ['F2', 'debug'],
  ['F11', 'settings'],
]);

export const CAMERA_KEYS: ReadonlyMap<string, CameraMode> = new Map([
  ['Numpad0', 'reset'],
  ['NumpadDecimal', 'toggleFirstPerson'],
  ['Numpad5', 'toggleOverhead'],
]);

const GESTURE_KEYS: ReadonlyMap<string, Gesture> = new Map([
  ['KeyY', 'stand'],
  ['KeyG', 'sit'],
  ['KeyH', 'crouch'],
  ['KeyB', 'sleep'],
  ['KeyU', 'cry'],
  ['KeyI', 'laugh'],
  ['KeyJ', 'wave'],
  ['KeyO', 'cheer'],
  ['KeyK', 'point'],
]);

function selectionKeys(kind: SelectBy['kind'], codes: Record<SelectBy['step'], string>) {
  return (['nearest', 'previous', 'next'] as const).map(
    (step) => [codes[step], { name: 'select-by', kind, step }] as const,
  );
}

/** Each press sends one command. */
export const COMMAND_KEYS: ReadonlyMap<string, PlayerCommand> = new Map<string, PlayerCommand>([
  ['KeyS', { name: 'stop' }],
  ['KeyQ', { name: 'toggle-autorun' }],
  ['KeyR', { name: 'use' }],
  ['KeyP', { name: 'reselect' }],
  ...[...GESTURE_KEYS].map(([code, gesture]) => [code, { name: 'gesture', gesture }] as const),
  ...selectionKeys('monster', { nearest: 'Quote', previous: 'KeyL', next: 'Semicolon' }),
  ...selectionKeys('player', { nearest: 'Slash', previous: 'Comma', next: 'Period' }),
  ...selectionKeys('item', { nearest: 'Backslash', previous: 'BracketLeft', next: 'BracketRight' }),
  ...selectionKeys('any', { nearest: 'Backspace', previous: 'Minus', next: 'Equal' }),
]);

export type KeyRows = readonly (readonly [action: string, keys: readonly string[]])[];

type KeyHelp = Readonly<Record<'basics' | 'more', KeyRows>>;

export const PLAYING_HELP: KeyHelp = {
  basics: [
    ['Forward, back', ['W', 'X']],
    ['Turn', ['A', 'D']],
    ['Jump', ['Space']],
    ['Look, zoom', ['Drag', 'Wheel']],
    ['Select, use', ['Click', 'R']],
  ],
  more: [
    ['Sidestep', ['Z', 'C']],
    ['Autorun, stop, walk', ['Q', 'S', 'Shift']],
    ['Select on the radar', ['Bksp', '-', '=']],
    ['Select a monster', ["'", 'L', ';']],
    ['Select a player', ['/', ',', '.']],
    ['Select an item', ['\\', '[', ']']],
    ['Select the last, none', ['P', 'Esc']],
    ['Stand, sit, crouch, sleep', ['Y', 'G', 'H', 'B']],
    ['Wave, cheer, point', ['J', 'O', 'K']],
    ['Cry, laugh', ['U', 'I']],
  ],
};

export const REPLAY_HELP: KeyHelp = {
  basics: [
    ['Pause', ['Space']],
    ['Back, on', ['←', '→']],
    ['Slower, faster', ['-', '=']],
    ['Free camera', ['F']],
    ['Fly', ['W', 'A', 'S', 'D']],
  ],
  more: [
    ['Down, up, fast', ['Q', 'E', 'Shift']],
    ['Look, zoom', ['Drag', 'Wheel']],
    ['Ask /why', ['Enter']],
  ],
};
