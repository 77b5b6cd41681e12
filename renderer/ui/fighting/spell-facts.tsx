// What there is to know about a spell.

import type { School, SpellInfo } from '../../../shared/assets/spells.ts';
import { ComponentIcon } from './spell-icon.tsx';
import { useSpellcraft } from './spellcraft.ts';

export const SCHOOL_NAMES: Readonly<Record<School, string>> = {
  creature: 'Creature',
  item: 'Item',
  life: 'Life',
  war: 'War',
  void: 'Void',
};

export const NUMERALS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII'];

const TARGETS = {
  self: 'on yourself',
  creature: 'on another',
  item: 'on an item',
  place: 'on a portal or lifestone',
  none: '',
} as const;

export function rankOf({ school, level }: SpellInfo): string {
  return [school && SCHOOL_NAMES[school], NUMERALS[level]].filter(Boolean).join(' ');
}

export function SpellFacts({ spell }: { spell: SpellInfo }) {
  const { components } = useSpellcraft();
  const { name, description, mana, durationS, target, formula, tapersVary, words } = spell;
  const lasts =
    durationS &&
    (durationS < 120 ? `${Math.round(durationS)} s` : `${Math.round(durationS / 60)} min`);
  const facts = [rankOf(spell), `${mana} mana`, lasts, TARGETS[target]].filter(Boolean);
  return (
    <div class="spell-facts">
      <strong>{name}</strong> {words && <q class="dim">{words}</q>}
      <p class="dim">{facts.join(' · ')}</p>
      <p>{description}</p>
      <ul aria-label="Formula">
        {formula.map((id, slot) => {
          const part = components.get(id);
          const varies = tapersVary && part?.kind === 'taper';
          return (
            part && (
              <li key={slot}>
                {!varies && <ComponentIcon component={part} />}
                {varies ? 'a taper' : part.name}
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
