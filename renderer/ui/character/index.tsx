import { AttributesPanel } from './attributes-panel.tsx';
import './character.css';
import { EffectsPanel } from './effects-panel.tsx';
import { SkillsPanel } from './skills-panel.tsx';
import { VitalsPanel } from './vitals-panel.tsx';

export function CharacterPanels() {
  return (
    <>
      <VitalsPanel />
      <AttributesPanel />
      <SkillsPanel />
      <EffectsPanel />
    </>
  );
}
