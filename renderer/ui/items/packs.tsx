// The slots of one pack, and the row of packs that chooses which is shown.

import type { ItemView, Packs, PackView } from '../../../shared/ipc/views/items.ts';
import { usePage } from '../kit/context.ts';
import { rove } from '../kit/rove.ts';
import { useTooltip } from '../kit/tooltip.ts';
import { usePackDrop } from './item-drop.ts';
import { ItemTile } from './item-tile.tsx';
import './packs.css';

const RUCKSACK = 'M5 9a3 3 0 0 1 3-3h8a3 3 0 0 1 3 3v11H5zM9 6V4h6v2M5 12h14M12 11v4';

export const fullness = ({ items, capacity }: PackView) => `${items.length} of ${capacity}`;

export function packIn({ main, side }: Packs, guid: number | undefined): PackView {
  return side.find(({ item }) => item.guid === guid) ?? main;
}

const emptySlots = (count: number) =>
  Array.from({ length: Math.max(0, count) }, (_, n) => <i key={n} class="slot empty" />);

function Slot({ item, container, slot }: { item: ItemView; container: number; slot: number }) {
  return <ItemTile item={item} dropRef={usePackDrop(container, slot)} />;
}

/** A pack has no gaps, so a thing that is let go past the last goes to the end. */
export function PackSlots({ pack, label }: { pack: PackView; label: string }) {
  const { item, items, capacity } = pack;
  const ref = usePackDrop(item.guid, items.length);
  return (
    <div class="slots pack-slots" role="group" aria-label={label} ref={ref} onKeyDown={rove}>
      {items.map((each, slot) => (
        <Slot key={each.guid} item={each} container={item.guid} slot={slot} />
      ))}
      {emptySlots(capacity - items.length)}
    </div>
  );
}

function Gauge({ pack: { items, capacity } }: { pack: PackView }) {
  const share = items.length / capacity;
  return <i class={share < 1 ? 'fill' : 'fill full'} style={{ '--share': Math.min(1, share) }} />;
}

interface TabProps {
  pack: PackView;
  onShow: (guid: number) => void;
}

function MainTab({ pack, onShow, name }: TabProps & { name: string }) {
  const { guid } = pack.item;
  return (
    <button
      class="slot"
      aria-label={name}
      ref={usePackDrop(guid)}
      onClick={() => onShow(guid)}
      {...useTooltip(`${name}: ${fullness(pack)}`)}
    >
      <svg viewBox="0 0 24 24">
        <path d={RUCKSACK} />
      </svg>
      <Gauge pack={pack} />
    </button>
  );
}

function SideTab({ pack, onShow }: TabProps) {
  const { link } = usePage();
  const { item, capacity } = pack;
  const dropRef = usePackDrop(item.guid);
  if (capacity === 0) return <ItemTile item={item} dropRef={dropRef} />;
  const onClick = () => {
    onShow(item.guid);
    link.send({ name: 'select', guid: item.guid });
  };
  return (
    <ItemTile note={`Holds ${fullness(pack)}`} {...{ item, dropRef, onClick }}>
      <Gauge pack={pack} />
    </ItemTile>
  );
}

interface RowProps extends Pick<TabProps, 'onShow'> {
  packs: Packs;
  shown: PackView;
  /** Of the first. */
  name: string;
}

export function PackRow({ packs: { main, side, sideCapacity }, shown, name, onShow }: RowProps) {
  const ref = usePackDrop(main.item.guid, side.length);
  return (
    <div class="pack-row" role="group" aria-label="Packs" ref={ref} onKeyDown={rove}>
      {[main, ...side].map((pack) => (
        <div key={pack.item.guid} aria-current={pack === shown}>
          {pack === main ? (
            <MainTab {...{ pack, onShow, name }} />
          ) : (
            <SideTab {...{ pack, onShow }} />
          )}
        </div>
      ))}
      {emptySlots(sideCapacity - side.length)}
    </div>
  );
}
