import { usePage } from '../kit/context.ts';
import './market.css';
import { QuestionPanel } from './question-panel.tsx';

export function MarketPanels() {
  const question = usePage().link.views.question.value;
  return question && <QuestionPanel question={question} />;
}
