// Fights that go wrong. None may leave the player busy, or led by the server.

import { expect } from 'vitest';
import { ITEMS, MONSTERS } from '../../main/practice/catalogue/index.ts';
import { SPELL } from '../../main/practice/tables/magic.ts';
import { ofMeadow, onTheMeadow } from '../../main/practice/world/outing.ts';
import { shortMotion, STANCE } from '../../shared/motion-commands.ts';
import { headingOf, turnBetween } from '../../shared/space/frame.ts';
import {
  castUntil,
  clearing,
  equip,
  equipBow,
  expectFreeToRun,
  stanceOf,
  summon,
  swings,
} from '../support/fighter.ts';
import type { Player } from '../support/player.ts';
import { usePlay } from './play.ts';

const play = usePlay();

/** Sooner than the client would give up waiting for an answer. */
const PROMPTLY_S = 8;
const BLOW = /You \w+ Sparring Dummy|Sparring Dummy dodges/;

const count = (player: Player, words: RegExp) =>
  player.chat.filter((line) => words.test(line)).length;

function attack(player: Player) {
  player.command({ name: 'charge-attack', height: 'medium' });
  player.command({ name: 'release-attack' });
}

async function hearsAgain(player: Player, words: RegExp) {
  const before = count(player, words);
  await player.until(
    () => count(player, words) > before,
    20,
    () => String(words),
  );
}

async function comesToRest(player: Player) {
  const { client, views } = player;
  const resting = () =>
    client.idle && !player.views.attack.engaged && !client.world.player.mover.guided;
  await player.until(resting, PROMPTLY_S, () => `rest, from ${JSON.stringify(views.attack)}`);
}

async function faceDummy(player: Player, east: number, north: number) {
  await player.teleport(onTheMeadow({ at: ofMeadow([east, north]), headingDeg: 0 }));
  await player.until(() => player.named('Sparring Dummy').length > 0);
  await player.type('/select Sparring Dummy');
}

play('G2: a foe runs from my swings, and dies of another’s', async ({ join, nameLike }) => {
  const [ann, bob] = [await join(nameLike('Ann')), await join(nameLike('Bob'))];
  await ann.teleport(clearing(-35));
  await bob.teleport(clearing(-25));
  await equip(bob, ITEMS.sword);
  const hog = await summon(bob, MONSTERS.thistlehog);
  await bob.hears(/^Thistlehog \w+ you|attack by Thistlehog/);
  await ann.until(() => ann.shown.has(hog));
  await ann.do({ name: 'select', guid: hog }, { name: 'set-power', power: 0 });
  attack(ann);
  await ann.hears(/You \w+ Thistlehog|Thistlehog dodges/);

  const start = bob.positionOf();
  await bob.type('/face 180');
  bob.steer({ forward: 1 });
  await bob.until(() => !bob.isNear(start, bob.guid, 14));
  bob.steer();
  attack(ann);
  attack(bob);
  await ann.until(() => !ann.shown.has(hog));
  for (const player of [ann, bob]) {
    await comesToRest(player);
    await expectFreeToRun(player);
  }
});

play(
  'G2: I break off a charge, jump, and am sent away in mid-swing',
  async ({ join, nameLike }) => {
    const ann = await join(nameLike('Ann'));
    await equip(ann, ITEMS.sword);
    for (const on of [true, false]) {
      await faceDummy(ann, 12, -47);
      await ann.do({ name: 'set-option', option: 'chargeAttack', on });
      const start = ann.positionOf();
      attack(ann);
      await ann.until(() => !ann.isNear(start, ann.guid, 3));
      await expectFreeToRun(ann);
      await comesToRest(ann);

      attack(ann);
      await ann.until(() => ann.client.world.player.mover.guided);
      ann.command({ name: 'cease' });
      await comesToRest(ann);
      attack(ann);
      await hearsAgain(ann, BLOW);
      await swings(ann, 1);
    }
    await ann.teleport(clearing(-20));
    await comesToRest(ann);
    expect(ann.isNear(clearing(-20))).toBe(true);
    await expectFreeToRun(ann);

    await faceDummy(ann, 12, -38);
    ann.command({ name: 'charge-jump' });
    await ann.until(() => ann.client.world.pilot.charge === 1);
    ann.command({ name: 'release-jump' });
    await ann.until(() => !ann.client.world.player.placed.grounded);
    attack(ann);
    await hearsAgain(ann, BLOW);
  },
);

