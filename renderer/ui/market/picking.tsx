// Two lists, for choosing which of the player's things to sell or to salvage. What is chosen is
// dragged as a mention, which neither the scene nor a pack takes: it can only leave the list.

import type { ComponentChildren } from 'preact';
import type { ItemView } from '../../../shared/ipc/views/items.ts';
import { useItemDrop } from '../items/item-drop.ts';
import { ItemRow } from '../items/item-tile.tsx';
import { usePage } from '../kit/context.ts';
import { useDropTarget } from '../kit/drag.ts';
import { rove } from '../kit/rove.ts';

type List = 'sell' | 'salvage';

interface Props<Line> {
  list: List;
  title: string;
  chosen: readonly Line[];
  others: readonly Line[];
  /** For when the player has nothing else that suits. */
  noOthers: string;
  detail: (line: Line) => ComponentChildren;
}

/** Gives a `ref` for the whole of a panel. */
export function useListDrop(list: List) {
  const { link } = usePage();
  return useItemDrop((guid) => link.send({ name: 'list-item', list, guid }));
}

export function Picking<Line extends { item: ItemView }>(props: Props<Line>) {
  const { list, title, chosen, others, noOthers, detail } = props;
  const { link } = usePage();
  const add = (guid: number) => link.send({ name: 'list-item', list, guid });
  const remove = (guid: number) => link.send({ name: 'unlist-item', list, guid });
  const home = useDropTarget({
    accepts: (cargo) => cargo.kind === 'listed' && cargo.list === list,
    drop: () => undefined,
  });
  const row = (line: Line, label: string, act: () => void, isChosen: boolean) => {
    const { guid } = line.item;
    const examine = () => link.send({ name: 'examine', guid });
    return (
      <ItemRow
        key={guid}
        item={line.item}
        {...(isChosen && { cargo: { kind: 'listed', list, guid } as const, onMiss: act })}
        onUse={act}
        note={`Double-click to ${label.toLowerCase()}`}
        menu={[
          { label, act },
          { label: 'Examine', action: 'examine', act: examine },
        ]}
      >
        {detail(line)}
      </ItemRow>
    );
  };
  return (
    <>
      <div class="caption">
        <h3 class="grow">In your packs</h3>
        <button
          disabled={others.length === 0}
          onClick={() => others.forEach(({ item }) => add(item.guid))}
        >
          Add all
        </button>
      </div>
      <div class="list" role="group" aria-label="In your packs" onKeyDown={rove}>
        {others.map((line) => row(line, 'Add to the list', () => add(line.item.guid), false))}
        {others.length === 0 && <p class="vacant">{noOthers}</p>}
      </div>
      <div class="caption">
        <h3 class="grow">{title}</h3>
        <button
          disabled={chosen.length === 0}
          onClick={() => link.send({ name: 'clear-list', list })}
        >
          Clear
        </button>
      </div>
      <div class="list tray" role="group" aria-label={title} ref={home} onKeyDown={rove}>
        {chosen.map((line) => row(line, 'Take off the list', () => remove(line.item.guid), true))}
        {chosen.length === 0 && <p class="vacant">Drag things here, or double-click them above.</p>}
      </div>
    </>
  );
}
