// What is worn and wielded, each in its place around the figure.

import { useComputed } from '@preact/signals';
import { PLACE_NAMES, PLACES, type Place } from '../../../shared/ipc/views/items.ts';
import type { MainLink } from '../../link/main-link.ts';
import { usePage } from '../kit/context.ts';
import { PortraitView } from '../kit/portrait-view.tsx';
import { rove } from '../kit/rove.ts';
import { useTooltip } from '../kit/tooltip.ts';
import { useItemDrop } from './item-drop.ts';
import { ItemTile } from './item-tile.tsx';
import './paper-doll.css';
import { PLACE_DRAWINGS } from './place-drawings.ts';

function placesFor({ views }: MainLink, guid: number): readonly Place[] {
  const packs = [views.packs.value, views.container.value].flatMap((each) =>
    each ? [each.main, ...each.side] : [],
  );
  const all = [
    ...packs.flatMap(({ items }) => items),
    ...Object.values(views.equipment.value),
    views.selection.value?.item,
  ];
  return all.find((item) => item?.guid === guid)?.fits ?? [];
}

function DollSlot({ place, suits }: { place: Place; suits: boolean }) {
  const { link } = usePage();
  const item = link.views.equipment.value[place];
  const name = PLACE_NAMES[place];
  const tooltip = useTooltip(name);
  const ref = useItemDrop(
    (guid) => link.send({ name: 'wield', guid, place }),
    (guid) => placesFor(link, guid).includes(place),
  );
  return (
    <div class={`place ${place}${suits ? ' suits' : ''}`} style={{ gridArea: place }} ref={ref}>
      {item ? (
        <ItemTile item={item} label={`${name}: ${item.label}`} note={name} />
      ) : (
        <div class="slot" role="img" aria-label={`${name}: nothing`} {...tooltip}>
          <svg viewBox="0 0 24 24">
            <path d={PLACE_DRAWINGS[place]} />
          </svg>
        </div>
      )}
    </div>
  );
}

/** A thing that is let go anywhere else on it finds its own place. */
export function PaperDoll() {
  const { link, page } = usePage();
  const likeness = link.views.likeness.value;
  const suited = useComputed(() => {
    const cargo = page.popups.drag.value?.cargo;
    return cargo?.kind === 'item' ? placesFor(link, cargo.guid) : undefined;
  }).value;
  const ref = useItemDrop((guid) => link.send({ name: 'wield', guid }));
  return (
    <div class="doll" role="group" aria-label="Equipment" ref={ref} onKeyDown={rove}>
      <div class="likeness">
        {likeness && <PortraitView label="Your figure" sitter={likeness} />}
      </div>
      {PLACES.map((place) => (
        <DollSlot key={place} place={place} suits={suited?.includes(place) ?? false} />
      ))}
    </div>
  );
}
