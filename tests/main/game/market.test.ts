import { expect, test } from 'vitest';
import { MAX_QUESTIONS } from '../../../main/game/market/questions.ts';
import { ITEMS } from '../../../main/practice/catalogue/index.ts';
import { Item } from '../../../main/practice/server/possessions/item.ts';
import { TOPIC, TRADE_SIDE } from '../../../main/protocol/constants/commerce.ts';
import { DESCRIPTION_FLAG } from '../../../main/protocol/index.ts';
import {
  askingPrice,
  offeredPrice,
  priceOfAmount,
  TRADE_NOTE,
} from '../../../shared/formulas/prices.ts';
import { usePractice } from '../../support/practice.ts';
import { actorAt, fromSpawn, puppetShow } from '../../support/puppet-server.ts';

const practice = usePractice();

function scene() {
  const show = puppetShow(practice);
  const other = actorAt(0x50000002, fromSpawn([0, 1.5, 0]), 1);
  show.arrive();
  other.setPortalSpace(false);
  show.say(other.creation());
  const errors = () =>
    show.seat.reports.flatMap(({ event, message }) => (event === 'error' ? message : []));
  return { ...show, other, errors };
}

test('prices round as a vendor rounds them', () => {
  const worth = (value: number, itemType = 1) => ({ value, itemType });
  expect([0, 10, 11, 21].map((value) => askingPrice(worth(value), 1.05))).toEqual([1, 11, 12, 22]);
  // In single precision 8.9 falls just short, and the tenth does not make it 9.
  expect([1, 10, 19].map((value) => offeredPrice(worth(value), 0.89))).toEqual([1, 8, 17]);
  const note = worth(1000, TRADE_NOTE);
  expect([askingPrice(note, 2), offeredPrice(note, 0.5)]).toEqual([1150, 1000]);
  expect(priceOfAmount({ ...worth(1), maxStackSize: 250 }, 260, 1.25)).toBe(313 + 13);
});

test('questions are put one at a time, and an answer goes to the one that it names', () => {
  const { say, seat, server, rig } = scene();
  const ask = (topic: number, context: number, text = 'Ann') =>
    ({ name: 'CharacterConfirmationRequest', fields: { topic, context, text } }) as const;
  say(ask(TOPIC.fellowship, 1), ask(TOPIC.crafting, 2, 'It may break.'), ask(TOPIC.other, 3));
  expect(seat.views.question).toMatchObject({ context: 1, waiting: 2 });
  say({ name: 'CharacterConfirmationDone', fields: { topic: TOPIC.fellowship, context: 1 } });
  seat.command({ name: 'answer', topic: TOPIC.fellowship, context: 1, accepted: true });
  expect(seat.views.question.text).toBe('It may break.\nGo ahead?');
  seat.type('/yes');
  say({ name: 'CharacterConfirmationDone', fields: { topic: TOPIC.other, context: 3 } });
  say(...Array.from({ length: MAX_QUESTIONS + 1 }, (_, n) => ask(TOPIC.other, 100 + n)));
  rig.run(0.5);
  expect(
    server.all('ConfirmationResponse').map(({ context, accepted }) => [context, accepted]),
  ).toEqual([
    [2, true],
    [3, false],
    [100 + MAX_QUESTIONS, false],
  ]);
});

test('an acceptance that crosses with a change of the offer is taken back', () => {
  const { say, seat, server, player, other, errors } = scene();
  const bell = new Item(0x80000001, ITEMS.bell);
  const fields = { initiator: other.guid, partner: other.guid, stamp: 0 };
  say({ name: 'RegisterTrade', fields });
  seat.command({ name: 'accept-trade', revision: seat.views.trade.revision });
  say({ name: 'AddToTrade', fields: { guid: bell.guid, side: TRADE_SIDE.partner, slot: 0 } });
  say(bell.creation(), { name: 'AcceptTrade', fields: { player: player.guid } });
  expect(seat.chat).toContain(`${other.name} offers Silver Sheep Bell.`);
  expect([seat.views.trade.own.accepted, server.all('DeclineTrade').length]).toEqual([false, 1]);
  expect(errors()).toEqual(['The offer has just changed. Look it over again.']);
});

test('a second click buys nothing twice, and an order that fails leaves the basket full', () => {
  const { say, seat, server, rig, player, other, errors } = scene();
  const [coins, loaf] = [
    new Item(0x80000001, ITEMS.coins, { stackSize: 99 }),
    new Item(0x80000002, ITEMS.loaf),
  ];
  const { fields: purse } = coins.creation();
  const physics = { ...purse.physics, position: undefined };
  const weenie = { ...purse.weenie, container: player.guid };
  say({ name: 'CreateObject', fields: { ...purse, physics, weenie } });
  const terms = {
    itemTypes: 0,
    minValue: 0,
    maxValue: 0,
    dealsInMagic: true,
    buyRate: 1,
    sellRate: 1,
  };
  const items = [{ guid: loaf.guid, stock: 3, weenie: loaf.description }];
  const currency = { wcid: 0, held: 0, pluralName: '' };
  say({ name: 'ApproachVendor', fields: { ...terms, vendor: other.guid, currency, items } });
  seat.command({ name: 'add-to-basket', guid: loaf.guid, amount: 50 });
  seat.command({ name: 'buy-basket' });
  seat.command({ name: 'buy-basket' });
  rig.run(0.5);
  expect(server.all('Buy').map((order) => order.items)).toEqual([[{ guid: loaf.guid, amount: 3 }]]);
  say({ name: 'UseDone', fields: { error: 0 } });
  expect(seat.views.deal).toMatchObject({ cost: 12, waiting: false });
  expect(errors()).toEqual(['The vendor is still serving you.', `${other.name} sold you nothing.`]);
});

function creationOf(item: Item, changes: object, position?: object) {
  const { fields } = item.creation();
  const [physics, weenie] = [
    { ...fields.physics, position },
    { ...fields.weenie, ...changes },
  ];
  return { name: 'CreateObject', fields: { ...fields, physics, weenie } } as const;
}

test.each(['before', 'after'])(
  "a thing from a partner's side pack stays on the table, if described %s it is offered",
  (when) => {
    const { say, seat, rig, other } = scene();
    const bell = new Item(0x80000001, ITEMS.bell);
    const news = [
      creationOf(bell, { container: 0x80000999 }),
      { name: 'AddToTrade', fields: { guid: bell.guid, side: TRADE_SIDE.partner, slot: 0 } },
    ];
    say({
      name: 'RegisterTrade',
      fields: { initiator: other.guid, partner: other.guid, stamp: 0 },
    });
    for (const message of when === 'before' ? news : news.toReversed()) say(message);
    rig.run(45);
    say({ name: 'AcceptTrade', fields: { player: other.guid } });
    expect(seat.views.trade.theirs.items.map(({ guid }) => guid)).toEqual([bell.guid]);
  },
);

test("a player killers' altar is used only after a yes", () => {
  const { say, seat, server, rig } = scene();
  const altar = new Item(0x80000001, ITEMS.bell);
  const descriptionFlags = DESCRIPTION_FLAG.stuck | DESCRIPTION_FLAG.makesKiller;
  say(creationOf(altar, { descriptionFlags, usable: 0x20 }, fromSpawn([1, 0, 0])));
  const uses = ['/no', '/yes'].map((answer) => {
    seat.command({ name: 'use', guid: altar.guid });
    seat.type(answer);
    rig.run(0.5);
    return server.all('Use');
  });
  expect(uses).toEqual([[], [{ guid: altar.guid }]]);
  expect(server.all('ConfirmationResponse')).toEqual([]);
});
