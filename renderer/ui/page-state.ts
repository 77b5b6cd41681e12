// What the page knows that main does not. It lasts as long as the page.

import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import type { KeyChoices } from '../../shared/ipc/layout.ts';
import { Keyboard } from '../input/keyboard.ts';
import type { MainLink } from '../link/main-link.ts';
import type { WorldScene } from '../scene/world-scene.ts';
import { IconStore } from './kit/icon-store.ts';
import { Layout } from './kit/layout.ts';
import { Popups } from './kit/popups.ts';

export interface PageProps {
  link: MainLink;
  page: PageState;
}

function follow<Value>(target: EventTarget, event: string, read: () => Value) {
  const latest = signal(read());
  target.addEventListener(event, () => (latest.value = read()));
  return latest;
}

export class PageState {
  readonly dialog = signal<'menu' | 'settings' | undefined>(undefined);
  readonly debug = signal(false);
  readonly overlays = signal({ cells: false, collision: false });
  readonly freeCamera = signal(false);
  readonly scene = signal<WorldScene | undefined>(undefined);
  /** Why there is no scene, when one could not be made. */
  readonly sceneProblem = signal<string | undefined>(undefined);
  /** Whether motion is to be reduced. */
  readonly calm: ReadonlySignal<boolean>;
  readonly keys: ReadonlySignal<KeyChoices>;
  readonly keyboard = new Keyboard(() => this.keys.value);
  readonly popups = new Popups();
  readonly layout: Layout;
  readonly icons: IconStore;

  constructor(link: MainLink) {
    const { settings, screen } = link.views;
    this.keys = computed(() => settings.value.keys);
    this.layout = new Layout(link);
    this.icons = new IconStore(link);
    screen.subscribe(({ kind }) => {
      if (kind === 'launcher' || kind === 'dropped') this.icons.clear();
    });
    settings.subscribe(({ scale }) =>
      document.documentElement.style.setProperty('--scale', String(scale)),
    );

    const preference = matchMedia('(prefers-reduced-motion)');
    const systemCalm = follow(preference, 'change', () => preference.matches);
    this.calm = computed(() => {
      const { motion } = settings.value;
      return motion === 'system' ? systemCalm.value : motion === 'reduced';
    });

    // Said before there is a world, so that even the login waits for its first view.
    const hidden = follow(document, 'visibilitychange', () => document.hidden);
    const showing = computed(() => !hidden.value && this.sceneProblem.value === undefined);
    effect(() => {
      if (link.state.value === 'open') link.send({ name: 'watch', showing: showing.value });
    });
  }

  /** The next stay starts afresh. */
  leaveWorld(): void {
    this.sceneProblem.value = undefined;
    if (this.dialog.value === 'menu') this.dialog.value = undefined;
  }
}
