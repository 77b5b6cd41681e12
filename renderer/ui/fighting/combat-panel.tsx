// The combat mode, and the bar that goes with it.

import { useComputed } from '@preact/signals';
import type { CombatMode } from '../../../shared/ipc/views/fighting.ts';
import { useAction, usePage } from '../kit/context.ts';
import { KeyHint } from '../kit/key-hint.tsx';
import { Panel } from '../kit/panel.tsx';
import { useTooltip } from '../kit/tooltip.ts';
import { PowerBar } from './power-bar.tsx';
import { SpellBar } from './spell-bar.tsx';

const SWORDS =
  'M4 4h3l11 11M4 4v3l11 11M13 20l7-7M17 17l3 3M20 4h-3l-4 4M20 4v3l-4 4M4 13l7 7M7 17l-3 3';

/** Each has a line drawing on a grid of 24. */
const MODES: Readonly<Record<CombatMode, readonly [name: string, drawing: string]>> = {
  peace: ['At peace', SWORDS],
  melee: ['Melee', SWORDS],
  missile: ['Missile', 'M5 4c9 0 15 6 15 15zM6 18L19 5M14 5h5v5M6 15v3h3'],
  magic: ['Magic', 'M4 20l10-10M17 3v3M21 7h-3M20 4l-1 1M13 4l1 2M20 11l-2-1M16 8h.01'],
};

function ModeButton({ mode }: { mode: CombatMode }) {
  const { link } = usePage();
  const [name, drawing] = MODES[mode];
  const tooltip = useTooltip(
    <>
      {name}. {mode === 'peace' ? 'Enter' : 'Leave'} combat mode <KeyHint action="combat-mode" />
    </>,
  );
  return (
    <button
      class="mode slot"
      aria-label="Combat mode"
      aria-pressed={mode !== 'peace'}
      onClick={() => link.send({ name: 'toggle-combat' })}
      {...tooltip}
    >
      <svg viewBox="0 0 24 24">
        <path d={drawing} />
      </svg>
    </button>
  );
}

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
  return (
    <Panel id="combat" title="Combat" home={{ x: 0.5, y: 0.85 }} clear={mode === 'peace'}>
      <ModeButton mode={mode} />
      {mode === 'magic' ? <SpellBar /> : mode !== 'peace' && <PowerBar mode={mode} />}
      {engaged && <EscapeCeases />}
    </Panel>
  );
}
