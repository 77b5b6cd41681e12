import { usePage } from '../kit/context.ts';
import { SelectionPanel } from './selection-panel.tsx';

export function ItemPanels() {
  return <SelectionPanel link={usePage().link} />;
}
