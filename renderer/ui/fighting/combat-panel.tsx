// The bar that goes with the combat mode.

import { useComputed } from '@preact/signals';
import { useAction, usePage } from '../kit/context.ts';
import { Panel } from '../kit/panel.tsx';
import { PowerBar } from './power-bar.tsx';
import { SpellBar } from './spell-bar.tsx';

/** While it is mounted, Escape does nothing else. */
function EscapeCeases() {
  const { link } = usePage();
  useAction('escape', () => link.send({ name: 'cease' }));
  return null;
}

export function CombatPanel() {
  const { link } = usePage();
  const { combatMode, attack } = link.views;
  const mode = combatMode.value;
  const engaged = useComputed(() => attack.value.engaged && !link.replaying.value).value;
  useAction('combat-mode', () => link.send({ name: 'toggle-combat' }));
  useAction('last-attacker', () => link.send({ name: 'select-attacker' }));
  if (mode === 'peace') return null;
  return (
    <Panel id="combat" title="Combat" home={{ x: 0.5, y: 0.85 }}>
      {mode === 'magic' ? <SpellBar /> : <PowerBar mode={mode} />}
      {engaged && <EscapeCeases />}
    </Panel>
  );
}
