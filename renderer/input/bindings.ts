// Which keys do what, given the defaults and what the player has changed.

import type { KeyChoices } from '../../shared/ipc/layout.ts';
import { ACTION_NAMES, ACTIONS, type Action } from './actions.ts';
import type { KeyStroke } from './held-keys.ts';

const MODIFIER = /^(Control|Alt|Shift|Meta)(Left|Right)$/;

const KEY_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ Backquote: '`', Quote: "'", Semicolon: ';', Slash: '/', Backslash: '\\', Comma: ',' },
    ...{ Period: '.', BracketLeft: '[', BracketRight: ']', Minus: '-', Equal: '=' },
    ...{ ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→', Escape: 'Esc' },
    ...{ Backspace: 'Bksp', Delete: 'Del', Insert: 'Ins', PageUp: 'PgUp', PageDown: 'PgDn' },
    ...{ Add: '+', Subtract: '-', Multiply: '*', Divide: '/', Decimal: '.' },
    ...{ ShiftLeft: 'Shift', AltLeft: 'Alt', ControlLeft: 'Ctrl' },
    ...{ ShiftRight: 'Right Shift', AltRight: 'Right Alt', ControlRight: 'Right Ctrl' },
  }),
);

export function isModifier(code: string): boolean {
  return MODIFIER.test(code);
}

export function chordOf({ code, ctrlKey, altKey, shiftKey }: KeyStroke): string {
  if (isModifier(code)) return code;
  return `${ctrlKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shiftKey ? 'Shift+' : ''}${code}`;
}

export function chordLabel(chord: string): string {
  const label = (code: string) => {
    const bare = code.replace(/^(Key|Digit|Numpad)/, '');
    return `${code.startsWith('Numpad') ? 'Num ' : ''}${KEY_NAMES.get(bare) ?? bare}`;
  };
  return chord.split('+').map(label).join('+');
}

export function keysOf(action: Action, choices: KeyChoices): readonly string[] {
  return choices[action] ?? ACTIONS[action].keys;
}

/** Those of magic mode come first. */
export function actionsOn(chord: string, choices: KeyChoices): Action[] {
  return ACTION_NAMES.filter((action) => keysOf(action, choices).includes(chord)).sort(
    (a, b) => Number(ACTIONS[b].magic) - Number(ACTIONS[a].magic),
  );
}

function choose(choices: KeyChoices, action: Action, keys: readonly string[]): KeyChoices {
  const others = Object.entries(choices).filter(([name]) => name !== action);
  const isDefault = keys.join() === ACTIONS[action].keys.join();
  return Object.fromEntries(isDefault ? others : [...others, [action, keys]]);
}

/** Puts a chord, or none, in one of an action's places, and takes it from whatever had it. */
export function rebind(choices: KeyChoices, action: Action, place: number, chord?: string) {
  const robbed = (chord ? actionsOn(chord, choices) : []).filter(
    (other) => other !== action && ACTIONS[other].magic === ACTIONS[action].magic,
  );
  const keys = new Set(keysOf(action, choices).toSpliced(place, 1, ...(chord ? [chord] : [])));
  let next = choose(choices, action, [...keys]);
  for (const other of robbed) {
    next = choose(
      next,
      other,
      keysOf(other, next).filter((key) => key !== chord),
    );
  }
  return { choices: next, robbed };
}
