import { expect } from 'vitest';
import { ITEMS, type Weenie } from '../../main/practice/catalogue/index.ts';
import { PLACES } from '../../main/practice/world/content.ts';
import { PLACES as DOLL } from '../../shared/ipc/views/items.ts';
import { BY_THE_CHEST, clearing, complaints } from '../support/fighter.ts';
import type { Player } from '../support/player.ts';
import { usePlay } from './play.ts';

const scenario = usePlay();

const labels = (pack) => pack.items.map(({ label }) => label);
const mainPack = ({ views }: Player) => labels(views.packs.main);
const satchel = ({ views }: Player) => labels(views.packs.side[0]);
const worn = ({ views }: Player, ...places) => places.map((place) => views.equipment[place]?.label);
const item = ({ views: { packs, equipment } }: Player, label: string) =>
  [packs.main, ...packs.side]
    .flatMap((pack) => [pack.item, ...pack.items])
    .concat(Object.values(equipment))
    .find((each) => each.label === label);
const conjure = (player: Player, ...names: (keyof typeof ITEMS)[]) =>
  player.type(...names.map((name) => `@ci ${ITEMS[name].id}`));
const move = (player: Player, label: string, into: 'main' | 'satchel', slot?: number) => {
  const { main, side } = player.views.packs;
  const container = (into === 'main' ? main : side[0]).item.guid;
  return player.do({ name: 'move-item', guid: item(player, label).guid, container, slot });
};
const choose = (player: Player, label: string, amount: number) =>
  player.do({ name: 'select', guid: item(player, label).guid }, { name: 'choose-amount', amount });
const facts = ({ views }: Player) =>
  Object.fromEntries(
    views.appraisal.groups.flatMap((group) => group.facts).map((f) => [f.label ?? f.text, f.text]),
  );

/** So that what shows is what the server has kept. */
async function comeBack(player: Player) {
  const { guid } = player;
  player.command({ name: 'log-out' });
  await player.until(() => player.views.screen.kind === 'characters');
  player.command({ name: 'enter-world', guid });
  await player.until(() => player.views.screen.kind === 'world' && player.client.idle);
}

scenario(
  'G6: a new item takes the first slot, and moves, splits and merges last',
  async (table) => {
    const ann = await table.join(table.nameLike('Ann'));
    const starting = mainPack(ann);
    expect(ann.views.coins).toBe(500);
    await conjure(ann, 'goblet', 'bell', 'heartstone');
    expect(mainPack(ann)).toEqual([
      'Heartstone',
      'Silver Sheep Bell',
      'Copper Goblet',
      ...starting,
    ]);

    await move(ann, 'Heartstone', 'main', 2);
    expect(mainPack(ann).slice(0, 3)).toEqual(['Silver Sheep Bell', 'Copper Goblet', 'Heartstone']);
    await move(ann, 'Silver Sheep Bell', 'main', 90);
    expect(mainPack(ann).at(-1)).toBe('Silver Sheep Bell');
    await ann.type('/put Goblet, Satchel', '/split 2 Apples');
    expect(mainPack(ann)[0]).toBe('2 Apples');
    expect(mainPack(ann)).toContain('3 Apples');

    await choose(ann, '3 Apples', 1);
    await move(ann, '3 Apples', 'satchel', 1);
    expect(satchel(ann)).toEqual(['Copper Goblet', 'Apple']);
    await move(ann, '2 Apples', 'satchel', 1);
    expect(satchel(ann)).toEqual(['Copper Goblet', '3 Apples']);
    await ann.type('/merge Apples');
    expect(satchel(ann)).toEqual(['Copper Goblet', '5 Apples']);
    expect(mainPack(ann).join()).not.toContain('Apple');

    await conjure(ann, 'pack');
    const packs = () => ann.views.packs.side.map((pack) => pack.items.length);
    expect(packs()).toEqual([0, 2]);
    const [empty, full] = ann.views.packs.side.map((pack) => pack.item.guid);
    await ann.do({ name: 'move-item', guid: empty, container: full });
    expect(packs()).toEqual([2, 0]);

    const before = [mainPack(ann), satchel(ann)];
    await comeBack(ann);
    expect([mainPack(ann), satchel(ann)]).toEqual(before);
    expect(packs()).toEqual([2, 0]);
  },
);

