// The spells that a player knows, and the bars, filters and wanted components that we keep for them.

import { TRAINING } from '../../../../shared/formulas/stats.ts';
import {
  EMPTY_BARS,
  EVERY_FILTER,
  MAX_WANTED,
  withoutSpell,
  withSpell,
} from '../../../../shared/spellbook.ts';
import { COMPONENTS, GRIMOIRE, SPELL, STARTER_SPELLS } from '../../tables/magic.ts';
import type { Player } from '../player.ts';
import type { Service } from '../service.ts';
import type { SavedSpellbook } from './saved.ts';

/** What ACE gives as a known spell's chance of being cast. */
const KNOWN = 2;

/** A newcomer has their spells on the first bar already, with the bolts first. */
function spellbookOf({ character, sheet }: Player): SavedSpellbook {
  if (character.spellbook) return character.spellbook;
  const known = [...STARTER_SPELLS].flatMap(([skill, spells]) =>
    sheet.training(skill) >= TRAINING.trained ? spells : [],
  );
  const isBolt = (spell: number) => Number(GRIMOIRE.get(spell)?.effect.kind === 'bolt');
  const bars = EMPTY_BARS.with(
    0,
    known.toSorted((a, b) => isBolt(b) - isBolt(a)),
  );
  return (character.spellbook = { known, bars, filters: EVERY_FILTER, wanted: {} });
}

function amend(player: Player, change: (book: SavedSpellbook) => Partial<SavedSpellbook>): void {
  const book = spellbookOf(player);
  player.character.spellbook = { ...book, ...change(book) };
}

export function knowsSpell(player: Player, spell: number): boolean {
  return spellbookOf(player).known.includes(spell);
}

/** Says whether they learnt it. If not, they are told why. */
export function learnSpell(player: Player, spell: number): boolean {
  const name = spell === SPELL.vitae ? undefined : GRIMOIRE.get(spell)?.record.name;
  if (!name || knowsSpell(player, spell)) {
    player.inform(name ? `You know ${name} already.` : 'This world has no such spell.');
    return false;
  }
  amend(player, ({ known }) => ({ known: [...known, spell] }));
  player.reply({ name: 'MagicUpdateSpell', fields: { spell, layer: 0 } });
  player.inform(`You learn the ${name} spell.`);
  return true;
}

export function spellbookService(player: Player): Service {
  return {
    describe(description) {
      const { known, bars, filters, wanted } = spellbookOf(player);
      return {
        ...description,
        spells: Object.fromEntries(known.map((spell) => [spell, KNOWN])),
        options: {
          ...description.options,
          ...{ spellBars: bars, spellbookFilters: filters, desiredComponents: wanted },
        },
      };
    },
    handlers: {
      AddSpellFavorite({ spell, slot, bar }) {
        if (!knowsSpell(player, spell)) return;
        amend(player, ({ bars }) => ({ bars: withSpell(bars, bar, slot, spell) }));
      },
      RemoveSpellFavorite: ({ spell, bar }) =>
        amend(player, ({ bars }) => ({ bars: withoutSpell(bars, bar, spell) })),
      SpellbookFilter: ({ filters }) => amend(player, () => ({ filters })),
      SetDesiredComponentLevel({ wcid, amount }) {
        if (!COMPONENTS.some(({ weenie }) => weenie === wcid)) return;
        amend(player, ({ wanted }) => ({
          wanted: { ...wanted, [wcid]: Math.min(amount, MAX_WANTED) },
        }));
      },
      RemoveSpellC2S({ spell }) {
        if (!knowsSpell(player, spell)) return;
        amend(player, ({ known }) => ({ known: known.filter((each) => each !== spell) }));
        player.reply({ name: 'MagicRemoveSpell', fields: { spell, layer: 0 } });
      },
    },
    commands: {
      addspell(rest) {
        if (/^\d+$/.test(rest.trim())) return void learnSpell(player, Number(rest));
        const spells = [...GRIMOIRE].map(([id, { record }]) => `${id} (${record.name})`);
        player.inform(`@addspell takes one of: ${spells.join(', ')}.`);
      },
    },
  };
}
