import { usePage } from '../kit/context.ts';
import { useDropTarget } from '../kit/drag.ts';

/** Gives a `ref` for a place that takes real things, and never the mere mention of one. */
export function useItemDrop(drop: (guid: number) => void, accepts?: (guid: number) => boolean) {
  return useDropTarget({
    accepts: (cargo) => cargo.kind === 'item' && (accepts?.(cargo.guid) ?? true),
    drop(cargo) {
      if (cargo.kind === 'item') drop(cargo.guid);
    },
  });
}

/** Without a slot, the thing goes first. */
export function usePackDrop(container: number, slot?: number) {
  const { link } = usePage();
  return useItemDrop((guid) => link.send({ name: 'move-item', guid, container, slot }));
}
