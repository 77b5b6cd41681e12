import type { CombatMode } from '../../../shared/ipc/views/fighting.ts';
import { usePage } from '../kit/context.ts';
import { KeyHint } from '../kit/key-hint.tsx';
import { useTooltip } from '../kit/tooltip.ts';

const SWORDS =
  'M4 4h3l11 11M4 4v3l11 11M13 20l7-7M17 17l3 3M20 4h-3l-4 4M20 4v3l-4 4M4 13l7 7M7 17l-3 3';

/** Each has a line drawing on a grid of 24. */
const MODES: Readonly<Record<CombatMode, readonly [name: string, drawing: string]>> = {
  peace: ['At peace', SWORDS],
  melee: ['Melee', SWORDS],
  missile: ['Missile', 'M5 4c9 0 15 6 15 15zM6 18L19 5M14 5h5v5M6 15v3h3'],
  magic: ['Magic', 'M4 20l10-10M17 3v3M21 7h-3M20 4l-1 1M13 4l1 2M20 11l-2-1M16 8h.01'],
};

export function ModeButton() {
  const { link } = usePage();
  const mode = link.views.combatMode.value;
  const [name, drawing] = MODES[mode];
  const tooltip = useTooltip(
    <>
      {name}. {mode === 'peace' ? 'Enter' : 'Leave'} combat mode <KeyHint action="combat-mode" />
    </>,
  );
  return (
    <button
      class="mode"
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
