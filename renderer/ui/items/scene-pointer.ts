// What the pointer does to the things in the scene.

import type { DropTarget } from '../kit/popups.ts';
import type { PageProps } from '../page-state.ts';

export function clickInScene(
  { link }: PageProps,
  guid: number | undefined,
  kind: 'single' | 'double' | 'right',
): void {
  if (kind !== 'right') link.send({ name: 'select', guid: guid ?? null });
  if (kind === 'single' || guid === undefined) return;
  link.send({ name: kind === 'right' ? 'examine' : 'use', guid });
}

/** `pick` gives what is under the pointer. */
export function sceneDropTarget(
  { link }: PageProps,
  pick: (event: PointerEvent) => number | undefined,
): DropTarget {
  return {
    accepts: ({ kind }) => kind === 'item',
    drop(cargo, event) {
      if (cargo.kind === 'item') link.send({ name: 'drop', guid: cargo.guid, onto: pick(event) });
    },
  };
}
