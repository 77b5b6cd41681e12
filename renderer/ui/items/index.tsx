import { AimPanel } from './aim-panel.tsx';
import { AppraisalPanel } from './appraisal-panel.tsx';
import { BookPanel } from './book-panel.tsx';
import { ContainerPanel } from './container-panel.tsx';
import { InventoryPanel } from './inventory-panel.tsx';
import { SelectionPanel } from './selection-panel.tsx';
import { ShortcutBars } from './shortcut-bars.tsx';
import { SplitDialog } from './split-dialog.tsx';

export function ItemPanels() {
  return (
    <>
      <SelectionPanel />
      <AimPanel />
      <ShortcutBars />
      <InventoryPanel />
      <ContainerPanel />
      <AppraisalPanel />
      <BookPanel />
      <SplitDialog />
    </>
  );
}
