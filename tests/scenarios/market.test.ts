import { expect } from 'vitest';
import { ITEMS, RESIDENTS } from '../../main/practice/catalogue/index.ts';
import { ahead } from '../../main/practice/server/offsets.ts';
import { SPAWN } from '../../main/practice/world/content.ts';
import type { Player } from '../support/player.ts';
import { usePlay, type Table } from './play.ts';

const scenario = usePlay();

const packed = ({ views: { packs } }: Player) =>
  [packs.main, ...packs.side].flatMap(({ items }) => items);
const labelsOf = (player: Player) =>
  packed(player)
    .map(({ label }) => label)
    .sort();
const own = (player: Player, name: string) => packed(player).find((item) => item.name === name);
const countOf = (player: Player, name: string) =>
  packed(player).reduce((sum, item) => sum + (item.name === name ? item.count : 0), 0);
const ware = ({ views }: Player, name: string) =>
  views.shop.wares.find(({ item }) => item.name === name);

const complaint = ({ reports }: Player) =>
  reports.findLast(({ event }) => event === 'error')?.message;

async function conjure(player: Player, { id }: { id: number }, count = 1) {
  const before = packed(player).length;
  await player.type(`@ci ${id} ${count}`);
  return (await player.until(() => packed(player).length > before && packed(player)))[0];
}

/** From far enough that the server has to walk them over. */
async function visit(player: Player, { weenie, home } = RESIDENTS.outfitter) {
  await player.teleport(ahead(home, [0, 6, 0]));
  await player.until(() =>
    [...player.shown.values()].some(({ name }) => name === weenie.properties.name),
  );
  await player.type(`/use ${weenie.properties.name}`);
  expect(player.views.shop?.name).toBe(weenie.properties.name);
}

async function examine(player: Player, guid: number) {
  await player.do({ name: 'examine', guid });
  await player.until(() => player.views.appraisal.state !== 'awaited');
  const { state, summary, groups } = player.views.appraisal;
  return { state, summary, groups };
}

scenario('G8: I buy and sell, at the prices shown', async ({ join, nameLike }) => {
  const ann = await join(nameLike('Ann'));
  await visit(ann);
  await ann.hears(/Off to the meadow/);
  const purse = ann.views.coins;
  expect(ann.views.deal.funds).toBe(purse);
  const order = ann.views.shop.wares.map(({ item }) => item.guid);

  await ann.type('/buy Heron', '/buy Heron Blade');
  expect(complaint(ann)).toBe('Which do you mean: Heron Blade, Heron Feather?');
  expect(ann.chat).toContain('You buy Heron Blade for 75 coins.');
  expect([packed(ann)[0].name, ann.views.coins]).toEqual(['Heron Blade', purse - 75]);

  await ann.do(
    { name: 'add-to-basket', guid: ware(ann, 'Arrow').item.guid, amount: 260 },
    { name: 'add-to-basket', guid: ware(ann, 'Mill Loaf').item.guid, amount: 3 },
  );
  const { cost } = ann.views.deal;
  await ann.type('/buy');
  expect(labelsOf(ann)).toEqual(
    expect.arrayContaining(['250 Arrows', '10 Arrows', '3 Mill Loaves']),
  );
  expect([ann.views.coins, ann.views.deal.basket]).toEqual([purse - 75 - cost, []]);
  expect(ann.views.shop.wares.map(({ item }) => item.guid)).toEqual(order);

  const [before, left] = [labelsOf(ann), ann.views.coins];
  await ann.type('/buy Ember Wand');
  expect(complaint(ann)).toBe(`That costs 200 coins, and you have ${left}.`);
  expect(labelsOf(ann)).toEqual(before);

  const bell = await conjure(ann, ITEMS.bell);
  await ann.do(
    { name: 'list-item', list: 'sell', guid: bell.guid },
    { name: 'list-item', list: 'sell', guid: own(ann, 'Mill Loaf').guid },
  );
  expect(ann.views.deal.proceeds).toBe(45 + 6);
  await ann.do({ name: 'sell-listed' });
  expect([ann.views.coins, ann.views.deal.selling]).toEqual([left + 51, []]);
  expect([own(ann, bell.name), own(ann, 'Mill Loaf')]).toEqual([undefined, undefined]);

  const resold = () => ann.views.shop.wares.find(({ item }) => item.guid === bell.guid);
  expect(resold()).toMatchObject({ stock: 1, price: 113 });
  await ann.do({ name: 'buy', guid: bell.guid, amount: 1 });
  expect([own(ann, bell.name).guid, resold()]).toEqual([bell.guid, undefined]);

  await ann.teleport(SPAWN);
  expect(ann.views.shop).toBeNull();
});

scenario('G8: a ware examines as fully as a thing that I own', async ({ join, nameLike }) => {
  const ann = await join(nameLike('Ann'));
  await visit(ann);
  for (const kind of [ITEMS.sword, ITEMS.jerkin, ITEMS.ring]) {
    const owned = await examine(ann, (await conjure(ann, kind)).guid);
    expect(owned.groups.flatMap(({ facts }) => facts).length).toBeGreaterThan(3);
    const { guid } = ann.views.shop.wares.find(
      ({ item, stock }) => item.name === kind.properties.name && stock === null,
    ).item;
    expect(await examine(ann, guid)).toEqual({ ...owned, state: 'known' });
  }
});

