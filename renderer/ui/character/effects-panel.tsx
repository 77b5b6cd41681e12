// Vitae, and every spell that is on the character.

import { useComputed } from '@preact/signals';
import type { EnchantmentView } from '../../../shared/ipc/views/character.ts';
import { timeLeft } from '../../../shared/time-left.ts';
import { SpellIcon } from '../fighting/spell-icon.tsx';
import { useSpells } from '../fighting/spellcraft.ts';
import { usePage } from '../kit/context.ts';
import { TogglePanel } from '../kit/panel.tsx';
import { rove } from '../kit/rove.ts';
import { useTooltip } from '../kit/tooltip.ts';
import { vitaeWords } from './words.ts';

export function TimeLeft({ effect: { endsAtS } }: { effect: EnchantmentView }) {
  const { enchantmentClockS, options } = usePage().link.views;
  if (endsAtS === null) return <span class="dim">Item</span>;
  if (!options.value.spellDurations) return null;
  return <span class="dim figure">{timeLeft(endsAtS - enchantmentClockS.value)}</span>;
}

function EffectRow({ effect }: { effect: EnchantmentView }) {
  const spell = useSpells()(effect.spell);
  const tooltip = useTooltip(
    <>
      <strong>{effect.name}</strong>
      <p>{spell.description}</p>
      {effect.surpassed && <p class="dim">A stronger spell counts in its place.</p>}
    </>,
  );
  return (
    <button class={effect.surpassed ? 'entry surpassed' : 'entry'} {...tooltip}>
      <SpellIcon spell={spell} />
      <span class="grow">{effect.name}</span>
      <TimeLeft effect={effect} />
    </button>
  );
}

function Effects() {
  const { views } = usePage().link;
  const effects = views.enchantments.value;
  const vitae = useComputed(() => views.sheet.value?.vitae).value;
  if (!vitae && effects.length === 0) return <p class="vacant">No spell is on you.</p>;
  return (
    <div class="list" onKeyDown={rove}>
      {vitae && (
        <section aria-label="Vitae">
          <h3>Vitae</h3>
          <p class="worse">{vitaeWords(vitae)}</p>
        </section>
      )}
      {(['Harmful', 'Helpful'] as const).map((kind) => {
        const those = effects.filter(({ beneficial }) => beneficial === (kind === 'Helpful'));
        return (
          those.length > 0 && (
            <section key={kind} aria-label={kind}>
              <h3>{kind}</h3>
              {those.map((effect) => (
                <EffectRow key={`${effect.spell} ${effect.layer}`} effect={effect} />
              ))}
            </section>
          )
        );
      })}
    </div>
  );
}

export function EffectsPanel() {
  return (
    <TogglePanel
      id="effects"
      title="Effects"
      home={{ x: 0.33, y: 0.12, width: 18, height: 22 }}
      least={{ width: 13, height: 8 }}
    >
      <Effects />
    </TogglePanel>
  );
}
