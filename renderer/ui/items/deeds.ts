// The words, keys and commands for what can be done with a thing.

import { signal } from '@preact/signals';
import type { Deed, ItemView } from '../../../shared/ipc/views/items.ts';
import type { Action } from '../../input/actions.ts';
import type { MenuEntry } from '../kit/popups.ts';
import type { PageProps } from '../page-state.ts';

/** The stack that the player is being asked how to split. */
export const splitting = signal<ItemView | undefined>(undefined);

const DEEDS: Readonly<Record<Deed, readonly [label: string, action?: Action]>> = {
  use: ['Use', 'use'],
  'use-on': ['Use on…', 'use'],
  open: ['Open', 'use'],
  read: ['Read', 'use'],
  talk: ['Talk', 'use'],
  trade: ['Trade', 'use'],
  wield: ['Wield', 'use'],
  wear: ['Wear', 'use'],
  'wield-left': ['Off hand'],
  'pick-up': ['Pick up', 'pick-up'],
  'put-away': ['Put away', 'pick-up'],
  examine: ['Examine', 'examine'],
  split: ['Split', 'split'],
  give: ['Give…'],
  drop: ['Drop'],
};

function isOwned({ deeds }: ItemView): boolean {
  return deeds.includes('drop');
}

export function isMovable(item: ItemView): boolean {
  return isOwned(item) || item.deeds.includes('pick-up');
}

export function perform({ link, page }: PageProps, item: ItemView, deed: Deed): void {
  const { guid } = item;
  switch (deed) {
    case 'split':
      splitting.value = item;
      return;
    case 'wield':
    case 'wear':
      return link.send({ name: 'wield', guid });
    case 'wield-left':
      return link.send({ name: 'wield', guid, place: 'off-hand' });
    case 'pick-up':
    case 'put-away':
      return link.send({ name: 'pick-up', guid });
    case 'examine':
    case 'give':
    case 'drop':
      return link.send({ name: deed, guid });
    default:
      link.send({ name: 'use', guid });
      if (deed === 'open' && isOwned(item)) page.layout.open('inventory');
  }
}

/** R does only the first, so no other shows that key. */
export function entriesFor(props: PageProps, item: ItemView): MenuEntry[] {
  const entries = item.deeds.map((deed, index): MenuEntry => {
    const [label, action] = DEEDS[deed];
    const keyed = action !== undefined && (action !== 'use' || index === 0);
    return { label, ...(keyed && { action }), act: () => perform(props, item, deed) };
  });
  const act = () => props.link.send({ name: 'set-shortcut', guid: item.guid });
  const shortcut = { label: 'Make a shortcut', action: 'make-shortcut', act } as const;
  return isOwned(item) ? [...entries, shortcut] : entries;
}
