// On ACE the dice are real, so each scenario waits for its outcome and counts on no one blow.

import { expect } from 'vitest';
import { ITEMS, MONSTERS } from '../../main/practice/catalogue/index.ts';
import { EXPERIENCE } from '../../main/practice/tables/experience.ts';
import { SKILL } from '../../main/practice/tables/skills.ts';
import { BLOWS } from '../../main/practice/world/person/blows.ts';
import { ofMeadow, onTheMeadow } from '../../main/practice/world/outing.ts';
import { shortMotion, STANCE } from '../../shared/motion-commands.ts';
import {
  carried,
  castUntil,
  expectFreeToRun,
  clearing,
  complaints,
  equip,
  equipBow,
  stanceOf,
  summon,
  swings,
} from '../support/fighter.ts';
import type { Player } from '../support/player.ts';
import { usePlay } from './play.ts';

const play = usePlay();

const skillOf = (player: Player, id: number) =>
  player.views.sheet.skills.find((skill) => skill.id === id);

async function corpseNear(player: Player, name: string, place = player.positionOf(), withinM = 12) {
  const found = () =>
    player.named(`Corpse of ${name}`).findLast(({ guid }) => player.isNear(place, guid, withinM));
  return (await player.until(found)).guid;
}

async function open(player: Player, guid: number) {
  await player.do({ name: 'select', guid }, { name: 'use' });
  await player.until(() => player.views.container?.main.items.length > 0);
}

play('G2: I kill a creature in melee and loot its corpse', async ({ join, nameLike }) => {
  const [ann, bob] = [await join(nameLike('Ann')), await join(nameLike('Bob'))];
  await bob.teleport(clearing(-34));
  await ann.teleport(clearing(-30));
  await equip(ann, ITEMS.sword);
  await ann.do({ name: 'toggle-combat' });
  expect(ann.views.combatMode).toBe('melee');
  expect(stanceOf(ann)).toBe(shortMotion(STANCE.sword));
  await bob.comesTo(() => stanceOf(bob, ann.guid), shortMotion(STANCE.sword));

  const puffcap = await summon(ann, MONSTERS.puffcap);
  await ann.comesTo(() => ann.views.targetHealth, 1);
  // From here the server has to walk her to it.
  await expectFreeToRun(ann);
  const { totalExperience } = ann.views.sheet;
  ann.command({ name: 'set-power', power: 0 });
  ann.command({ name: 'charge-attack', height: 'medium' });
  ann.command({ name: 'release-attack' });
  await ann.until(() => ann.views.targetHealth > 0 && ann.views.targetHealth < 1);
  await ann.hears(/You \w+ Puffcap for \d+ piercing damage\.$/);
  await ann.until(() => !ann.shown.has(puffcap) && !ann.views.attack.engaged);
  expect(ann.views.sheet.totalExperience).toBeGreaterThanOrEqual(totalExperience + 190);

  await open(ann, await corpseNear(ann, 'Puffcap'));
  expect(stanceOf(ann)).toBe(shortMotion(STANCE.sword));
  await ann.type('/loot');
  expect(carried(ann).map(({ name }) => name)).toContain(ITEMS.cap.properties.name);
  expect(stanceOf(ann)).toBe(shortMotion(STANCE.sword));
  await ann.do({ name: 'toggle-combat' });
  await bob.comesTo(() => stanceOf(bob, ann.guid), shortMotion(STANCE.nonCombat));
  await expectFreeToRun(ann);
});

play('G3: arrows fly, hit and are used up', async ({ join, nameLike }) => {
  const ann = await join(nameLike('Ann'));
  await ann.teleport(onTheMeadow({ at: ofMeadow([12, -47]), headingDeg: 40 }));
  await equipBow(ann, 8);
  expect(ann.views.armament.ammunition).toMatchObject({ name: 'Arrows', count: 8 });
  const [dummy] = await ann.until(
    () => ann.named('Sparring Dummy').length > 0 && ann.named('Sparring Dummy'),
  );

  ann.command({ name: 'chat', text: '/attack high 50 Sparring Dummy' });
  const flying = () => ann.named('Arrow').find(({ site }) => site.kind !== 'held');
  const { guid: arrow } = await ann.until(flying);
  expect(ann.views.combatMode).toBe('missile');
  expect(ann.isNear(ann.positionOf(), arrow, 5)).toBe(true);
  await ann.until(() => ann.isNear(ann.positionOf(dummy.guid), arrow, 4), 5);
  await ann.until(() => !ann.shown.has(arrow));
  await ann.comesTo(() => ann.views.armament.ammunition.count, 6);
  await ann.hears(/You \w+ Sparring Dummy for \d+ piercing damage\.$/);

  await ann.until(() => ann.client.idle);
  await ann.comesTo(() => ann.views.combatMode, 'peace');
  expect(ann.views.armament.ammunition.count).toBe(0);
  expect(ann.views.equipment.ammunition).toBeUndefined();
  await ann.do({ name: 'toggle-combat' });
  expect(complaints(ann).at(-1)).toMatch(/no ammunition/);
  await expectFreeToRun(ann);
});

