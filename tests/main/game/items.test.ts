// What the practice world never says or has: rare gear, refusals midway, and silence.

import { expect, test } from 'vitest';
import { MAX_JOBS } from '../../../main/game/items/requests.ts';
import { EQUIP, ITEM_TYPE } from '../../../main/protocol/index.ts';
import { Stage } from '../../scenarios/stage.ts';
import { complaints } from '../../support/fighter.ts';
import { usePractice } from '../../support/practice.ts';
import { Prop } from '../../support/prop.ts';

const practice = usePractice();

function setUp() {
  const stage = new Stage(practice).arrive();
  const { seat, me } = stage;
  Object.assign(me.weenie, { itemCapacity: 102, containerCapacity: 7 });
  stage.say({ ...me.create(), name: 'UpdateObject' });
  let next = 0x80000000;
  const grant = (weenie: object) => {
    const prop = new Prop('sword', ++next);
    Object.assign(prop.weenie, 'wielder' in weenie ? {} : { container: me.guid }, weenie);
    stage.tell(prop.create());
    return prop.guid;
  };
  const say = (name: string, fields: object) => stage.say({ name, fields });
  const sent = (pattern: RegExp) =>
    seat.sent
      .filter(({ name }) => pattern.test(name))
      .map(({ name, fields }) => [name, fields.guid]);
  const appraise = (guid: number, fields: object) => {
    seat.command({ name: 'examine', guid });
    say('IdentifyObjectResponse', { guid, flags: 0, success: true, ...fields });
    const facts = seat.views.appraisal.groups.flatMap((group) => group.facts);
    return Object.fromEntries(
      facts.map(({ label, text, tone }) => [label ?? text, tone ? `${text} (${tone})` : text]),
    );
  };
  return { stage, seat, me, grant, say, sent, appraise };
}

test('what came off for a weapon goes back on when the weapon is refused', () => {
  const { seat, me, grant, say, sent } = setUp();
  const melee = { validLocations: EQUIP.melee };
  const old = grant({ name: 'Knife', ...melee, wielder: me.guid, wieldedLocation: EQUIP.melee });
  const fine = grant({ name: 'Sabre', ...melee });
  seat.command({ name: 'use', guid: fine });
  say('InventoryPutObjInContainer', { guid: old, container: me.guid, slot: 0, slotKind: 0 });
  expect(seat.views.equipment).toEqual({});
  say('InventoryServerSaveFailed', { guid: fine, error: 0x468 });
  say('WieldObject', { guid: old, location: EQUIP.melee });

  expect(sent(/PutItem|Wield/)).toEqual([
    ['PutItemInContainer', old],
    ['GetAndWieldItem', fine],
    ['GetAndWieldItem', old],
  ]);
  expect(seat.chat.at(-1)).toMatch(/^The Sabre could not be equipped\. .*skill/);
  expect(seat.views.equipment.weapon.name).toBe('Knife');
  expect(seat.views.underWay).toEqual([]);
});

test('requests wait their turn, up to a limit, and one that is never answered is given up', () => {
  const { stage, seat, grant, sent } = setUp();
  const guids = Array.from({ length: MAX_JOBS + 1 }, (_, n) => grant({ name: `Pebble ${n}` }));
  for (const guid of guids) seat.command({ name: 'drop', guid });
  expect(complaints(seat).at(-1)).toBe('64 things are waiting to be moved already.');
  stage.rig.run(19);
  expect(sent(/Drop/)).toEqual([['DropItem', guids[0]]]);
  stage.rig.run(2);
  expect(complaints(seat).at(-1)).toBe(
    'The Pebble 0 could not be dropped. The server did not answer.',
  );
  expect(sent(/Drop/)).toHaveLength(2);
  expect(seat.views.packs.main.items).toHaveLength(guids.length);
});

test('an empty mana stone destroys nothing until I say so', () => {
  const { seat, grant, sent } = setUp();
  const jewel = 0x8;
  const stone = grant({ itemType: ITEM_TYPE.manaStone, usable: 0xe0008, targetType: jewel });
  const ring = grant({ name: 'Ring', itemType: jewel });
  const aim = () => {
    seat.command({ name: 'use', guid: stone });
    seat.command({ name: 'select', guid: ring });
  };
  aim();
  expect(seat.views.aim.victim).toBe('Ring');
  seat.command({ name: 'select', guid: null });
  seat.command({ name: 'confirm-aim' });
  expect(sent(/^Use/)).toEqual([]);
  aim();
  seat.command({ name: 'confirm-aim' });
  expect(sent(/^Use/)).toEqual([['UseWithTarget', stone]]);
});

