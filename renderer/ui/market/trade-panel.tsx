import { figure } from '../../../shared/figure.ts';
import type { TradeSide, TradeView } from '../../../shared/ipc/views/market.ts';
import { useItemDrop } from '../items/item-drop.ts';
import { ItemRow } from '../items/item-tile.tsx';
import { usePage } from '../kit/context.ts';
import { Panel } from '../kit/panel.tsx';
import { rove } from '../kit/rove.ts';

function Side({ title, side, vacant }: { title: string; side: TradeSide; vacant: string }) {
  const { link } = usePage();
  const { items, value, accepted } = side;
  return (
    <div class={accepted ? 'side accepted' : 'side'}>
      <h3 class="grow">{title}</h3>
      <div class="list tray" role="group" aria-label={title} onKeyDown={rove}>
        {items.map((item) => {
          const act = () => link.send({ name: 'examine', guid: item.guid });
          const menu = [{ label: 'Examine', action: 'examine', act } as const];
          return <ItemRow key={item.guid} {...{ item, menu }} cargo={null} onUse={act} />;
        })}
        {items.length === 0 && <p class="vacant">{vacant}</p>}
      </div>
      <div class="caption">
        <span class="grow figure dim">Value {figure(value)}</span>
        <span class={accepted ? 'better' : 'dim'} role="status">
          {accepted ? 'Accepted' : 'Deciding'}
        </span>
      </div>
    </div>
  );
}

export function TradePanel({
  trade: { partnerName, own, theirs, revision },
}: {
  trade: TradeView;
}) {
  const { link } = usePage();
  const selected = link.views.selection.value?.item;
  const canOffer =
    selected?.deeds.includes('give') && !own.items.some(({ guid }) => guid === selected.guid);
  const isBare = own.items.length + theirs.items.length === 0;
  const offer = (guid: number) => link.send({ name: 'offer', guid });
  return (
    <Panel
      id="trade"
      title="Trade"
      heading={`Trading with ${partnerName}`}
      home={{ x: 0.365, y: 0.2, width: 30, height: 18 }}
      least={{ width: 24, height: 13 }}
      ref={useItemDrop(offer)}
      onClose={() => link.send({ name: 'close-trade' })}
    >
      <div class="table">
        <Side title="You offer" side={own} vacant="Drag things here from your packs." />
        <Side title={`${partnerName} offers`} side={theirs} vacant="Nothing yet." />
      </div>
      <div class="actions">
        <button disabled={!canOffer} onClick={() => selected && offer(selected.guid)}>
          Offer selected
        </button>
        <button disabled={isBare} onClick={() => link.send({ name: 'reset-trade' })}>
          Clear all
        </button>
        <span class="grow" />
        <button
          class={own.accepted ? undefined : 'primary'}
          disabled={isBare}
          onClick={() =>
            link.send(own.accepted ? { name: 'decline-trade' } : { name: 'accept-trade', revision })
          }
        >
          {own.accepted ? 'Withdraw' : 'Accept'}
        </button>
      </div>
    </Panel>
  );
}
