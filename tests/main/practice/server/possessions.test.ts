import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ITEMS, RESIDENTS } from '../../../../main/practice/catalogue/index.ts';
import { savedCharacter } from '../../../../main/practice/server/character/saved.ts';
import { openShops } from '../../../../main/practice/server/market/index.ts';
import { ahead } from '../../../../main/practice/server/offsets.ts';
import { Player } from '../../../../main/practice/server/player.ts';
import { furnish } from '../../../../main/practice/server/possessions/index.ts';
import { Item } from '../../../../main/practice/server/possessions/item.ts';
import { REFUSAL } from '../../../../main/practice/server/possessions/refusals.ts';
import { SPAWN } from '../../../../main/practice/world/content.ts';
import { EQUIP } from '../../../../main/protocol/index.ts';
import { created, namesOf, Stage } from './stage.ts';

function scene(place = SPAWN) {
  const stage = new Stage();
  furnish(stage.zone);
  openShops(stage.zone);
  const [ann, bob] = ['Ann', 'Bob'].map((name) => {
    const seat = stage.join(name, place);
    const { possessions } = seat.visit.player;
    const conjure = ({ id }, count = 1) => {
      seat.say(`@ci ${id} ${count}`);
      seat.take();
      return possessions.carried.find(({ wcid }) => wcid === id);
    };
    return { ...seat, possessions, conjure };
  });
  stage.wait(0.1);
  const things = created(ann.take());
  bob.take();
  const guidOf = ({ weenie: { id } }) => things.find(({ weenie }) => weenie.wcid === id).guid;
  return { stage, ann, bob, guidOf };
}

const fieldsOf = (name: string, messages) => messages.find((each) => each.name === name)?.fields;

test("wielding and putting away come in ACE's order, to the wielder and to an onlooker", () => {
  const { ann, bob } = scene();
  const { guid } = ann.conjure(ITEMS.sword);
  const disowned = ['PublicUpdateInstanceId', 'PublicUpdatePropertyInt'];
  ann.send('GetAndWieldItem', { guid, location: EQUIP.melee });
  expect(namesOf(ann.take())).toEqual([
    ...['ParentEvent', 'ObjDescEvent', ...disowned, 'WieldObject', 'Sound'],
  ]);
  expect(namesOf(bob.take())).toEqual(['Sound', 'ParentEvent', 'ObjDescEvent', 'CreateObject']);

  ann.send('GetAndWieldItem', { guid: ann.conjure(ITEMS.bow).guid, location: EQUIP.missile });
  expect(namesOf(ann.take()).at(-1)).toBe('InventoryServerSaveFailed');

  ann.send('PutItemInContainer', { guid, container: ann.guid, slot: 0 });
  expect(namesOf(ann.take())).toEqual([
    ...['ObjDescEvent', ...disowned, 'PickupEvent', 'Sound'],
    ...['PublicUpdateInstanceId', 'InventoryPutObjInContainer'],
  ]);
  expect(namesOf(bob.take())).toEqual(['Sound', 'ObjDescEvent', 'DeleteObject']);
});

test('of two who reach for one thing, one gets it and the other is refused', () => {
  const { stage, ann, bob } = scene();
  const { guid } = ann.conjure(ITEMS.bell);
  ann.send('DropItem', { guid });
  stage.wait(1);
  for (const each of [bob, ann]) {
    each.send('PutItemInContainer', { guid, container: each.guid, slot: 0 });
  }
  stage.wait(1);
  expect([bob, ann].map(({ possessions }) => !!possessions.find(guid))).toEqual([true, false]);
  expect(namesOf(ann.take())).toContain('InventoryServerSaveFailed');
});

