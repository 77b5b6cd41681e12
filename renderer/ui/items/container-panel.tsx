// The chest, corpse or pack on the ground that is open.

import { useSignal } from '@preact/signals';
import type { Packs } from '../../../shared/ipc/views/items.ts';
import { usePage } from '../kit/context.ts';
import { Panel } from '../kit/panel.tsx';
import { packIn, PackRow, PackSlots } from './packs.tsx';

function Contents({ packs }: { packs: Packs }) {
  const { link } = usePage();
  const chosen = useSignal<number | undefined>(undefined);
  const shown = packIn(packs, chosen.value);
  const { main, side } = packs;
  const count = main.items.length + side.length;
  return (
    <>
      <div class="packs">
        <div class="contents">
          <PackSlots key={shown.item.guid} pack={shown} label="Contents" />
        </div>
        {side.length > 0 && (
          <PackRow
            name={main.item.name}
            onShow={(guid) => (chosen.value = guid)}
            {...{ packs, shown }}
          />
        )}
      </div>
      <div class="actions">
        <span class="grow dim" role="status">
          {count === 0 ? 'It is empty.' : 'Double-click to take a thing.'}
        </span>
        <button
          class="primary"
          disabled={count === 0}
          onClick={() => link.send({ name: 'loot-all' })}
        >
          Take all
        </button>
      </div>
    </>
  );
}

export function ContainerPanel() {
  const { link } = usePage();
  const packs = link.views.container.value;
  if (!packs) return null;
  return (
    <Panel
      id="container"
      title="Container"
      heading={packs.main.item.name}
      home={{ x: 0.31, y: 0.52, width: 20.6, height: 13.4 }}
      least={{ width: 13, height: 8.4 }}
      onClose={() => link.send({ name: 'close-container' })}
    >
      <Contents key={packs.main.item.guid} packs={packs} />
    </Panel>
  );
}
