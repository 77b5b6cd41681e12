// What there is to know about a spell.

import type { School, SpellInfo } from '../../../shared/assets/spells.ts';
import { focusFormulaOf } from '../../../shared/spell-formula.ts';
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

/** It is left out where the DATs lack its parts. */
function FocusFormula({ formula }: { formula: readonly number[] }) {
  const { components } = useSpellcraft();
  const ids = focusFormulaOf(formula);
  if (ids.length === 0 || !ids.every((id) => components.has(id))) return null;
  return (
    <ul aria-label="Formula with a focus">
      <li>With a focus:</li>
      {[...Map.groupBy(ids, (id) => components.get(id))].map(
        ([part, { length }]) =>
          part && (
            <li key={part.id}>
              <ComponentIcon component={part} />
              {length > 1 ? `${part.name} ×${length}` : part.name}
            </li>
          ),
      )}
    </ul>
  );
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
      <FocusFormula formula={formula} />
    </div>
  );
}
