// The slash commands that find a thing by its name, and move or use it.

import type { Context, Verb } from '../faculty.ts';
import type { Standing } from './deeds.ts';
import type { Pack } from './inventory.ts';
import type { Parts } from './parts.ts';
import { countOf, labelOf, nameOf, roomFor, type Thing } from './thing.ts';

const OWNED = ['packed', 'worn'] as const;
const REACHABLE = [...OWNED, 'stored', 'about'] as const;
export const ANYWHERE = [...REACHABLE, 'listed', 'self'] as const;

interface Portion {
  readonly thing: Thing;
  readonly amount: number;
}

/** Where the second name of a verb is looked for. */
interface Second {
  readonly takes: string;
  readonly among: readonly Standing[];
}

function describePack({ container, items }: Pack, title: string): string {
  const { itemCapacity } = container.weenie;
  const contents = items.map((item) => labelOf(item)).join(', ') || 'nothing';
  return itemCapacity ? `${title} (${items.length}/${itemCapacity}): ${contents}` : title;
}

export function itemVerbs(context: Context, parts: Parts): Verb[] {
  const { inventory, things, selector, moves, using } = parts;

  /** Such as `Apple` or `3 Apples`. A name may itself begin with a number. */
  function portionIn(text: string, among: readonly Standing[], verb: string): Portion | string {
    const whole = things.find(text, among);
    if (whole) return { thing: whole, amount: countOf(whole) };
    const [, number, name = text] = /^(\d+)\s+(.+)$/s.exec(text) ?? [];
    const thing = number === undefined ? undefined : things.find(name, among);
    if (!thing) {
      return `There is nothing called ${name} ${verb === 'use' ? 'here' : `that you can ${verb}`}.`;
    }
    const amount = Number(number);
    const fits = amount >= 1 && amount <= countOf(thing);
    return fits ? { thing, amount } : `You can't ${verb} ${number} of ${labelOf(thing)}.`;
  }

  function verb(
    { names, takes = '[AMOUNT] NAME', does }: Omit<Verb, 'run'>,
    among: readonly Standing[],
    act: (portion: Portion) => void,
  ): Verb {
    const run = (text: string) => {
      const found = text
        ? portionIn(text, among, names[0] === 'offhand' ? 'wield' : names[0])
        : `/${names[0]} takes a name or a guid.`;
      if (typeof found === 'string') context.complain(found);
      else act(found);
    };
    return { names, takes, does, run };
  }

  function verbOfTwo(
    about: Omit<Verb, 'run'>,
    among: readonly Standing[],
    second: Second,
    act: (portion: Portion, other: Thing) => void,
  ): Verb {
    const takes = `${about.takes ?? '[AMOUNT] NAME'}, ${second.takes}`;
    const run = (text: string): void => {
      const [, first, name] = /^([^,]+?)\s*,\s*(.+)$/s.exec(text) ?? [];
      if (!first || !name) return context.complain(`/${about.names[0]} takes ${takes}.`);
      const other = things.find(name, second.among);
      if (!other) return context.complain(`There is nothing called ${name} here.`);
      verb(about, among, (portion) => act(portion, other)).run(first);
    };
    return { ...about, takes, run };
  }

  function merge({ thing }: Portion): void {
    const stack = inventory.owned.findLast((other) => roomFor(thing, other) > 0);
    if (stack) moves.merge(thing, stack);
    else context.complain(`You have no other stack with room for ${nameOf(thing, 2)}.`);
  }

  function list(): void {
    const titled = (pack: Pack) => describePack(pack, nameOf(pack.container));
    const lines = [
      `Equipped: ${inventory.worn.map((item) => labelOf(item)).join(', ') || 'nothing'}`,
      ...inventory.packs.map((pack, n) => (n > 0 ? titled(pack) : describePack(pack, 'Main pack'))),
      ...inventory.storedPacks.map(titled),
    ];
    for (const text of lines) context.say({ channel: 'system', text });
  }

  return [
    {
      names: ['inventory', 'inv'],
      does: 'Lists what you have, and what is in the open container.',
      run: list,
    },
    verb({ names: ['select'], takes: 'NAME', does: 'Selects a thing.' }, ANYWHERE, ({ thing }) =>
      selector.command({ name: 'select', guid: thing.guid }),
    ),
    verb({ names: ['use'], takes: 'NAME', does: 'Uses a thing.' }, REACHABLE, ({ thing }) => {
      using.use(thing);
      if (using.view) context.say({ channel: 'system', text: 'Now select what to use it on.' });
    }),
    verbOfTwo(
      { names: ['useon'], takes: 'NAME', does: 'Uses a thing on another, or on "me".' },
      OWNED,
      { takes: 'TARGET', among: [...OWNED, 'about', 'self'] },
      ({ thing }, target) => using.useOn(thing, target),
    ),
    verb(
      { names: ['take', 'get'], does: 'Picks a thing up, or takes it from the open container.' },
      ['stored', 'about', 'worn'],
      ({ thing, amount }) => moves.take(thing, amount),
    ),
    verb(
      { names: ['wield', 'wear', 'equip'], does: 'Wields or wears it, in place of what clashes.' },
      ['packed', 'stored', 'worn'],
      ({ thing, amount }) => moves.wield(thing, undefined, amount),
    ),
    verb(
      { names: ['offhand'], takes: 'NAME', does: 'Wields it in the off hand.' },
      OWNED,
      ({ thing }) => moves.wield(thing, 'off-hand'),
    ),
    verb({ names: ['unwield', 'remove'], does: 'Puts it away.' }, ['worn'], ({ thing, amount }) =>
      moves.take(thing, amount),
    ),
    verb({ names: ['drop'], does: 'Drops it.' }, OWNED, ({ thing, amount }) =>
      moves.drop(thing, amount),
    ),
    verbOfTwo(
      { names: ['give'], does: 'Gives it to somebody.' },
      OWNED,
      { takes: 'RECEIVER', among: ['about'] },
      ({ thing, amount }, receiver) => moves.give(thing, receiver, amount),
    ),
    verbOfTwo(
      { names: ['put'], does: 'Puts it in a pack, in the open container, or in "me".' },
      REACHABLE,
      { takes: 'CONTAINER', among: ['packed', 'stored', 'about', 'self'] },
      ({ thing, amount }, container) => moves.put(thing, container.guid, undefined, amount),
    ),
    verb(
      { names: ['split'], takes: 'AMOUNT NAME', does: 'Makes a new stack of that many.' },
      OWNED,
      ({ thing, amount }) => moves.split(thing, amount),
    ),
    verb({ names: ['merge'], takes: 'NAME', does: 'Adds one stack to another.' }, OWNED, merge),
  ];
}
