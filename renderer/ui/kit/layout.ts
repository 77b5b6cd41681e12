// Where the panels are, which are open, and which is on top.

import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { PanelLayout } from '../../../shared/ipc/layout.ts';
import type { MainLink } from '../../link/main-link.ts';

interface Shown {
  readonly id: string;
  readonly close: (() => void) | undefined;
}

export class Layout {
  /** From the bottom up. */
  readonly stack = signal<readonly Shown[]>([]);
  readonly #link: MainLink;
  /** Once this page has changed anything, it does not wait to hear it back from main. */
  readonly #own = signal<Readonly<Record<string, PanelLayout>> | undefined>(undefined);
  readonly #panels: ReadonlySignal<Readonly<Record<string, PanelLayout>>>;

  constructor(link: MainLink) {
    this.#link = link;
    this.#panels = computed(() => this.#own.value ?? link.views.settings.value.panels);
  }

  of(id: string): PanelLayout {
    return this.#panels.value[id] ?? {};
  }

  isOpen(id: string): boolean {
    return this.of(id).open ?? false;
  }

  change(id: string, changes: PanelLayout): void {
    this.#keep({ ...this.#panels.value, [id]: { ...this.of(id), ...changes } });
  }

  open(id: string): void {
    if (!this.isOpen(id)) this.change(id, { open: true });
    this.raise(id);
  }

  toggle(id: string): void {
    this.change(id, { open: !this.isOpen(id) });
  }

  reset(): void {
    this.#keep({});
  }

  /** Puts a panel on top of those showing. Returns the way to take it off. */
  show(id: string, close: Shown['close']): () => void {
    const shown = { id, close };
    this.stack.value = [...this.stack.value, shown];
    return () => (this.stack.value = this.stack.value.filter((each) => each !== shown));
  }

  raise(id: string): void {
    const stack = this.stack.value;
    if (stack.at(-1)?.id === id) return;
    this.stack.value = stack.toSorted((a, b) => Number(a.id === id) - Number(b.id === id));
  }

  /** Says whether there was one to close. */
  closeTop(): boolean {
    const top = this.stack.value.findLast(({ close }) => close);
    top?.close?.();
    return top !== undefined;
  }

  #keep(panels: Readonly<Record<string, PanelLayout>>): void {
    this.#own.value = panels;
    this.#link.send({ name: 'change-settings', changes: { panels } });
  }
}
