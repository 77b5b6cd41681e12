// The practice server's own rules of fighting, as a whole client meets them.

import { expect, test } from 'vitest';
import {
  ITEMS,
  MONSTERS,
  RESPAWN_S,
  SPELL_COMPONENTS,
} from '../../../../main/practice/catalogue/index.ts';
import { SPELL } from '../../../../main/practice/tables/magic.ts';
import { PLACES } from '../../../../main/practice/world/content.ts';
import { clearing, complaints, equip, equipBow, summon } from '../../../support/fighter.ts';
import { usePractice } from '../../../support/practice.ts';
import { Rig } from '../../../support/rig.ts';
import { VirtualPlayer } from '../../../support/virtual-player.ts';

const practice = usePractice();

async function arrive(rig = new Rig(practice), place = clearing(0), name = 'Ann') {
  const player = new VirtualPlayer(rig, name);
  await player.until(() => player.client.idle && player.positionOf());
  await player.teleport(place);
  return player;
}

const said = (player, pattern: RegExp) => player.chat.filter((line) => pattern.test(line));

test('a newcomer wins by sword, bow and spell in a few blows, and the lair is filled again', async () => {
  const ann = await arrive(undefined, PLACES.meadow);
  const puffcaps = () => ann.named('Puffcap').length;
  await ann.comesTo(puffcaps, 4);
  const kills = () => said(ann, /You have killed Puffcap/).length;

  await equip(ann, ITEMS.sword);
  await ann.type('/attack Puffcap', `/remove ${ITEMS.sword.properties.name}`);
  await equipBow(ann, 20);
  await ann.type('/attack Puffcap', `/remove ${ITEMS.bow.properties.name}`);
  expect(kills()).toBe(2);
  expect(said(ann, /^(Critical hit! )?You \w+ Puffcap|^Puffcap dodges/).length).toBeLessThan(12);
  await equip(ann, ITEMS.wand);
  for (let casts = 0; casts < 6 && kills() < 3; casts++)
    await ann.type('/cast ember bolt, Puffcap', '/wait 1');
  expect(kills()).toBe(3);
  expect(ann.views.vitals.health.current).toBeGreaterThan(ann.views.vitals.health.most / 2);
  await ann.until(() => puffcaps() < 4);
  await ann.teleport(PLACES.meadow);
  await ann.until(() => puffcaps() === 4, RESPAWN_S + 2);
});

test('a monster notices, chases, gives up and mends, and can kill', async () => {
  const ann = await arrive();
  const mossback = await summon(ann, MONSTERS.mossback);
  const lair = ann.positionOf(mossback);
  await ann.do({ name: 'select', guid: null });
  await ann.hears(/^Mossback \w+ your/);
  expect(ann.views.selection.guid).toBe(mossback);
  expect(ann.isNear(ann.positionOf(), mossback, 2.5)).toBe(true);
  ann.command({ name: 'chat', text: '/attack' });
  await ann.until(() => ann.views.targetHealth > 0 && ann.views.targetHealth < 1);

  await ann.do({ name: 'cease' });
  await ann.type('/face 90');
  ann.steer({ forward: 1 });
  await ann.until(() => !ann.isNear(lair, ann.guid, 25));
  ann.steer();
  await ann.until(() => ann.isNear(ann.positionOf(), mossback, 3));
  ann.steer({ forward: 1 });
  await ann.until(() => !ann.isNear(lair, ann.guid, 42));
  ann.steer();
  await ann.until(() => ann.isNear(lair, mossback, 1) && ann.views.targetHealth === 1);

  await ann.teleport(clearing(0));
  await ann.until(() => ann.passages.includes('death off'), 200);
  expect(said(ann, /has killed/)).toEqual(['Mossback has killed you.']);
  expect(said(ann, /You lost nothing/)).toHaveLength(1);
  expect(ann.views.combatMode).toBe('peace');
});

test('a spell is refused with its reason, and a heal reaches a friend', async () => {
  const rig = new Rig(practice);
  const [ann, bob] = [await arrive(rig), await arrive(rig, clearing(3), 'Bob')];
  await ann.type('/cast Mend');
  await equip(ann, ITEMS.wand);
  await ann.type(
    '/cast Mend Another',
    '/cast Ember',
    '/cast Blaze Bolt',
    '/cast 81',
    '/cast Ember Arc, me',
  );
  await ann.type('/cast Ember Arc, Crescent Wand', '/zap', '/attack Bob');
  expect(complaints(ann)).toEqual([
    'You must wield a wand, staff or orb to cast a spell.',
    'Select a creature or a player to cast Mend Another on.',
    'Give the whole name: Ember Bolt, Ember Arc.',
    'You know no spell called Blaze Bolt.',
    "You don't know Blaze Bolt.",
    'You would not want Ember Arc cast on yourself.',
    'Ember Arc is for a creature or a player, not Crescent Wand.',
    'You hold nothing that has a spell of its own.',
    "You can't strike with a wand in your hand.",
  ]);
  while (said(bob, /Ann casts Mend Another/).length === 0)
    await ann.type('/cast Mend Another, Bob');

  await ann.type(`@addspell ${SPELL.blazeBolt}`);
  for (let casts = 0; casts < 12; casts++) await ann.type('/cast Blaze Bolt, Sparring Dummy');
  expect(said(ann, /fizzle/i).length).toBeGreaterThan(0);
  expect(ann.chat.at(-1)).toMatch(/mana/);
  await ann.type('@heal', '/drop Flint Charm', '/cast Ember Bolt, Sparring Dummy');
  expect(ann.chat.at(-1)).toMatch(/component/);
});

test('bars, filters, wanted components and a forgotten spell are as they were left', async () => {
  const rig = new Rig(practice);
  const ann = await arrive(rig, PLACES.outfitter);
  const [{ id: wcid, properties }] = SPELL_COMPONENTS;
  await ann.type(
    '/spellbar 8 add Dash',
    '/spellbar 8 add Mend',
    '/spellbar 8 add Brawn',
    '/spellbar 8 add Ember Arc',
  );
  await ann.do(
    { name: 'bar-spell', spell: SPELL.dash, bar: 7, slot: 3 },
    { name: 'filter-spells', filters: 0x18 },
  );
  await ann.type(`/want 26 ${properties.name}`, '/forget Mend', '/fillcomps');
  expect(complaints(ann)).toEqual(['Open a shop that sells components first.']);
  await ann.type('/use Odile the Outfitter', '/fillcomps');
  expect(ann.views.deal.basket.map(({ item }) => item.label)).toEqual([`6 ${properties.name}s`]);
  const kept = ({ views }) => [
    views.knownSpells.toSorted(),
    views.spellBars,
    views.spellFilters,
    views.components,
  ];
  const before = kept(ann);
  expect(ann.views.spellBars[7]).toEqual([SPELL.brawn, SPELL.dash, SPELL.emberArc]);
  expect(ann.views.components[0]).toEqual({ wcid, carried: 20, wanted: 26 });

  ann.unplug();
  rig.run(70);
  expect(kept(await arrive(rig))).toEqual(before);
});
