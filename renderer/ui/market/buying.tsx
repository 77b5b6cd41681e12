// A shop's shelves, the ware that is chosen, and the basket.

import { useComputed, useSignal } from '@preact/signals';
import { Fragment } from 'preact';
import { figure } from '../../../shared/figure.ts';
import { priceOfAmount } from '../../../shared/formulas/prices.ts';
import type { DealView, ShopView, Ware } from '../../../shared/ipc/views/market.ts';
import { AmountPicker } from '../items/amount-picker.tsx';
import { ItemRow } from '../items/item-tile.tsx';
import { usePage } from '../kit/context.ts';
import { useDropTarget } from '../kit/drag.ts';
import { rove } from '../kit/rove.ts';

interface Props {
  shop: ShopView;
  deal: DealView;
}

const EVERYTHING = 'Everything';

function WareRow({ ware: { item, price, stock }, funds }: { ware: Ware; funds: number }) {
  const { link } = usePage();
  const { guid } = item;
  const buy = () => link.send({ name: 'buy', guid, amount: 1 });
  return (
    <ItemRow
      item={item}
      cargo={{ kind: 'ware', guid }}
      onUse={buy}
      note="Double-click to buy. Right-click to examine."
      menu={[
        { label: 'Buy', act: buy },
        {
          label: 'Add to basket',
          act: () => link.send({ name: 'add-to-basket', guid, amount: 1 }),
        },
        { label: 'Examine', action: 'examine', act: () => link.send({ name: 'examine', guid }) },
      ]}
    >
      {stock !== null && <span class="dim">{figure(stock)} left</span>}
      <span class={`figure ${price > funds ? 'worse' : 'price'}`}>{figure(price)}</span>
    </ItemRow>
  );
}

function Shelves({ shop: { wares }, deal: { funds } }: Props) {
  const [category, search] = [useSignal(EVERYTHING), useSignal('')];
  const categories = [EVERYTHING, ...new Set(wares.map((ware) => ware.category))];
  const shelf = categories.includes(category.value) ? category.value : EVERYTHING;
  const wanted = search.value.trim().toLowerCase();
  const shown = wares.filter(
    (ware) =>
      [EVERYTHING, ware.category].includes(shelf) && ware.item.name.toLowerCase().includes(wanted),
  );
  return (
    <>
      <div class="filters">
        <select
          aria-label="Category"
          value={shelf}
          onChange={({ currentTarget }) => (category.value = currentTarget.value)}
        >
          {categories.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <input
          type="search"
          aria-label="Search the wares"
          placeholder="Search"
          onInput={({ currentTarget }) => (search.value = currentTarget.value)}
        />
      </div>
      <div class="list wares" role="group" aria-label="Wares" onKeyDown={rove}>
        {shown.map((ware, index) => (
          <Fragment key={ware.item.guid}>
            {ware.category !== shown[index - 1]?.category && <h3>{ware.category}</h3>}
            <WareRow {...{ ware, funds }} />
          </Fragment>
        ))}
        {shown.length === 0 && <p class="vacant">Nothing like that is for sale.</p>}
      </div>
    </>
  );
}

function Order({ ware, shop, deal }: Props & { ware: Ware }) {
  const { link } = usePage();
  const wanted = useSignal(1);
  const { guid } = ware.item;
  const amount = Math.min(wanted.value, ware.most);
  const price = priceOfAmount(ware.pricing, amount, shop.sellRate);
  const stack = ware.pricing.maxStackSize ?? 1;
  return (
    <>
      {stack > 1 && ware.most > 1 && (
        <AmountPicker
          value={amount}
          most={Math.min(stack, ware.most)}
          onChange={(chosen) => (wanted.value = chosen)}
        />
      )}
      <div class="actions">
        <span class="grow">{ware.item.name}</span>
        <button onClick={() => link.send({ name: 'add-to-basket', guid, amount })}>
          Add to basket
        </button>
        <button
          class="primary"
          disabled={price > deal.funds || deal.waiting}
          onClick={() => link.send({ name: 'buy', guid, amount })}
        >
          Buy for {figure(price)}
        </button>
      </div>
    </>
  );
}

function Basket({ deal: { basket, cost, funds, waiting } }: Pick<Props, 'deal'>) {
  const { link } = usePage();
  const home = useDropTarget({
    accepts: (cargo) => cargo.kind === 'ware' || (cargo.kind === 'listed' && cargo.list === 'buy'),
    drop(cargo) {
      if (cargo.kind === 'ware') link.send({ name: 'add-to-basket', guid: cargo.guid, amount: 1 });
    },
  });
  if (basket.length === 0) return null;
  return (
    <>
      <div class="list tray basket" role="group" aria-label="Basket" ref={home} onKeyDown={rove}>
        {basket.map(({ item, price }) => {
          const { guid } = item;
          const act = () => link.send({ name: 'take-from-basket', guid });
          return (
            <ItemRow
              key={guid}
              {...{ item, onMiss: act, onUse: act, menu: [{ label: 'Put back', act }] }}
              cargo={{ kind: 'listed', list: 'buy', guid }}
              note="Double-click to put it back"
            >
              <span class="figure price">{figure(price)}</span>
            </ItemRow>
          );
        })}
      </div>
      <div class="actions">
        <span class="grow worse">{cost > funds && `${figure(cost - funds)} short`}</span>
        <button onClick={() => link.send({ name: 'empty-basket' })}>Empty</button>
        <button
          class="primary"
          disabled={cost > funds || waiting}
          onClick={() => link.send({ name: 'buy-basket' })}
        >
          Buy all for {figure(cost)}
        </button>
      </div>
    </>
  );
}

export function Buying({ shop, deal }: Props) {
  const { selection } = usePage().link.views;
  const selected = useComputed(() => selection.value?.guid).value;
  const ware = shop.wares.find(({ item }) => item.guid === selected);
  return (
    <>
      <Shelves {...{ shop, deal }} />
      {ware ? (
        <Order key={selected} {...{ ware, shop, deal }} />
      ) : (
        <p class="actions prompt dim">Choose a ware to buy it.</p>
      )}
      <Basket deal={deal} />
    </>
  );
}
