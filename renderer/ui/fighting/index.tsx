import { CombatPanel } from './combat-panel.tsx';
import { ComponentsPanel } from './components-panel.tsx';
import './fighting.css';
import { SpellbookPanel } from './spellbook-panel.tsx';

export function FightingPanels() {
  return (
    <>
      <CombatPanel />
      <SpellbookPanel />
      <ComponentsPanel />
    </>
  );
}