scenario('G6: equipping takes off what is in the way', async (table) => {
  const ann = await table.join(table.nameLike('Ann'));
  await conjure(ann, 'sword', 'shield', 'bow', 'jerkin', 'ring', 'ring');
  const [sword, shield, bow, jerkin, ring] = ['sword', 'shield', 'bow', 'jerkin', 'ring'].map(
    (name) => ITEMS[name].properties.name,
  );
  await ann.type(`@ci ${ITEMS.arrow.id} 30`, `/wield ${sword}`, `/wield ${shield}`);
  expect(worn(ann, 'weapon', 'off-hand')).toEqual([sword, shield]);
  await ann.type(`/wield ${bow}`, '/wield 10 Arrows');
  expect(worn(ann, 'weapon', 'off-hand', 'ammunition')).toEqual([bow, undefined, '10 Arrows']);
  expect(mainPack(ann)).toEqual(expect.arrayContaining([sword, shield, '20 Arrows']));
  await ann.type('/wield Arrows', `/wear ${jerkin}`, `/use ${ring}`, `/use ${ring}`);
  expect(worn(ann, 'ammunition', 'chest', 'upper-arms')).toEqual(['30 Arrows', jerkin, jerkin]);
  expect(worn(ann, 'left-finger', 'right-finger')).toEqual([ring, ring]);

  await ann.type(`/offhand ${sword}`, `/remove ${jerkin}`);
  expect(worn(ann, 'weapon', 'off-hand', 'chest')).toEqual([undefined, sword, undefined]);
  expect(mainPack(ann)[0]).toBe(jerkin);
  await ann.do({ name: 'wield', guid: item(ann, sword).guid, place: 'weapon' });
  expect(worn(ann, 'weapon', 'off-hand')).toEqual([sword, undefined]);
  await ann.type('/wear Apples');
  expect(complaints(ann)).toEqual(["The Apple can't be worn or wielded."]);

  const equipment = worn(ann, ...DOLL);
  await comeBack(ann);
  expect(worn(ann, ...DOLL)).toEqual(equipment);
});

scenario('G6: drop, pick up and give follow the server, and a refusal says why', async (table) => {
  const ann = await table.join(table.nameLike('Ann'));
  const bob = await table.join(table.nameLike('Bob'));
  for (const player of [ann, bob]) await player.teleport(PLACES.sandTown);
  await ann.sees(bob);
  await conjure(ann, 'heartstone');
  const { guid } = item(ann, 'Heartstone');
  const load = () => ann.views.sheet.burden.load;
  const laden = load();

  await ann.do({ name: 'drop', guid });
  expect(item(ann, 'Heartstone')).toBeUndefined();
  expect(load()).toBe(laden - 150);
  await bob.until(() => bob.shown.has(guid));
  await ann.do({ name: 'show-pack', guid: item(ann, 'Satchel').guid });
  await ann.do({ name: 'select', guid }, { name: 'pick-up' });
  expect([satchel(ann), load()]).toEqual([['Heartstone'], laden]);
  await bob.until(() => !bob.shown.has(guid));

  await ann.type('/drop 200 Lark Pennies');
  expect(ann.views.coins).toBe(300);
  await bob.until(() => bob.named('Lark Penny').length > 0);
  await bob.type('/take Lark Pennies');
  expect(bob.views.coins).toBe(700);
  expect(mainPack(bob)).toContain('700 Lark Pennies');

  await choose(ann, '5 Apples', 2);
  await ann.do({ name: 'give', guid: item(ann, '5 Apples').guid });
  expect(ann.views.aim).toMatchObject({ purpose: 'give' });
  await ann.do({ name: 'select', guid: bob.guid });
  await bob.comesTo(() => mainPack(bob)[0], '2 Apples');
  expect(mainPack(ann)).toContain('3 Apples');

  await bob.do({ name: 'set-option', option: 'allowGive', on: false });
  await bob.type('/inventory');
  const before = ann.views.packs;
  ann.command({ name: 'give', guid, target: bob.guid });
  await ann.comesTo(() => ann.views.underWay, [guid]);
  await ann.hears(/The Heartstone could not be given to/);
  await ann.hears(/Bob.* is turning down gifts/);
  await ann.comesTo(() => ann.views.underWay, []);
  expect(ann.views.packs).toEqual(before);

  await bob.do({ name: 'set-option', option: 'allowGive', on: true });
  await bob.type('/inventory');
  await ann.type(`/give Heartstone, ${bob.name}`);
  await bob.comesTo(() => mainPack(bob)[0], 'Heartstone');
  expect(satchel(ann)).toEqual([]);
});