play('G4: a bolt and a buff are cast, and bonuses come and go', async ({ join, nameLike }) => {
  const ann = await join(nameLike('Ann'));
  await ann.teleport(clearing(30));
  await equip(ann, ITEMS.wand);
  const { base, current: run } = skillOf(ann, SKILL.run);
  await castUntil(ann, 'Dash', () => skillOf(ann, SKILL.run).current > run);
  expect(ann.views.combatMode).toBe('magic');
  expect(skillOf(ann, SKILL.run)).toMatchObject({ base, current: run + 100 });
  expect(ann.chat.join('\n')).toContain('Lirra Venolo');
  expect(ann.views.vitals.mana.current).toBeLessThan(ann.views.vitals.mana.most);

  const sword = skillOf(ann, SKILL.heavyWeapons).current;
  await castUntil(ann, 'Brawn', () => ann.views.sheet.attributes.strength.change > 0);
  expect(skillOf(ann, SKILL.heavyWeapons).current).toBe(sword + 5);

  const most = () => [
    ann.views.vitals.health.most,
    ann.views.vitals.stamina.most,
    skillOf(ann, SKILL.jump).current,
  ];
  const bare = most();
  await equip(ann, ITEMS.ring);
  await ann.comesTo(most, [bare[0] + 10, bare[1] + 20, bare[2] + 20]);
  await ann.type(`/remove ${ITEMS.ring.properties.name}`);
  await ann.comesTo(most, bare);

  await ann.hears(/^Dash has worn off\.$/);
  expect(skillOf(ann, SKILL.run).current).toBe(run);

  await ann.type('@heal');
  const puffcap = await summon(ann, MONSTERS.puffcap);
  await castUntil(ann, 'Ember Bolt', () => (ann.views.targetHealth ?? 0) < 1);
  await ann.type(`/remove ${ITEMS.wand.properties.name}`);
  await equip(ann, ITEMS.emberWand);
  await ann.comesTo(() => ann.views.combatMode, 'magic');
  const { mana } = ann.views.vitals;
  for (let casts = 0; ann.shown.has(puffcap) && ann.views.selection?.guid === puffcap; casts++) {
    expect(casts).toBeLessThan(12);
    await ann.type('/zap', '/wait 1');
  }
  expect(ann.views.vitals.mana.current).toBeGreaterThanOrEqual(mana.current);
  await corpseNear(ann, 'Puffcap');
  await expectFreeToRun(ann);
});

play(
  'G5: with the slider low, one fully charged swing is followed by low repeats',
  async ({ join, nameLike }) => {
    const ann = await join(nameLike('Ann'));
    await ann.teleport(onTheMeadow({ at: ofMeadow([12, -38]), headingDeg: 0 }));
    await equip(ann, ITEMS.sword);
    await ann.type('/combat', '/power 10');
    await ann.until(() => ann.named('Sparring Dummy').length > 0);
    await ann.type('/select Sparring Dummy');

    ann.command({ name: 'charge-attack', height: 'medium' });
    await ann.comesTo(() => ann.views.powerLevel, 1);
    ann.command({ name: 'release-attack' });
    // A sword slashes at high power, and thrusts at low.
    const [slash, thrust] = [BLOWS.slash[1], BLOWS.thrust[1]].map(shortMotion);
    expect(await swings(ann, 4)).toEqual([slash, thrust, thrust, thrust]);

    ann.command({ name: 'set-power', power: 1 });
    expect((await swings(ann, 3)).at(-1)).toBe(slash);

    await expectFreeToRun(ann);
    expect(ann.views.attack.engaged).toBe(false);
    await ann.type('/wait 2');
    const heard = ann.chat.length;
    await ann.type('/wait 3');
    expect(ann.chat.slice(heard).filter((line) => /Sparring Dummy/.test(line))).toEqual([]);
  },
);

play(
  'G9: death leaves a corpse and vitae, and I can recover my things',
  async ({ join, nameLike }) => {
    const ann = await join(nameLike('Ann'));
    // ACE takes nothing for certain below level 21.
    await ann.type(`@grantxp ${EXPERIENCE.levels[21]}`, `@ci ${ITEMS.emberWand.id}`);
    const place = clearing(-15);
    await ann.teleport(place);
    await equip(ann, ITEMS.wand);
    await castUntil(ann, 'Brawn', () => ann.views.sheet.attributes.strength.change > 0);
    const hasWand = () => carried(ann).some(({ name }) => name === 'Ember Wand');
    const { most } = ann.views.vitals.stamina;
    expect(hasWand()).toBe(true);

    ann.command({ name: 'chat', text: '/die yes' });
    await ann.until(
      () => ann.passages.includes('death off') && ann.views.vitals.health.current > 0,
    );
    expect(ann.views.sheet).toMatchObject({ deaths: 1, vitae: { penaltyPercent: 5 } });
    expect(ann.views.sheet.attributes.strength.change).toBe(0);
    expect(ann.views.vitals.stamina.most).toBe(Math.round(most * 0.95));
    expect(ann.views.combatMode).toBe('peace');
    expect(hasWand()).toBe(false);
    await expectFreeToRun(ann);

    await ann.teleport(clearing(-12));
    await open(ann, await corpseNear(ann, ann.name, place, 2));
    await ann.type('/loot');
    expect(hasWand()).toBe(true);
  },
);
