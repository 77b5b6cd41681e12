// What is selected, and what can be done with it.

import type { Selection } from '../../../shared/ipc/views/items.ts';
import { cssColour } from '../blip-colours.ts';
import { TargetHealth } from '../fighting/target-health.tsx';
import { usePage } from '../kit/context.ts';
import { KeyHint } from '../kit/key-hint.tsx';
import { Meter } from '../kit/meter.tsx';
import { Panel } from '../kit/panel.tsx';
import { useSelectedPlayerEntries } from '../social/player-entries.ts';
import { AmountPicker } from './amount-picker.tsx';
import { entriesFor, isMovable } from './deeds.ts';
import { ItemTile } from './item-tile.tsx';
import './selection.css';

/** More than this go in a menu. */
const MOST_BUTTONS = 2;

function Deeds({ item }: Pick<Selection, 'item'>) {
  const props = usePage();
  const entries = [...entriesFor(props, item), ...useSelectedPlayerEntries()];
  const buttons = entries.filter(({ action }, n) => n === 0 || action === 'examine');
  const openMenu = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    props.page.popups.menu.value = { anchor: currentTarget, entries };
  };
  return (
    <>
      {buttons.map(({ label, action, act }) => (
        <button key={label} onClick={act}>
          {label} {action && <KeyHint action={action} />}
        </button>
      ))}
      {entries.length > MOST_BUTTONS && (
        <button aria-label="More" aria-haspopup="menu" onClick={openMenu}>
          ⋯
        </button>
      )}
      <button
        class="close"
        aria-label="Clear the selection"
        onClick={() => props.link.send({ name: 'select', guid: null })}
      >
        &times;
      </button>
    </>
  );
}

export function SelectionPanel() {
  const { link } = usePage();
  const selection = link.views.selection.value;
  if (!selection) return null;
  const { guid, name, colour, distanceM, item, amount, mana } = selection;
  const [movable, playing] = [isMovable(item), !link.replaying.value];
  return (
    <Panel id="selection" title="Selection" home={{ x: 0.5, y: 0 }}>
      {movable ? <ItemTile item={item} /> : <i style={{ background: cssColour(colour) }} />}
      <div class="subject">
        <div class="row">
          <strong role="status">{name}</strong>
          {distanceM !== null && <span class="distance dim figure">{distanceM} m</span>}
        </div>
        <TargetHealth />
        {mana !== null && (
          <Meter label="Its mana" value={Math.round(mana * 100)} most={100} tone="mana" />
        )}
        {playing && movable && item.count > 1 && (
          <AmountPicker
            key={guid}
            label="Amount to move"
            value={amount}
            most={item.count}
            onChange={(chosen) => link.send({ name: 'choose-amount', amount: chosen })}
          />
        )}
      </div>
      {playing && <Deeds item={item} />}
    </Panel>
  );
}
