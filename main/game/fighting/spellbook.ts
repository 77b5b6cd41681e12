// The spells that the player knows, and the bars that they keep them on. The server stores changes
// to the bars and filters without answering.

import {
  NO_SPELLCRAFT,
  spellOf,
  type Spellcraft,
  type SpellInfo,
} from '../../../shared/assets/spells.ts';
import { COOLDOWN_SPELLS } from '../../../shared/formulas/enchantments.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import {
  EMPTY_BARS,
  EVERY_FILTER,
  withoutSpell,
  withSpell,
  type SpellBars,
} from '../../../shared/spellbook.ts';
import type { ServerFields, ServerMessage } from '../../protocol/index.ts';
import { Cached } from '../cached.ts';
import type { Context, Faculty } from '../faculty.ts';
import type { AssetArrival } from '../outlets.ts';

export class Spellbook implements Faculty {
  readonly #context: Context;
  #craft: Spellcraft | undefined;
  #known = new Set<number>();
  readonly #list = new Cached(() => [...this.#known]);
  #bars = EMPTY_BARS;
  #filters = EVERY_FILTER;

  constructor(context: Context) {
    this.#context = context;
    context.request({ kind: 'spells' });
  }

  /** A script can't name a spell until the tables have come. */
  get busy(): boolean {
    return this.#craft === undefined;
  }

  get craft(): Spellcraft {
    return this.#craft ?? NO_SPELLCRAFT;
  }

  get known(): readonly number[] {
    return this.#list.value;
  }

  get bars(): SpellBars {
    return this.#bars;
  }

  get filters(): number {
    return this.#filters;
  }

  spell(id: number): SpellInfo {
    return spellOf(this.craft, id);
  }

  /** Complains unless it is known. */
  require(spell: number): boolean {
    const known = this.#known.has(spell);
    if (!known) this.#context.complain(`You don't know ${this.spell(spell).name}.`);
    return known;
  }

  takeAsset({ kind, outcome }: AssetArrival): void {
    if (kind === 'spells') this.#craft = outcome.ok ? outcome.asset : NO_SPELLCRAFT;
  }

  receive({ name, fields }: ServerMessage): boolean {
    switch (name) {
      case 'PlayerDescription':
        this.#describe(fields);
        return true;
      case 'MagicUpdateSpell':
        this.#known.add(fields.spell);
        this.#list.expire();
        return true;
      case 'MagicRemoveSpell':
        this.#drop(fields.spell);
        return true;
      case 'MagicRemoveEnchantment':
        this.#mourn(fields.spell);
        return true;
      case 'MagicRemoveMultipleEnchantments':
        for (const { spell } of fields.spells) this.#mourn(spell);
        return true;
      default:
        return false;
    }
  }

  command(command: PlayerCommand): void {
    const context = this.#context;
    switch (command.name) {
      case 'forget-spell':
        if (!this.require(command.spell)) return;
        return context.ask({ name: 'RemoveSpellC2S', fields: { spell: command.spell } });
      case 'filter-spells':
        this.#filters = command.filters;
        return context.send({ name: 'SpellbookFilter', fields: { filters: command.filters } });
      case 'bar-spell':
        return this.#bar(command.spell, command.bar, command.slot);
      case 'unbar-spell':
        return this.#unbar(command.spell, command.bar);
      default:
    }
  }

  #describe({ spells, options }: ServerFields<'PlayerDescription'>): void {
    this.#known = new Set(Object.keys(spells ?? {}).map(Number));
    this.#list.expire();
    this.#bars = EMPTY_BARS.map((_, bar) => [...new Set(options.spellBars[bar])]);
    this.#filters = options.spellbookFilters ?? EVERY_FILTER;
  }

  #bar(spell: number, bar: number, before: number): void {
    if (!this.require(spell)) return;
    const slot = this.#bars[bar]?.slice(0, before).filter((each) => each !== spell).length ?? 0;
    this.#unbar(spell, bar);
    this.#bars = withSpell(this.#bars, bar, slot, spell);
    this.#context.send({ name: 'AddSpellFavorite', fields: { spell, slot, bar } });
  }

  #unbar(spell: number, bar: number): void {
    if (!this.#bars[bar]?.includes(spell)) return;
    this.#bars = withoutSpell(this.#bars, bar, spell);
    this.#context.send({ name: 'RemoveSpellFavorite', fields: { spell, bar } });
  }

  /** ACE leaves a forgotten spell on the bars. */
  #drop(spell: number): void {
    if (!this.#known.delete(spell)) return;
    this.#list.expire();
    for (const bar of this.#bars.keys()) this.#unbar(spell, bar);
    this.#context.say({ channel: 'magic', text: `You forget ${this.spell(spell).name}.` });
  }

  #mourn(spell: number): void {
    if (spell >= COOLDOWN_SPELLS) return;
    this.#context.say({ channel: 'magic', text: `${this.spell(spell).name} has worn off.` });
  }
}