play('G3: I change weapons in mid-attack, and carry on with each', async ({ join, nameLike }) => {
  const ann = await join(nameLike('Ann'));
  await ann.type(`@ci ${ITEMS.wand.id}`);
  await equipBow(ann, 30);
  await equip(ann, ITEMS.sword);
  await faceDummy(ann, 8, -35);
  const takeUp = async ({ properties }, mode: string, stance: number) => {
    await ann.type(`/wield ${properties.name}`, '/select Sparring Dummy');
    await ann.comesTo(() => [ann.views.combatMode, stanceOf(ann)], [mode, shortMotion(stance)]);
    await comesToRest(ann);
  };
  attack(ann);
  await swings(ann, 2);
  await takeUp(ITEMS.bow, 'missile', STANCE.bow);
  attack(ann);
  await ann.until(() => ann.views.armament.ammunition.count < 29);
  await takeUp(ITEMS.wand, 'magic', STANCE.magic);
  await castUntil(ann, 'Brawn', () => ann.views.enchantments.length > 0);
  await takeUp(ITEMS.sword, 'melee', STANCE.sword);
  attack(ann);
  await swings(ann, 2);
  await ann.type('/peace');
  await ann.comesTo(() => stanceOf(ann), shortMotion(STANCE.nonCombat));
  await comesToRest(ann);
  await expectFreeToRun(ann);
  expect(stanceOf(ann)).toBe(shortMotion(STANCE.nonCombat));
});

play('G3: a shot and a spell fall short, and are explained', async ({ join, nameLike }) => {
  const [ann, bob] = [await join(nameLike('Ann')), await join(nameLike('Bob'))];
  await bob.teleport(clearing(-28));
  await equipBow(ann, 5);
  await faceDummy(ann, -60, -40);
  attack(ann);
  await hearsAgain(ann, /range|too far/i);
  await comesToRest(ann);
  expect(ann.views.armament.ammunition.count).toBe(5);

  await equip(ann, ITEMS.wand);
  await ann.do({ name: 'select', guid: bob.guid });
  ann.command({ name: 'cast', spell: SPELL.mendAnother });
  await hearsAgain(ann, /range|too far/i);
  await comesToRest(ann);
  await expectFreeToRun(ann);
});

play(
  'G4: a spell fizzles, and others are cast on the move or cut short',
  async ({ join, nameLike }) => {
    const ann = await join(nameLike('Ann'));
    await equip(ann, ITEMS.wand);
    await ann.type(`@addspell ${SPELL.blazeBolt}`);
    await faceDummy(ann, 20, -45);
    for (let casts = 0; count(ann, /fizzle/i) === 0; casts++) {
      expect(casts).toBeLessThan(40);
      await ann.type('@heal', '/select Sparring Dummy', '/cast Blaze Bolt');
    }
    const windUp = async () => {
      await ann.type('/select Sparring Dummy');
      ann.command({ name: 'cast', spell: SPELL.emberBolt });
      await hearsAgain(ann, /Hessa/);
    };

    await windUp();
    await expectFreeToRun(ann);
    await comesToRest(ann);

    await windUp();
    ann.command({ name: 'toggle-combat' });
    await comesToRest(ann);
    await ann.comesTo(
      () => [ann.views.combatMode, stanceOf(ann)],
      ['peace', shortMotion(STANCE.nonCombat)],
    );
    await expectFreeToRun(ann);

    await windUp();
    await ann.teleport(clearing(30));
    await comesToRest(ann);
    await castUntil(ann, 'Brawn', () => ann.views.enchantments.length > 0);
  },
);

play('G4: a spell that is cast from peace turns me to a foe behind', async ({ join, nameLike }) => {
  const ann = await join(nameLike('Ann'));
  await equip(ann, ITEMS.wand);
  await faceDummy(ann, 12, -25);
  await ann.type('/cast Ember Bolt');
  expect(Math.abs(turnBetween(headingOf(ann.positionOf().rotation), 180))).toBeLessThan(10);
  await ann.type('/peace', '/combat', '/combat');
  const modes = ann.chat.filter((line) => line.startsWith('You are'));
  expect(modes.slice(-3)).toEqual([
    'You are at peace.',
    'You are in magic mode.',
    'You are in magic mode.',
  ]);
});

play('G9: I am killed in mid-swing, and can fight again', async ({ join, nameLike }) => {
  const ann = await join(nameLike('Ann'));
  await ann.teleport(clearing(45));
  for (let made = 0; made < 5; made++) await summon(ann, MONSTERS.mossback);
  attack(ann);
  await ann.until(() => ann.passages.includes('death off'), 180);
  await comesToRest(ann);
  expect([ann.views.combatMode, stanceOf(ann)]).toEqual(['peace', shortMotion(STANCE.nonCombat)]);
  await ann.until(() => ann.views.vitals.health.current > 0);
  await expectFreeToRun(ann);
  await faceDummy(ann, 16, -35);
  attack(ann);
  await hearsAgain(ann, BLOW);
});
