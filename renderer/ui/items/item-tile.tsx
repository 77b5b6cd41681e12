// A thing as a square or as a row. Both select, use, examine, drag and offer a menu alike.

import { computed } from '@preact/signals';
import type { ComponentChildren, Ref } from 'preact';
import { useMemo } from 'preact/hooks';
import { glowOf } from '../../../shared/assets/icon.ts';
import { figure } from '../../../shared/figure.ts';
import type { ItemView } from '../../../shared/ipc/views/items.ts';
import { usePage } from '../kit/context.ts';
import { useDraggable } from '../kit/drag.ts';
import { Icon } from '../kit/icon.tsx';
import type { Cargo, MenuEntry } from '../kit/popups.ts';
import { useTooltip } from '../kit/tooltip.ts';
import { entriesFor, isMovable, perform } from './deeds.ts';
import './item-tile.css';

export interface ItemProps {
  item: ItemView;
  /** Unless given, it is the thing itself, if that can be moved. With null it can't be dragged. */
  cargo?: Cargo | null;
  /** For a drop where nothing takes it. */
  onMiss?: () => void;
  /** In place of selecting it. */
  onClick?: () => void;
  /** In place of using it, on a double click or on Enter once it is selected. */
  onUse?: () => void;
  /** In place of what can be done with the thing. */
  menu?: readonly MenuEntry[];
  /** Another line for its tooltip. */
  note?: string;
  /** Its accessible name, if not its label. */
  label?: string;
  /** Such as one from `useDropTarget`. */
  dropRef?: Ref<HTMLButtonElement>;
  /** In a tile's corner, or at the end of a row. */
  children?: ComponentChildren;
}

const RIGHT_BUTTON = 2;

function brief(count: number): string {
  return count < 10_000 ? String(count) : `${Math.floor(count / 1000)}k`;
}

export function ItemIcon({ item }: { item: ItemView }) {
  const { frame } = item.icon;
  const glow = frame?.kind === 'item' ? glowOf(frame.effects) : undefined;
  const style = glow === undefined ? {} : { '--glow': `#${glow.toString(16).padStart(6, '0')}` };
  return (
    <span class="item-icon" style={style}>
      <Icon {...item.icon} name={item.name} />
    </span>
  );
}

function Summary({ item, note }: { item: ItemView; note: string | undefined }) {
  const { label, value, burden, uses } = item;
  const figures = [
    value > 0 && `Value ${figure(value)}`,
    burden > 0 && `Burden ${figure(burden)}`,
    uses && `${uses.left} of ${uses.most}`,
  ].filter(Boolean);
  return (
    <>
      <div>{label}</div>
      <div class="dim">{figures.join(' · ')}</div>
      <div class="dim">{note}</div>
    </>
  );
}

function useItem({ item, cargo, onMiss, onClick, onUse, menu, note, label, dropRef }: ItemProps) {
  const props = usePage();
  const { link, page } = props;
  const { guid } = item;
  const { selection, underWay } = link.views;
  const [selected, moving] = useMemo(
    () => [
      computed(() => selection.value?.guid === guid),
      computed(() => underWay.value.includes(guid)),
    ],
    [guid],
  );
  const own = isMovable(item) ? ({ kind: 'item', guid } as const) : undefined;
  const carried = cargo === undefined ? own : (cargo ?? undefined);
  const summary = useMemo(() => <Summary item={item} note={note} />, [item, note]);
  const use = onUse ?? (() => perform(props, item, item.deeds[0] ?? 'examine'));
  return {
    ref: dropRef ?? null,
    type: 'button' as const,
    'aria-label': label ?? item.label,
    'aria-pressed': selected.value,
    'aria-busy': moving.value,
    ...useTooltip(summary),
    onPointerDown: useDraggable(carried, <ItemIcon item={item} />, onMiss),
    onClick({ detail }: MouseEvent) {
      if (onClick) onClick();
      else if (detail === 2 || (detail === 0 && selected.value && !link.views.aim.value)) use();
      else link.send({ name: 'select', guid });
    },
    /** The right button examines, as in retail. With Shift, or by the menu key, it is the menu. */
    onContextMenu(event: MouseEvent & { currentTarget: HTMLElement }) {
      event.preventDefault();
      if (event.button === RIGHT_BUTTON && !event.shiftKey) link.send({ name: 'examine', guid });
      else
        page.popups.menu.value = {
          anchor: event.currentTarget,
          entries: menu ?? entriesFor(props, item),
        };
    },
  };
}

function Cooldown({ id, durationS }: NonNullable<ItemView['cooldown']>) {
  const { cooldowns } = usePage().link.views;
  const leftS = useMemo(() => computed(() => cooldowns.value[id]), [id]).value;
  if (!leftS) return null;
  return (
    <span class="cooldown" style={{ '--share': Math.min(1, leftS / durationS) }}>
      {leftS < 100 ? leftS : `${Math.ceil(leftS / 60)}m`}
    </span>
  );
}

export function ItemTile(props: ItemProps) {
  const { item, children } = props;
  const { count, uses, cooldown } = item;
  return (
    <button class="slot item" {...useItem(props)}>
      <ItemIcon item={item} />
      {count > 1 && <span class="count">{brief(count)}</span>}
      {uses && <i class="uses" style={{ '--share': Math.min(1, uses.left / uses.most) }} />}
      {cooldown && <Cooldown {...cooldown} />}
      {children}
    </button>
  );
}

export function ItemRow(props: ItemProps) {
  const { item, children } = props;
  return (
    <button class="entry item" {...useItem(props)}>
      <ItemIcon item={item} />
      <span class="grow">{item.label}</span>
      {children}
    </button>
  );
}