test("a ring's spells last until it is taken off or its mana is gone", () => {
  const { stage, ann } = scene();
  const { sheet } = ann.visit.player;
  const [ring, bare] = [ann.conjure(ITEMS.ring), sheet.attribute('endurance')];
  const wear = () => ann.send('GetAndWieldItem', { guid: ring.guid, location: EQUIP.leftFinger });
  wear();
  expect(sheet.attribute('endurance')).toBe(bare + 20);
  ann.send('PutItemInContainer', { guid: ring.guid, container: ann.guid, slot: 0 });
  expect(sheet.attribute('endurance')).toBe(bare);
  ring.properties.mana = 1;
  wear();
  stage.wait(99);
  expect(sheet.attribute('endurance')).toBe(bare + 20);
  stage.wait(2);
  expect(sheet.attribute('endurance')).toBe(bare);
});

test('the chest takes its key, serves one at a time, and then locks and fills again', () => {
  const { stage, ann, bob, guidOf } = scene(ahead(RESIDENTS.chest.home, [0, 1, 0]));
  const guid = guidOf(RESIDENTS.chest);
  const act = (who, name: string, fields) => {
    who.take();
    who.send(name, fields);
    stage.wait(2);
    return who.take();
  };
  const unlock = () =>
    act(ann, 'UseWithTarget', { guid: ann.conjure(ITEMS.key).guid, target: guid });
  expect(namesOf(act(ann, 'Use', { guid }))).not.toContain('ViewContents');
  expect(namesOf(unlock())).toContain('InventoryRemoveObject');
  const { contents } = fieldsOf('ViewContents', act(ann, 'Use', { guid }));
  expect(contents).toHaveLength(4);
  expect(namesOf(act(bob, 'Use', { guid }))).not.toContain('ViewContents');
  act(bob, 'PutItemInContainer', { ...contents[0], container: bob.guid, slot: 0 });
  act(ann, 'PutItemInContainer', { ...contents[0], container: ann.guid, slot: 0 });
  expect([ann, bob].map(({ possessions }) => possessions.count(ITEMS.coins.id))).toEqual([
    750, 500,
  ]);
  expect(fieldsOf('UseDone', unlock()).error).toBe(REFUSAL.lockIsOpen);

  ann.send('NoLongerViewingContents', { guid });
  stage.wait(60);
  expect(namesOf(act(ann, 'Use', { guid }))).not.toContain('ViewContents');
  unlock();
  expect(fieldsOf('ViewContents', act(ann, 'Use', { guid })).contents).toHaveLength(4);
});

test('a scroll teaches its spell once, and is then used up', () => {
  const { stage, ann } = scene();
  const read = () => {
    ann.send('Use', { guid: ann.conjure(ITEMS.scroll).guid });
    stage.wait(2);
    return [
      namesOf(ann.take()).includes('MagicUpdateSpell'),
      ann.possessions.count(ITEMS.scroll.id),
    ];
  };
  expect([read(), read()]).toEqual([
    [true, 0],
    [false, 1],
  ]);
});

test('an order that cannot be paid for or carried changes nothing', () => {
  const { stage, ann, guidOf } = scene(ahead(RESIDENTS.outfitter.home, [0, 2, 0]));
  const vendor = guidOf(RESIDENTS.outfitter);
  ann.send('Use', { guid: vendor });
  stage.wait(4);
  const { items } = fieldsOf('ApproachVendor', ann.take());
  for (const [kind, amount] of [
    [ITEMS.ring, 4],
    [ITEMS.pack, 7],
    [ITEMS.apple, 2 ** 31 - 1],
    [ITEMS.apple, -1],
  ] as const) {
    const { guid } = items.find(({ weenie }) => weenie.wcid === kind.id);
    ann.send('Buy', { vendor, items: [{ guid, amount }] });
    const names = namesOf(ann.take()).filter((name) => name !== 'CommunicationTransientString');
    expect(names).toEqual(['InventoryServerSaveFailed', 'UseDone']);
  }
});

test('bags of salvage pour together, and keep the average workmanship', () => {
  const { ann } = scene();
  const tool = ann.conjure(ITEMS.salvageTool).guid;
  const salvage = (items: Item[]) => {
    ann.send('CreateTinkeringTool', { tool, items: items.map(({ guid }) => guid) });
    return ann.possessions.pack.items[0];
  };
  const first = salvage([ann.conjure(ITEMS.bell)]);
  const poor = ann.conjure(ITEMS.bell);
  poor.properties.workmanship = 2;
  const { description } = salvage([first, poor]);
  expect(description).toMatchObject({ name: 'Salvage (2)', structure: 2, workmanship: 3.5 });
});

