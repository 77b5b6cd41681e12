import { usePage } from '../kit/context.ts';
import './market.css';
import { QuestionPanel } from './question-panel.tsx';
import { SalvagePanel } from './salvage-panel.tsx';
import { ShopPanel } from './shop-panel.tsx';
import { TradePanel } from './trade-panel.tsx';

export function MarketPanels() {
  const { question, shop, trade, salvage } = usePage().link.views;
  return (
    <>
      {shop.value && <ShopPanel key={shop.value.vendor} shop={shop.value} />}
      {trade.value && <TradePanel trade={trade.value} />}
      {salvage.value && <SalvagePanel salvage={salvage.value} />}
      {question.value && <QuestionPanel question={question.value} />}
    </>
  );
}