scenario('G6: a full pack takes no more, and what I pick up goes elsewhere', async (table) => {
  const ann = await table.join(table.nameLike('Ann'));
  await ann.teleport(PLACES.snowTown);
  await ann.type(...Array.from({ length: 24 }, () => '/put 1 Lark Penny, Satchel'));
  expect(satchel(ann)).toHaveLength(24);
  await ann.type('/put Apples, Satchel');
  expect(complaints(ann)).toEqual(['There is no room for the 5 Apples in the Satchel.']);
  await ann.type('/use Satchel', '/drop Apples', '/take Apples');
  expect(mainPack(ann)[0]).toBe('5 Apples');

  const { guid } = item(ann, 'Satchel');
  await ann.type('/drop Satchel');
  expect(ann.views).toMatchObject({ coins: 476, shownPack: ann.guid, packs: { side: [] } });
  await ann.do({ name: 'pick-up', guid });
  expect([ann.views.coins, satchel(ann).length]).toEqual([500, 24]);
});

scenario('food is eaten, and a chest is unlocked, filled and looted', async (table) => {
  const ann = await table.join(table.nameLike('Ann'));
  await conjure(ann, 'key', 'healingKit');
  await ann.type('/use Apple');
  expect(mainPack(ann)).toContain('4 Apples');
  await ann.type('/use Healing Kit');
  expect(ann.views.aim).toMatchObject({ purpose: 'use', suitsSelf: true });
  await ann.do({ name: 'select', guid: item(ann, '4 Apples').guid });
  expect(complaints(ann)).toEqual(["The Healing Kit can't be used on Apple."]);
  expect(ann.views.aim).toBeNull();

  await ann.teleport(BY_THE_CHEST);
  await ann.until(() => ann.named('Old Chest').length > 0);
  await ann.type('/useon Mossy Key, Old Chest', '/use Old Chest');
  expect(item(ann, 'Mossy Key')).toBeUndefined();
  const inside = () => ann.views.container && labels(ann.views.container.main);
  await ann.until(() => inside()?.includes('Amber Teardrop'));
  await ann.type('/put Healing Kit, Old Chest', '/put 3 Apples, Old Chest');
  expect(inside().slice(0, 2)).toEqual(['3 Apples', 'Healing Kit']);

  await ann.type('/loot');
  await ann.hears(/You take 3 Apples, Healing Kit, .*Amber Teardrop/);
  expect(inside()).toEqual([]);
  expect(mainPack(ann)).toEqual(expect.arrayContaining(['4 Apples', '750 Lark Pennies']));
  await ann.type('/face 140', '/run 2');
  expect(inside()).toBeNull();
});

scenario('a use that is asked for while picking up waits for the player to rise', async (table) => {
  const ann = await table.join(table.nameLike('Ann'));
  await conjure(ann, 'sword');
  const [sword, apples] = [ITEMS.sword.properties.name, item(ann, '5 Apples').guid];
  await ann.type(`/drop ${sword}`);
  ann.command({ name: 'chat', text: `/take ${sword}` });
  await ann.until(() => item(ann, sword));
  await ann.do({ name: 'use', guid: apples });
  expect(mainPack(ann)).toContain('4 Apples');
});

scenario('items, creatures and players are examined, and an inscription lasts', async (table) => {
  const ann = await table.join(table.nameLike('Ann'));
  const bob = await table.join(table.nameLike('Bob'));
  const look = async (command) => {
    await ann.do(command);
    await ann.until(() => ann.views.appraisal.item.guid === command.guid);
    await ann.until(() => ann.views.appraisal.state !== 'awaited');
    return facts(ann);
  };
  await conjure(ann, 'sword', 'ring', 'helm');
  const [helm, ring, sword] = ann.views.packs.main.items.map(({ guid }) => guid);
  expect(await look({ name: 'examine', guid: sword })).toMatchObject({
    Value: '60',
    Burden: '350',
  });
  expect(facts(ann)).toMatchObject({
    Skill: 'Heavy Weapons',
    Damage: '5 to 10 slashing or piercing',
  });
  await ann.do({ name: 'inscribe', guid: sword, text: 'For <b>Zoë</b>' });
  const inscription = { text: 'For <b>Zoë</b>', scribe: ann.name, editable: true };
  expect(ann.views.appraisal.inscription).toEqual(inscription);

  // An open appraisal follows the selection.
  const select = (guid: number) => look({ name: 'select', guid });
  expect(await select(ring)).toMatchObject({ Mana: '600 of 600', Hardiness: 'Hardiness' });
  expect(await select(helm)).toMatchObject({ 'Armour level': '80', Fire: '48 (×0.6)' });
  await ann.sees(bob);
  const { most } = bob.views.vitals.health;
  expect(await select(bob.guid)).toMatchObject({ Health: `${most} of ${most}` });
  expect(ann.views.appraisal.summary).toContain(`Level 1 ${bob.views.sheet.people}`);
  const maren = await ann.until(() => ann.named('Maren Tolliver')[0]);
  expect(await select(maren.guid)).toHaveProperty('Health');

  await ann.do({ name: 'give', guid: sword, target: bob.guid });
  await bob.until(() => bob.views.packs.main.items[0].guid === sword);
  await bob.do({ name: 'examine', guid: sword });
  expect(bob.views.appraisal.inscription).toEqual({ ...inscription, editable: false });
  await bob.type(`/examine ${ITEMS.sword.properties.name}`);
  await bob.hears(/Inscribed by .*Ann.*: For <b>Zoë<\/b>/);
});

