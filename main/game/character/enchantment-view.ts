import { spellOf, type Spellcraft } from '../../../shared/assets/spells.ts';
import { inEffect, isCooldown, isMarked, isVitae } from '../../../shared/formulas/enchantments.ts';
import type { EnchantmentView } from '../../../shared/ipc/views/character.ts';
import type { Timed } from './enchantments.ts';

/** Harmful spells come first, and then those that end soonest. */
export function enchantmentViews(active: readonly Timed[], craft: Spellcraft): EnchantmentView[] {
  const spells = active.filter((spell) => !isVitae(spell) && !isCooldown(spell));
  const counting = new Set(inEffect(spells));
  const end = ({ endsAtS }: EnchantmentView) => endsAtS ?? Number.MAX_VALUE;
  return spells
    .map((each) => ({
      spell: each.spell,
      layer: each.layer,
      name: spellOf(craft, each.spell).name,
      beneficial: isMarked(each, 'beneficial'),
      surpassed: !counting.has(each),
      durationS: each.durationS,
      endsAtS: each.endsAtS === undefined ? null : Math.floor(each.endsAtS),
    }))
    .sort((a, b) => Number(a.beneficial) - Number(b.beneficial) || end(a) - end(b));
}
