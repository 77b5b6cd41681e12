// What is always in sight: the three bars, the way to the next level, and what ails or helps you.

import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { figure } from '../../../shared/figure.ts';
import { capitalised, VITAL_NAMES } from '../../../shared/formulas/stats.ts';
import type { EnchantmentView, SheetView } from '../../../shared/ipc/views/character.ts';
import { useSpells } from '../fighting/spellcraft.ts';
import { SpellIcon } from '../fighting/spell-icon.tsx';
import { usePage } from '../kit/context.ts';
import { Meter } from '../kit/meter.tsx';
import { Panel } from '../kit/panel.tsx';
import { rove } from '../kit/rove.ts';
import { useTooltip } from '../kit/tooltip.ts';
import { TimeLeft } from './effects-panel.tsx';
import { burdenPercent, burdenWords, levelWords, vitaeWords } from './words.ts';

const MOST_ICONS = 7;
const ENDING_S = 30;

interface SignProps {
  opens: 'attributes' | 'effects';
  label: string;
  tip: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A reading that opens the panel where there is more about it. */
function Sign({ opens, label, tip, children, ...rest }: SignProps) {
  const { layout } = usePage().page;
  return (
    <button aria-label={label} onClick={() => layout.toggle(opens)} {...rest} {...useTooltip(tip)}>
      {children}
    </button>
  );
}

function Bars() {
  const { vitals, options } = usePage().link.views;
  const { sideBySideVitals } = options.value;
  return (
    <div class={sideBySideVitals ? 'bars abreast' : 'bars'}>
      {VITAL_NAMES.map((name) => {
        const { current, most } = vitals.value?.[name] ?? { current: 0, most: 0 };
        return (
          <Meter key={name} label={capitalised(name)} tone={name} value={current} most={most}>
            {!sideBySideVitals && <span>{capitalised(name)}</span>}
            <span>{`${current} / ${most}`}</span>
          </Meter>
        );
      })}
    </div>
  );
}

function SpellSign({ effect }: { effect: EnchantmentView }) {
  const { enchantmentClockS } = usePage().link.views;
  const spell = useSpells()(effect.spell);
  const ending = (effect.endsAtS ?? Infinity) - enchantmentClockS.value <= ENDING_S;
  const tip = (
    <>
      {effect.name} <TimeLeft effect={effect} />
    </>
  );
  const marks = `spell${effect.beneficial ? '' : ' harmful'}${ending ? ' ending' : ''}`;
  return (
    <Sign opens="effects" label={effect.name} tip={tip} class={marks}>
      <SpellIcon spell={spell} />
    </Sign>
  );
}

function Spells() {
  const counting = usePage().link.views.enchantments.value.filter(({ surpassed }) => !surpassed);
  const shown = counting.length > MOST_ICONS ? counting.slice(0, MOST_ICONS - 1) : counting;
  const others = counting.length - shown.length;
  return counting.length === 0 ? null : (
    <div class="signs" role="group" aria-label="Spells on you" onKeyDown={rove}>
      {shown.map((effect) => (
        <SpellSign key={`${effect.spell} ${effect.layer}`} effect={effect} />
      ))}
      {others > 0 && (
        <Sign opens="effects" label={`${others} more spells`} tip="Every spell on you">
          +{others}
        </Sign>
      )}
    </div>
  );
}

function Standing({ sheet }: { sheet: SheetView }) {
  const { level, nextLevel, unspentExperience, burden, vitae } = sheet;
  const progress = `${levelWords(sheet)} You have ${figure(unspentExperience)} to spend.`;
  const load = `Burden ${burdenPercent(burden)}%`;
  return (
    <div class="signs" onKeyDown={rove}>
      <Sign opens="attributes" label={`Level ${level}`} tip={progress} class="level">
        Level {level}
        <Meter label="Experience" value={Math.floor((nextLevel?.fraction ?? 1) * 100)} most={100} />
      </Sign>
      {vitae && (
        <Sign opens="effects" label="Vitae penalty" tip={vitaeWords(vitae)} class="worse">
          Vitae {vitae.penaltyPercent}%
        </Sign>
      )}
      <Sign
        opens="attributes"
        label={load}
        tip={burdenWords(burden)}
        class={burden.share > 1 ? 'worse' : 'dim'}
      >
        {load}
      </Sign>
    </div>
  );
}

export function VitalsPanel() {
  const { views } = usePage().link;
  const sheet = views.sheet.value;
  const abreast = useComputed(() => views.options.value.sideBySideVitals).value;
  return (
    sheet && (
      <Panel id="vitals" title="Vitals" home={{ x: 0, y: 0, width: abreast ? 21 : 16.5 }}>
        <Bars />
        <Standing sheet={sheet} />
        <Spells />
      </Panel>
    )
  );
}