scenario('a book is read, and only a page of my own is written or torn out', async (table) => {
  const ann = await table.join(table.nameLike('Ann'));
  const { pages } = ITEMS.book.book;
  const open = async (page: number) => {
    await ann.type("/use Rambler's Almanac");
    await ann.do({ name: 'turn-page', page });
    return ann.views.book;
  };
  expect(await open(1)).toMatchObject({ text: pages[1], pageCount: 3, editable: false });
  await ann.type('/write 2, Nonsense');
  expect(complaints(ann).join()).toMatch(/only your own pages/);
  await ann.type('/addpage', '/write 4, Hogs bite.', '/addpage', '/write 5, Twice.', '/tearpage 4');
  await comeBack(ann);
  expect(await open(3)).toMatchObject({ text: 'Twice.', pageCount: 4, editable: true });

  await ann.teleport(PLACES.meadow);
  await ann.until(() => ann.named("Warden's Notice").length > 0);
  await ann.type("/read Warden's Notice");
  await ann.hears(/Puffcaps ahead/);
  await ann.type('/face 180', '/run 3');
  expect(ann.views.book).toBeNull();
});

scenario('G14: shortcuts are as I left them on my return', async (table) => {
  const ann = await table.join(table.nameLike('Ann'));
  const bars = () =>
    Object.fromEntries(
      ann.views.shortcuts.flatMap((each, slot) => (each ? [[slot + 1, each.label]] : [])),
    );
  const { name: sword } = ITEMS.sword.properties;
  await conjure(ann, 'sword');
  await ann.type('/select Apples');
  await ann.do({ name: 'set-shortcut' });
  await ann.type(`/shortcut 2 ${sword}`, '/shortcut 18 Red Draught', '/shortcut 5 Satchel');
  await ann.type(`/shortcut 1 ${sword}`, '/shortcut 5 none');
  expect(bars()).toEqual({ 1: sword, 2: '5 Apples', 18: '2 Red Draughts' });

  await comeBack(ann);
  await ann.type('/shortcut 1', '/shortcut 2');
  expect(bars()).toEqual({ 1: sword, 2: '4 Apples', 18: '2 Red Draughts' });
  expect(worn(ann, 'weapon')).toEqual([sword]);
});

scenario('G6: weapons are changed, and things picked up, in combat mode', async (table) => {
  const ann = await table.join(table.nameLike('Ann'));
  await ann.teleport(clearing(-20));
  await conjure(ann, 'sword', 'shield', 'bow', 'wand', 'goblet');
  const { sword, shield, bow, wand } = ITEMS;
  const wield = ({ properties }: Weenie) => `/wield ${properties.name}`;
  await ann.type(
    `@ci ${ITEMS.arrow.id} 5`,
    '/wield Arrows',
    wield(sword),
    wield(shield),
    '/combat',
  );
  for (const [weapon, mode] of [
    [bow, 'missile'],
    [wand, 'magic'],
    [sword, 'melee'],
  ] as const) {
    await ann.type(wield(weapon));
    expect(worn(ann, 'weapon', 'off-hand')).toEqual([weapon.properties.name, undefined]);
    await ann.comesTo(() => ann.views.combatMode, mode);
  }
  await ann.type('/drop Goblet', '/drop Red Draughts', '/take Goblet', '/take Red Draughts');
  expect(mainPack(ann).slice(0, 2)).toEqual(['2 Red Draughts', 'Copper Goblet']);
  expect(complaints(ann)).toEqual([]);
});
