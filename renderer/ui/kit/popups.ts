// What floats over the panels: a tooltip, a menu, and whatever is being dragged.

import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Action } from '../../input/actions.ts';

/** What can be dragged. A place that takes one kind refuses every other. */
export type Cargo =
  /** Something real, that the player owns or can reach. */
  | { readonly kind: 'item'; readonly guid: number }
  /** Only the mention of one, in a list to sell, salvage or trade. */
  | { readonly kind: 'listed'; readonly guid: number; readonly list: string }
  | { readonly kind: 'ware'; readonly guid: number }
  | { readonly kind: 'shortcut'; readonly slot: number }
  | { readonly kind: 'spell'; readonly spell: number; readonly bar?: number };

export interface DropTarget {
  accepts(cargo: Cargo): boolean;
  drop(cargo: Cargo, event: PointerEvent): void;
}

export interface MenuEntry {
  readonly label: string;
  /** For showing its key. */
  readonly action?: Action;
  readonly act: () => void;
}

export class Popups {
  readonly tooltip = signal<{ anchor: Element; content: ComponentChildren } | undefined>(undefined);
  readonly menu = signal<{ anchor: HTMLElement; entries: readonly MenuEntry[] } | undefined>(
    undefined,
  );
  readonly drag = signal<{ cargo: Cargo; picture: ComponentChildren } | undefined>(undefined);
  readonly pointer = signal({ x: 0, y: 0 });
  readonly targets = new WeakMap<Element, DropTarget>();
}