test('a cooldown counts down', () => {
  const { stage, seat, me, grant, say } = setUp();
  grant({ name: 'Gem', moreFlags: 0, cooldown: 7, cooldownS: 30 });
  expect(seat.views.packs.main.items[0].cooldown).toEqual({ id: 7, durationS: 30 });
  say('MagicUpdateEnchantment', {
    ...{ spell: 0x8007, layer: 1, category: 0x8000, flags: 0, power: 0, caster: me.guid },
    ...{ startS: 0, durationS: 30, degradeModifier: 0, degradeLimit: 0, lastDegradedS: 0 },
    modifier: { flags: 0x1000000, key: 0, value: 0 },
  });
  stage.rig.run(10);
  expect(seat.views.cooldowns).toEqual({ 7: 20 });
  stage.rig.run(20);
  expect(seat.views.cooldowns).toEqual({});
});

test('a tinkered and enchanted weapon is put in words', () => {
  const { seat, grant, appraise } = setUp();
  const guid = grant({ name: 'Sabre', validLocations: EQUIP.melee, material: 0x40 });
  const facts = appraise(guid, {
    ints: { 19: 12_500, 105: 8, 171: 3, 179: 0x1, 166: 3, 33: 1, 114: 1, 158: 7, 160: 150 },
    floats: { 29: 1.13 },
    strings: { 39: 'Bob' },
    weapon: {
      ...{ damageType: 0x10, speed: 25, skill: 44, damage: 40, variance: 0.25 },
      ...{ damageModifier: 1, length: 0, maxVelocity: 0, offense: 0.9, maxVelocityEstimated: 0 },
    },
    weaponHighlights: { changed: 0x9, raised: 0x8 },
  });
  expect(seat.views.appraisal.item.name).toBe('Steel Sabre');
  expect(facts).toMatchObject({
    ...{ Value: '12,500', Workmanship: '8', Tinkerings: '3', 'Last tinkered by': 'Bob' },
    ...{ Damage: '30 to 40 fire (better)', Attack: '-10% (worse)', 'Melee defence': '+13%' },
    ...{ Slays: 'Drudge', Properties: 'Critical strike', Traits: 'Attuned, Bonded' },
    'To wield': 'level 150',
  });
});

test('of a creature that resists being examined, only a share of its health shows', () => {
  const { stage, seat, me, appraise } = setUp();
  const monster = new Prop('monster', 0x80001000, me.position);
  stage.say(monster.create());
  const creature = { flags: 0, health: 30, maxHealth: 120 };
  const facts = appraise(monster.guid, { success: false, ints: { 2: 3, 25: 8 }, creature });
  expect(facts).toEqual({ Health: '25%' });
  expect(seat.views.appraisal).toMatchObject({ state: 'failed', summary: 'Level 8 Drudge' });
  stage.say(monster.remove());
  expect(seat.views.appraisal).toBeNull();
});

test('a double click wields a wand that works from the pack, and picks up a loose letter', () => {
  const { stage, seat, me, grant, say, sent } = setUp();
  const wand = grant({ validLocations: EQUIP.held, usable: 0x600008, targetType: 0x10 });
  seat.command({ name: 'use', guid: wand });
  say('WieldObject', { guid: wand, location: EQUIP.held });
  const letter = new Prop('sword', 0x80001000, me.position);
  Object.assign(letter.weenie, { usable: 0x30 });
  stage.say(letter.create());
  stage.rig.run(1);
  seat.command({ name: 'use', guid: letter.guid });
  expect(sent(/^Use|Wield|PutItem/)).toEqual([
    ['GetAndWieldItem', wand],
    ['PutItemInContainer', letter.guid],
  ]);
});

test('an augmentation makes room for an eighth pack at once', () => {
  const { seat, say } = setUp();
  expect(seat.views.packs.sideCapacity).toBe(7);
  say('PrivateUpdatePropertyInt', { sequence: 0, property: 7, value: 8 });
  expect(seat.views.packs.sideCapacity).toBe(8);
});
