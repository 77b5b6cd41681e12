// Retail's default keys, by their place on the keyboard.

import type { Gesture } from '../../shared/ipc/commands.ts';

export type HeldAction =
  | 'forward'
  | 'back'
  | 'turn-left'
  | 'turn-right'
  | 'step-left'
  | 'step-right'
  | 'walk'
  | 'sidestep'
  | 'jump'
  | 'look-left'
  | 'look-right'
  | 'look-up'
  | 'look-down'
  | 'zoom-in'
  | 'zoom-out';

export type PressedAction =
  'stop' | 'autorun' | 'use' | 'chat' | 'help' | 'reset-camera' | 'first-person' | 'overhead';

export const HELD_KEYS: ReadonlyMap<string, HeldAction> = new Map([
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
  ['Numpad4', 'look-left'],
  ['Numpad6', 'look-right'],
  ['Numpad8', 'look-up'],
  ['Numpad2', 'look-down'],
  ['NumpadSubtract', 'zoom-in'],
  ['NumpadAdd', 'zoom-out'],
]);

export const PRESSED_KEYS: ReadonlyMap<string, PressedAction> = new Map([
  ['KeyS', 'stop'],
  ['KeyQ', 'autorun'],
  ['KeyR', 'use'],
  ['Enter', 'chat'],
  ['Tab', 'chat'],
  ['F1', 'help'],
  ['Numpad0', 'reset-camera'],
  ['NumpadDecimal', 'first-person'],
  ['Numpad5', 'overhead'],
]);

export const GESTURE_KEYS: ReadonlyMap<string, Gesture> = new Map([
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

/** What the help panel lists. */
export const KEY_HELP: readonly (readonly [action: string, keys: readonly string[]])[] = [
  ['Forward, back', ['W', 'X']],
  ['Turn', ['A', 'D']],
  ['Sidestep', ['Z', 'C']],
  ['Autorun, stop', ['Q', 'S']],
  ['Walk', ['Shift']],
  ['Jump', ['Space']],
  ['Use, open', ['R']],
  ['Stand, sit', ['Y', 'G']],
  ['Crouch, sleep', ['H', 'B']],
  ['Wave, cheer, point', ['J', 'O', 'K']],
  ['Cry, laugh', ['U', 'I']],
  ['Look around', ['Drag']],
  ['Zoom', ['Wheel']],
  ['Chat', ['Enter']],
  ['Log out', ['Shift', 'Esc']],
];