const ACTIONS = [
  ...['PutItemInContainer', 'StackableSplitToContainer', 'StackableMerge', 'DropItem'],
  ...['StackableSplitTo3D', 'GetAndWieldItem', 'StackableSplitToWield', 'GiveObjectRequest'],
  ...['OpenTradeNegotiations', 'AddToTrade', 'AddToTrade', 'AcceptTrade', 'AcceptTrade'],
  ...['CloseTradeNegotiations', 'AddShortCut', 'SetInscription', 'BookAddPage', 'IdentifyObject'],
];

const step = fc.record({
  who: fc.nat(1),
  action: fc.constantFrom(...ACTIONS),
  picks: fc.tuple(fc.nat(999), fc.nat(999)),
  amount: fc.integer({ min: -1, max: 6 }),
  slot: fc.nat(30),
  waitS: fc.constantFrom(0, 0, 0.3, 1.5),
});

function outline({ possessions }: Player) {
  const { carried, shortcuts } = possessions;
  const placeOf = (guid?: number) => carried.findIndex((item) => item.guid === guid);
  return {
    items: carried.map(({ properties, location, pages, within }) => [
      ...[properties, location, pages, placeOf(within?.guid)],
    ]),
    shortcuts: new Map(
      [...shortcuts].flatMap(([slot, guid]) => (placeOf(guid) < 0 ? [] : [[slot, placeOf(guid)]])),
    ),
  };
}

test('no run of requests makes or loses a thing, and what is saved comes back the same', async () => {
  const property = fc.property(fc.array(step, { minLength: 60, maxLength: 60 }), (steps) => {
    const { stage, ann, bob } = scene();
    const seats = [ann, bob];
    for (const { conjure } of seats) {
      for (const kind of [ITEMS.sword, ITEMS.bow, ITEMS.arrow, ITEMS.apple, ITEMS.pack])
        conjure(kind, 5);
    }
    const lying = () =>
      stage.zone
        .inSightOf(ann.actor)
        .flatMap((thing) =>
          thing instanceof Item ? [thing, ...(thing.contents?.items ?? [])] : [],
        );
    const all = () => [...seats.flatMap(({ possessions }) => possessions.carried), ...lying()];
    const census = () => {
      const counts = new Map<number, number>();
      for (const { wcid, count } of all()) counts.set(wcid, (counts.get(wcid) ?? 0) + count);
      return counts;
    };
    const before = census();
    for (const { who, action, picks, amount, slot, waitS } of steps) {
      const [seat, other] = [seats[who], seats[1 - who]];
      const near = [...seat.possessions.carried, ...lying(), other.possessions.carried[0]];
      const isStacking = action.startsWith('Stackable');
      const stacks = near.filter(({ wcid }) => wcid === ITEMS.apple.id || wcid === ITEMS.arrow.id);
      const choices = isStacking && stacks.length > 0 ? stacks : near;
      const item = choices[picks[0] % choices.length];
      const pick = (things) => things[picks[1] % things.length].guid;
      const alike = near.filter(({ wcid }) => wcid === item.wcid);
      seat.send(action, {
        ...{ guid: item.guid, amount, slot, text: 'Mine', partner: other.guid },
        target: action === 'StackableMerge' ? pick(alike) : other.guid,
        container: pick([seat, seat, other, ...all().filter(({ contents }) => contents)]),
        location: item.properties.validLocations ?? EQUIP.melee,
      });
      stage.wait(waitS);
      expect(census()).toEqual(before);
    }
    for (const { player } of seats.map(({ visit }) => visit)) {
      const saved = savedCharacter.parse(JSON.parse(JSON.stringify(player.character)));
      expect(outline(new Player(saved, stage.zone, player.roster))).toEqual(outline(player));
    }
  });
  await fc.assert(property, { seed: 9, numRuns: 15, endOnFailure: true });
});
