// Everything that a key can do, with retail's default keys by their place on the keyboard.

interface ActionInfo {
  readonly group: string;
  readonly label: string;
  readonly keys: readonly string[];
  /** It works only in magic mode, and there takes its key from any other action. */
  readonly magic: boolean;
}

type Row = readonly [label: string, ...keys: string[]];

function group<Name extends string>(title: string, rows: Record<Name, Row>, magic = false) {
  const entries = Object.entries<Row>(rows).map(([name, [label, ...keys]]) => [
    name,
    { group: title, label, keys, magic },
  ]);
  return Object.fromEntries(entries) as Record<Name, ActionInfo>;
}

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

function numbered<Prefix extends string>(prefix: Prefix, row: (digit: number) => Row) {
  const entries = DIGITS.map((digit) => [`${prefix}-${digit}`, row(digit)]);
  return Object.fromEntries(entries) as Record<`${Prefix}-${(typeof DIGITS)[number]}`, Row>;
}

export const ACTIONS = {
  ...group('Moving', {
    forward: ['Forward', 'KeyW', 'ArrowUp'],
    back: ['Back', 'KeyX', 'ArrowDown'],
    'turn-left': ['Turn left', 'KeyA', 'ArrowLeft'],
    'turn-right': ['Turn right', 'KeyD', 'ArrowRight'],
    'step-left': ['Sidestep left', 'KeyZ'],
    'step-right': ['Sidestep right', 'KeyC'],
    sidestep: ['Sidestep with the turn keys', 'AltLeft', 'AltRight'],
    walk: ['Walk', 'ShiftLeft', 'ShiftRight'],
    jump: ['Jump', 'Space'],
    stop: ['Stop', 'KeyS'],
    autorun: ['Autorun', 'KeyQ'],
  }),
  ...group('Things', {
    use: ['Use', 'KeyR'],
    examine: ['Examine', 'KeyE'],
    'pick-up': ['Pick up', 'KeyF'],
    split: ['Split a stack', 'KeyT'],
  }),
  ...group('Combat', {
    'combat-mode': ['Combat mode', 'Backquote'],
    'attack-low': ['Low attack', 'Delete'],
    'attack-medium': ['Medium attack', 'End'],
    'attack-high': ['High attack', 'PageDown'],
    'power-less': ['Less power', 'Insert'],
    'power-more': ['More power', 'PageUp'],
  }),
  ...group(
    'Magic mode',
    {
      'spell-previous': ['Previous spell', 'Delete'],
      cast: ['Cast', 'End'],
      'spell-next': ['Next spell', 'PageDown'],
      'spell-bar-previous': ['Previous spell bar', 'Insert'],
      'spell-bar-next': ['Next spell bar', 'PageUp'],
      ...numbered('spell', (digit) => [`Spell ${digit}`, `Digit${digit}`]),
    },
    true,
  ),
  ...group('Selecting', {
    'monster-nearest': ['Nearest monster', 'Quote'],
    'monster-previous': ['Previous monster', 'KeyL'],
    'monster-next': ['Next monster', 'Semicolon'],
    'player-nearest': ['Nearest player', 'Slash'],
    'player-previous': ['Previous player', 'Comma'],
    'player-next': ['Next player', 'Period'],
    'item-nearest': ['Nearest item', 'Backslash'],
    'item-previous': ['Previous item', 'BracketLeft'],
    'item-next': ['Next item', 'BracketRight'],
    'any-nearest': ['Nearest on the radar', 'Backspace'],
    'any-previous': ['Previous on the radar', 'Minus'],
    'any-next': ['Next on the radar', 'Equal'],
    'fellow-previous': ['Previous fellow', 'KeyN'],
    'fellow-next': ['Next fellow', 'KeyM'],
    'last-attacker': ['Last attacker', 'Home'],
    reselect: ['Previous selection', 'KeyP'],
  }),
  ...group('Panels', {
    chat: ['Chat', 'Enter', 'Tab'],
    escape: ['Close, deselect or menu', 'Escape'],
    help: ['Keys', 'F1'],
    debug: ['Debug panel', 'F2'],
    allegiance: ['Allegiance', 'F3'],
    fellowship: ['Fellowship', 'F4'],
    spells: ['Spellbook', 'F5'],
    components: ['Components', 'F6'],
    friends: ['Friends', 'F7'],
    attributes: ['Attributes', 'F8'],
    skills: ['Skills', 'F9'],
    map: ['Map', 'F10'],
    settings: ['Settings', 'F11'],
    inventory: ['Inventory', 'F12'],
    'answer-yes': ['Answer yes', 'Alt+KeyY'],
    'answer-no': ['Answer no', 'Alt+KeyN'],
    screenshot: ['Screenshot', 'NumpadMultiply'],
    'log-out': ['Log out', 'Shift+Escape'],
  }),
  ...group('Shortcuts', {
    'make-shortcut': ['Make a shortcut', 'Digit0'],
    ...numbered('shortcut', (digit) => [`Shortcut ${digit}`, `Digit${digit}`]),
    ...numbered('upper-shortcut', (digit) => [`Shortcut ${digit + 9}`, `Alt+Digit${digit}`]),
  }),
  ...group('Camera', {
    'look-left': ['Look left', 'Numpad4'],
    'look-right': ['Look right', 'Numpad6'],
    'look-up': ['Look up', 'Numpad8'],
    'look-down': ['Look down', 'Numpad2'],
    'zoom-in': ['Zoom in', 'NumpadSubtract'],
    'zoom-out': ['Zoom out', 'NumpadAdd'],
    'camera-reset': ['Reset', 'Numpad0'],
    'first-person': ['First person', 'NumpadDecimal'],
    overhead: ['Overhead', 'Numpad5', 'NumpadEnter'],
  }),
  ...group('Poses', {
    stand: ['Stand', 'KeyY'],
    sit: ['Sit', 'KeyG'],
    crouch: ['Crouch', 'KeyH'],
    sleep: ['Sleep', 'KeyB'],
    cry: ['Cry', 'KeyU'],
    laugh: ['Laugh', 'KeyI'],
    wave: ['Wave', 'KeyJ'],
    cheer: ['Cheer', 'KeyO'],
    point: ['Point', 'KeyK'],
  }),
};

export type Action = keyof typeof ACTIONS;

export const ACTION_NAMES = Object.keys(ACTIONS) as readonly Action[];

/** By slot. */
export const SHORTCUT_ACTIONS = (['shortcut', 'upper-shortcut'] as const).flatMap((bar) =>
  DIGITS.map((digit): Action => `${bar}-${digit}`),
);
