// Asks what a thing is to be used on, or given to.

import type { Aim } from '../../../shared/ipc/views/items.ts';
import { useAction, usePage } from '../kit/context.ts';
import { Dialog } from '../kit/dialog.tsx';
import { KeyHint } from '../kit/key-hint.tsx';
import { Panel } from '../kit/panel.tsx';
import { ItemIcon } from './item-tile.tsx';
import './selection.css';

function Aiming({ purpose, item, suitsSelf, victim }: Aim) {
  const { link } = usePage();
  const cancel = () => link.send({ name: 'select', guid: null });
  useAction('escape', cancel);
  if (victim !== null) {
    return (
      <Dialog title={`Destroy the ${victim}?`} onClose={cancel}>
        <p>The {item.name} takes its mana, and it is gone for good.</p>
        <div class="actions">
          <button onClick={cancel}>Keep it</button>
          <button class="primary" onClick={() => link.send({ name: 'confirm-aim' })}>
            Destroy it
          </button>
        </div>
      </Dialog>
    );
  }
  return (
    <Panel id="aim" title="Choose a target" home={{ x: 0.5, y: 0.11 }}>
      <ItemIcon item={item} />
      <span role="status">
        {purpose === 'use' ? `Use the ${item.name} on what?` : `Give the ${item.label} to whom?`}
      </span>
      {suitsSelf && (
        <button onClick={() => link.send({ name: 'use', guid: item.guid })}>Myself</button>
      )}
      <button onClick={cancel}>
        Cancel <KeyHint action="escape" />
      </button>
    </Panel>
  );
}

export function AimPanel() {
  const { aim } = usePage().link.views;
  return aim.value && <Aiming {...aim.value} />;
}
