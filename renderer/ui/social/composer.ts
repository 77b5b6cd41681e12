// What the chat box and the panels share: the line being written, and one that awaits a yes.

import { signal } from '@preact/signals';
import { splitLine, type WINDOW_VERBS } from '../../../shared/ipc/chat.ts';
import type { MainLink } from '../../link/main-link.ts';
import { usePage } from '../kit/context.ts';

export interface Warning {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
}

/** Lines that can't be taken back. A script is not asked. */
const GRAVE: readonly (readonly [RegExp, Warning])[] = [
  [
    /^die\b/,
    {
      title: 'Die here?',
      text: 'You will leave a corpse with some of your things on it, and take on vitae.',
      yes: 'Die',
    },
  ],
  [
    /^(pklite|pkl)\b/,
    {
      title: 'Enter PK Lite?',
      text: 'Others who have done the same will be able to attack you.',
      yes: 'Enter',
    },
  ],
  [
    /^house\s+abandon$/i,
    {
      title: 'Abandon your house?',
      text: 'Anyone will be able to buy it, and you will lose what is stored there.',
      yes: 'Abandon',
    },
  ],
  [
    /^allegiance\s+break\b/i,
    {
      title: 'Break allegiance?',
      text: 'It takes a new oath, made face to face, to restore the tie.',
      yes: 'Break',
    },
  ],
  [
    /^friends?\s+remove\s+-all$/i,
    { title: 'Remove all friends?', text: 'The list will be emptied.', yes: 'Remove' },
  ],
];

const SWITCHES = {
  timestamps: ['timestamps', 'Lines show their times.', 'Lines show no times.'],
  lockui: ['panelsLocked', 'The panels are locked.', 'The panels can be moved.'],
  day: ['daylight', 'The sky stays at noon.', 'The sky turns with the day.'],
} as const satisfies Record<Exclude<keyof typeof WINDOW_VERBS, 'clear'>, unknown>;

export class Composer {
  /** A new one puts its text in the input, and the focus there. */
  readonly opening = signal<{ readonly text: string } | undefined>(undefined);
  readonly pending = signal<(Warning & { readonly line: string }) | undefined>(undefined);
  readonly #link: MainLink;

  constructor(link: MainLink) {
    this.#link = link;
  }

  tell(name: string): void {
    this.opening.value = { text: `/tell ${name}, ` };
  }

  submit(line: string): void {
    const link = this.#link;
    const { verb, rest } = splitLine(line);
    const [, warning] = GRAVE.find(([words]) => words.test(`${verb} ${rest}`)) ?? [];
    if (verb === 'clear') link.chat.value = [];
    else if (Object.hasOwn(SWITCHES, verb)) this.#toggle(verb as keyof typeof SWITCHES);
    else if (warning && !link.replaying.value) this.pending.value = { ...warning, line };
    else link.send({ name: 'chat', text: line });
  }

  answer(yes: boolean): void {
    const line = this.pending.value?.line;
    this.pending.value = undefined;
    if (yes && line) this.#link.send({ name: 'chat', text: line });
  }

  #toggle(verb: keyof typeof SWITCHES): void {
    const [setting, whenOn, whenOff] = SWITCHES[verb];
    const on = !this.#link.views.settings.value[setting];
    this.#link.send({ name: 'change-settings', changes: { [setting]: on } });
    this.#link.hear([{ channel: 'system', text: on ? whenOn : whenOff, heardAtMs: Date.now() }]);
  }
}

const composers = new WeakMap<MainLink, Composer>();

export function useComposer(): Composer {
  const { link } = usePage();
  const composer = composers.get(link) ?? new Composer(link);
  composers.set(link, composer);
  return composer;
}
