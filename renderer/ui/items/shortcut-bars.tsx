// Two bars of nine. The upper shows only while it has something, or while something is dragged.

import { useComputed } from '@preact/signals';
import { SHORTCUT_ACTIONS, type Action } from '../../input/actions.ts';
import { usePage } from '../kit/context.ts';
import { useDropTarget } from '../kit/drag.ts';
import { KeyHint } from '../kit/key-hint.tsx';
import { Panel } from '../kit/panel.tsx';
import type { Cargo } from '../kit/popups.ts';
import { rove } from '../kit/rove.ts';
import { useTooltip } from '../kit/tooltip.ts';
import { entriesFor } from './deeds.ts';
import { ItemTile } from './item-tile.tsx';
import './shortcuts.css';

const PER_BAR = SHORTCUT_ACTIONS.length / 2;

const suits = (cargo: Cargo | undefined) => cargo?.kind === 'item' || cargo?.kind === 'shortcut';

function Shortcut({ slot, action }: { slot: number; action: Action }) {
  const props = usePage();
  const { link } = props;
  const shortcuts = link.views.shortcuts.value;
  const item = shortcuts[slot];
  const name = `Shortcut ${slot + 1}`;
  const moveTo = (to: number, guid: number | undefined) => {
    if (guid !== undefined) link.send({ name: 'set-shortcut', guid, slot: to });
  };
  const ref = useDropTarget({
    accepts: suits,
    drop(cargo) {
      if (cargo.kind === 'item') moveTo(slot, cargo.guid);
      else if (cargo.kind === 'shortcut') moveTo(slot, shortcuts[cargo.slot]?.guid);
    },
  });
  const tooltip = useTooltip(
    <>
      Drag a thing here, or select it and press <KeyHint action="make-shortcut" spoken />
    </>,
  );
  if (!item) {
    return (
      <div class="slot" role="img" aria-label={`${name}: nothing`} ref={ref} {...tooltip}>
        <KeyHint action={action} />
      </div>
    );
  }
  const remove = () => link.send({ name: 'remove-shortcut', slot });
  const step = (label: string, to: number) =>
    to in SHORTCUT_ACTIONS ? [{ label, act: () => moveTo(to, item.guid) }] : [];
  const menu = [
    ...entriesFor(props, item).filter((entry) => entry.action !== 'make-shortcut'),
    ...[...step('Move left', slot - 1), ...step('Move right', slot + 1)],
    { label: 'Take off the bar', act: remove },
  ];
  return (
    <ItemTile
      label={`${name}: ${item.label}`}
      cargo={{ kind: 'shortcut', slot }}
      dropRef={ref}
      onMiss={remove}
      onClick={() => link.send({ name: 'use-shortcut', slot })}
      {...{ item, menu }}
    >
      <KeyHint action={action} />
    </ItemTile>
  );
}

export function ShortcutBars() {
  const { link, page } = usePage();
  const both = useComputed(
    () =>
      suits(page.popups.drag.value?.cargo) ||
      link.views.shortcuts.value.slice(PER_BAR).some(Boolean),
  ).value;
  return (
    <Panel id="shortcuts" title="Shortcuts" home={{ x: 0.52, y: 1 }}>
      <div class="bars" onKeyDown={rove}>
        {SHORTCUT_ACTIONS.slice(0, both ? undefined : PER_BAR).map((action, slot) => (
          <Shortcut key={slot} slot={slot} action={action} />
        ))}
      </div>
    </Panel>
  );
}
