// What the pointer does to the things in the scene.

import type { DropTarget } from '../kit/popups.ts';
import type { PageProps } from '../page-state.ts';

export function clickInScene(
  { link }: PageProps,
  guid: number | undefined,
  kind: 'single' | 'double' | 'right',
): void {
  link.send({ name: 'select', guid: guid ?? null });
  if (kind === 'double' && guid !== undefined) link.send({ name: 'use' });
}

/** `pick` gives what is under the pointer. */
export function sceneDropTarget(
  props: PageProps,
  pick: (event: PointerEvent) => number | undefined,
): DropTarget {
  return { accepts: () => false, drop: (_, event) => clickInScene(props, pick(event), 'single') };
}
