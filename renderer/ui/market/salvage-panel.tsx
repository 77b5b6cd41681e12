import type { SalvageView } from '../../../shared/ipc/views/market.ts';
import { usePage } from '../kit/context.ts';
import { Panel } from '../kit/panel.tsx';
import { Picking, useListDrop } from './picking.tsx';

export function SalvagePanel({
  salvage: { toolName, listed, suitable },
}: {
  salvage: SalvageView;
}) {
  const { link } = usePage();
  return (
    <Panel
      id="salvage"
      title="Salvage"
      heading={toolName}
      home={{ x: 0.32, y: 0.25, width: 22, height: 23 }}
      least={{ width: 17, height: 17 }}
      ref={useListDrop('salvage')}
      onClose={() => link.send({ name: 'close-salvage' })}
    >
      <Picking
        list="salvage"
        title="To salvage"
        chosen={listed}
        others={suitable}
        noOthers="You carry nothing else that has a material and a workmanship."
        detail={({ workmanship }) => (
          <span class="figure dim">Workmanship {Number(workmanship.toFixed(2))}</span>
        )}
      />
      <div class="actions">
        <span class="grow dim">What you salvage is destroyed.</span>
        <button
          class="primary"
          disabled={listed.length === 0}
          onClick={() => link.send({ name: 'salvage-listed' })}
        >
          Salvage
        </button>
      </div>
    </Panel>
  );
}
