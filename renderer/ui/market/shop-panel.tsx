import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { figure } from '../../../shared/figure.ts';
import type { DealView, ShopView } from '../../../shared/ipc/views/market.ts';
import { usePage } from '../kit/context.ts';
import { Panel } from '../kit/panel.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { Buying } from './buying.tsx';
import { Picking, useListDrop } from './picking.tsx';

const TABS = ['Buy', 'Sell'] as const;

function Selling({ shop, deal }: { shop: ShopView; deal: DealView }) {
  const { link } = usePage();
  const { selling, sellable, proceeds, waiting } = deal;
  const buys = shop.buys.join(', ').toLowerCase();
  return (
    <>
      <Picking
        list="sell"
        title="To sell"
        chosen={selling}
        others={sellable}
        noOthers={buys ? `${shop.name} buys only ${buys}.` : `${shop.name} buys nothing.`}
        detail={({ price }) => <span class="figure price">{figure(price)}</span>}
      />
      <div class="actions">
        <button
          class="primary"
          disabled={selling.length === 0 || waiting}
          onClick={() => link.send({ name: 'sell-listed' })}
        >
          Sell{selling.length > 0 && ` for ${figure(proceeds)}`}
        </button>
      </div>
    </>
  );
}

function Counter({ shop, deal }: { shop: ShopView; deal: DealView }) {
  const tab = useSignal<(typeof TABS)[number]>('Buy');
  const listed = useRef(0);
  useLayoutEffect(() => {
    if (deal.selling.length > listed.current) tab.value = 'Sell';
    listed.current = deal.selling.length;
  }, [deal.selling.length]);
  // Both stay laid out, so that each list keeps its place.
  return (
    <>
      <div class="counter">
        <Tabs tabs={TABS} tab={tab.value} onChange={(chosen) => (tab.value = chosen)} />
        <span class="grow figure dim" role="status">
          <b class="price">{figure(deal.funds)}</b> {shop.currency}
        </span>
      </div>
      <div class="sides">
        <div role="tabpanel" aria-label="Buy" inert={tab.value !== 'Buy'}>
          <Buying {...{ shop, deal }} />
        </div>
        <div role="tabpanel" aria-label="Sell" inert={tab.value !== 'Sell'}>
          <Selling {...{ shop, deal }} />
        </div>
      </div>
    </>
  );
}

export function ShopPanel({ shop }: { shop: ShopView }) {
  const { link } = usePage();
  const deal = link.views.deal.value;
  return (
    <Panel
      id="shop"
      title="Shop"
      heading={shop.name}
      home={{ x: 0.315, y: 0.2, width: 21.5, height: 28 }}
      least={{ width: 19, height: 20 }}
      ref={useListDrop('sell')}
      onClose={() => link.send({ name: 'close-shop' })}
    >
      {deal && <Counter {...{ shop, deal }} />}
    </Panel>
  );
}
