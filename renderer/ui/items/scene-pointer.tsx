// What the pointer does to the things in the scene.

import { dragFrom } from '../kit/drag.ts';
import type { DropTarget } from '../kit/popups.ts';
import type { PageProps } from '../page-state.ts';
import { isMovable } from './deeds.ts';
import { ItemIcon } from './item-tile.tsx';

export function clickInScene(
  { link }: PageProps,
  guid: number | undefined,
  kind: 'single' | 'double' | 'right',
): void {
  if (kind !== 'right') link.send({ name: 'select', guid: guid ?? null });
  if (kind === 'single' || guid === undefined) return;
  link.send({ name: kind === 'right' ? 'examine' : 'use', guid });
}

/** Gives what is under the pointer. */
type Picker = (event: PointerEvent) => number | undefined;

/** Only the selection, or a look around would begin with whatever lay underfoot. */
export function grabInScene({ link, page }: PageProps, pick: Picker, down: PointerEvent): void {
  const item = link.views.selection.value?.item;
  if (!item || !isMovable(item) || link.replaying.value || pick(down) !== item.guid) return;
  dragFrom(down, page.popups, { kind: 'item', guid: item.guid }, <ItemIcon item={item} />);
}

export function sceneDropTarget({ link }: PageProps, pick: Picker): DropTarget {
  return {
    accepts: ({ kind }) => kind === 'item',
    drop(cargo, event) {
      if (cargo.kind === 'item') link.send({ name: 'drop', guid: cargo.guid, onto: pick(event) });
    },
  };
}
