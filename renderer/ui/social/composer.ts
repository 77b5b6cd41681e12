// What the chat box and the panels share: the line being written, and one that awaits a yes.

import { signal } from '@preact/signals';
import { splitLine, type WINDOW_VERBS } from '../../../shared/ipc/chat.ts';
import type { Warning } from '../../../shared/ipc/views/social.ts';
import type { MainLink } from '../../link/main-link.ts';
import { usePage } from '../kit/context.ts';
import { usageOf } from './completion.ts';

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
    const warning = usageOf(`${verb} ${rest}`, link.views.usages.value)?.warning;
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
