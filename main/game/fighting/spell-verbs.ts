// The spellbook, its bars and casting, by slash command.

import type { SpellInfo } from '../../../shared/assets/spells.ts';
import { sameName } from '../../../shared/same-name.ts';
import { SPELL_BAR_COUNT } from '../../../shared/spellbook.ts';
import type { Entity } from '../../world/entity.ts';
import type { Context, Verb } from '../faculty.ts';
import type { Casting } from './casting.ts';
import type { Spellbook } from './spellbook.ts';
import type { Targeting } from './targeting.ts';

const MAX_LISTED = 60;

export function spellVerbs(
  { say, complain }: Context,
  book: Spellbook,
  casting: Casting,
  targeting: Targeting,
): Verb[] {
  const tell = (text: string) => say({ channel: 'system', text });
  const matching = (text: string) =>
    book.known
      .map((id) => book.spell(id))
      .filter(({ name }) => name.toLowerCase().includes(text.trim().toLowerCase()))
      .sort((a, b) => a.order - b.order || a.id - b.id);
  const names = (spells: readonly SpellInfo[]) => {
    const listed = spells.slice(0, MAX_LISTED).map(({ name }) => name);
    const more = spells.length - listed.length;
    return listed.join(', ') + (more > 0 ? ` and ${more} more` : '');
  };

  /** By its id or whole name, or unless `exactly`, a part that only one name has. */
  function withSpell(typed: string, act: (spell: SpellInfo) => void, exactly = false): void {
    const text = typed.trim();
    if (!text) return complain('Name a spell. /spells lists yours.');
    if (/^\d{1,9}$/.test(text)) return act(book.spell(Number(text)));
    const found = matching(text);
    const sole = found.length === 1 && !exactly ? found[0] : undefined;
    const spell = found.find(({ name }) => sameName(name, text)) ?? sole;
    if (spell) act(spell);
    else if (found.length > 0) complain(`Give the whole name: ${names(found)}.`);
    else complain(`You know no spell called ${text}.`);
  }

  function withTarget(name: string, act: (target?: Entity) => void): void {
    const target = name.trim() ? targeting.named(name.trim()) : undefined;
    if (target || !name.trim()) act(target);
  }

  function cast(rest: string): void {
    // A few spells have a comma in their names.
    const comma = matching(rest).length > 0 ? -1 : rest.lastIndexOf(',');
    const [spell, target] = comma < 0 ? [rest, ''] : [rest.slice(0, comma), rest.slice(comma + 1)];
    withSpell(spell, ({ id }) => withTarget(target, (at) => casting.cast(id, at)));
  }

  function list(text: string): void {
    const found = matching(text);
    if (found.length > 0) tell(`You know ${names(found)}.`);
    else tell(text ? `You know no spell called ${text}.` : 'You know no spells.');
  }

  function arrange(rest: string): void {
    const [, digit = '0', how, text = ''] = /^(\d)(?:\s+(add|remove)\s+(.+))?$/is.exec(rest) ?? [];
    const bar = Number(digit) - 1;
    if (bar < 0 || bar >= SPELL_BAR_COUNT) {
      return complain(
        `/spellbar takes 1 to ${SPELL_BAR_COUNT}, then perhaps add or remove and a spell.`,
      );
    }
    const show = () => {
      const spells = book.bars[bar]?.map((id) => book.spell(id)) ?? [];
      tell(`Spell bar ${digit}: ${names(spells) || 'empty'}.`);
    };
    if (!how) return show();
    withSpell(text, ({ id: spell }) => {
      const slot = book.bars[bar]?.length ?? 0;
      const adds = how.toLowerCase() === 'add';
      book.command(
        adds ? { name: 'bar-spell', spell, bar, slot } : { name: 'unbar-spell', spell, bar },
      );
      show();
    });
  }

  return [
    { names: ['cast'], takes: 'SPELL[, NAME]', does: 'Casts a spell.', run: cast },
    {
      names: ['zap'],
      takes: '[NAME]',
      does: 'Casts the spell that is built into your wand.',
      run: (name) => withTarget(name, (target) => casting.castBuiltIn(target)),
    },
    { names: ['spells'], takes: '[WORD]', does: 'Lists the spells that you know.', run: list },
    {
      names: ['spellbar'],
      takes: 'NUMBER [add|remove SPELL]',
      does: 'Shows or changes a spell bar.',
      run: arrange,
    },
    {
      names: ['forget'],
      takes: 'SPELL',
      does: 'Takes a spell out of your spellbook for good.',
      warning: {
        title: 'Forget the spell?',
        text: 'To cast it again, you would have to learn it afresh.',
        yes: 'Forget it',
      },
      run: (text) =>
        withSpell(text, ({ id }) => book.command({ name: 'forget-spell', spell: id }), true),
    },
  ];
}