scenario('G8: a vendor may take another currency, and buy nothing', async ({ join, nameLike }) => {
  const ann = await join(nameLike('Ann'));
  await conjure(ann, ITEMS.quill, 5);
  await visit(ann, RESIDENTS.warden);
  expect([ann.views.shop.currency, ann.views.deal.funds]).toEqual(['Thistle Quills', 5]);
  await ann.type('/buy 2 Blue Draughts', '/sell Apple');
  expect([countOf(ann, 'Blue Draught'), ann.views.deal.funds]).toEqual([2, 1]);
  expect(complaint(ann)).toMatch(/Warden Bram does not buy/);
});

scenario('G7: what leaves a sell or salvage list stays in my pack', async ({ join, nameLike }) => {
  const ann = await join(nameLike('Ann'));
  await conjure(ann, ITEMS.salvageTool);
  const [goblet, bell] = [await conjure(ann, ITEMS.goblet), await conjure(ann, ITEMS.bell)];
  await visit(ann);
  await ann.type("/use Tinker's Hammer");
  const before = labelsOf(ann);
  const lists = () =>
    [ann.views.deal.selling, ann.views.salvage.listed].map((lines) =>
      lines.map(({ item }) => item.guid),
    );
  for (const list of ['sell', 'salvage'] as const) {
    for (const { guid } of [goblet, bell]) await ann.do({ name: 'list-item', list, guid });
    await ann.do({ name: 'unlist-item', list, guid: goblet.guid });
  }
  expect(lists()).toEqual([[bell.guid], [bell.guid]]);
  expect(labelsOf(ann)).toEqual(before);

  await ann.do({ name: 'salvage-listed' });
  expect(ann.chat.at(-1)).toMatch(/^You salvage \d+ units? of Silver \(workmanship 5.00\)/);
  expect(packed(ann)[0].name).toMatch(/^Silver Salvage/);
  expect([own(ann, bell.name), own(ann, goblet.name).guid]).toEqual([undefined, goblet.guid]);
  expect(lists()).toEqual([[], []]);
});

/** Ann has offered a bell, and Bob his apples. */
async function haggle({ join, nameLike }: Table) {
  const names = [nameLike('Ann'), nameLike('Bob')];
  const [ann, bob] = [await join(names[0]), await join(names[1])];
  await conjure(ann, ITEMS.bell);
  await ann.sees(bob);
  const before = [labelsOf(ann), labelsOf(bob)];
  await ann.type(`/barter with ${bob.name}`, '/barter offer Sheep Bell');
  await bob.until(() => bob.views.trade?.theirs.items.length === 1);
  await bob.type('/barter offer Apples');
  await ann.comesTo(() => ann.views.trade.theirs.items.map(({ label }) => label), ['5 Apples']);
  return { ann, bob, names, before };
}

scenario('G13: two clients trade, once both accept the same offer', async (table) => {
  const { ann, bob } = await haggle(table);
  const [bell] = bob.views.trade.theirs.items;
  expect(JSON.stringify(await examine(bob, bell.guid))).toMatch(/Nobody has seen the sheep/);

  const { revision } = ann.views.trade;
  await ann.type('/barter accept');
  await bob.until(() => bob.views.trade.theirs.accepted);
  await bob.type('/barter offer Red Draught');
  await ann.until(() => ann.views.trade.theirs.items.length === 2);
  expect([ann.views.trade.own.accepted, bob.views.trade.theirs.accepted]).toEqual([false, false]);
  await bob.type('/barter accept');
  await ann.do({ name: 'accept-trade', revision });
  expect(complaint(ann)).toBe('The offer has just changed. Look it over again.');
  expect(own(bob, bell.name)).toBeUndefined();

  await ann.type('/barter accept');
  const counts = (player: Player) =>
    [bell.name, 'Apple', 'Red Draught'].map((name) => countOf(player, name));
  await ann.comesTo(() => counts(ann), [0, 10, 4]);
  await bob.comesTo(() => counts(bob), [1, 0, 0]);
  await ann.comesTo(() => ann.views.trade.own.items, []);
});

scenario('G13: a cancel midway loses nothing', async (table) => {
  const { ann, bob, before } = await haggle(table);
  await ann.type('/barter accept', '/drop Sheep Bell');
  await bob.type('/barter close');
  await ann.comesTo(() => ann.views.trade, null);
  expect([labelsOf(ann), labelsOf(bob)]).toEqual(before);
  await ann.type('/drop Sheep Bell');
  expect(labelsOf(ann)).toHaveLength(before[0].length - 1);
});

scenario('G13: a dropped connection midway loses nothing', async (table) => {
  const { ann, bob, names, before } = await haggle(table);
  await bob.type('/barter accept');
  const { guid } = bob;
  bob.unplug();
  await ann.until(() => ann.views.trade === null && !ann.shown.has(guid), 180);
  const back = await table.join(names[1]);
  await back.comesTo(() => labelsOf(back), before[1]);
  expect(labelsOf(ann)).toEqual(before[0]);
});
