// The catalogue, against the DAT files that are made to go with it.

import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DatLibrary } from '../../../../dat-cache/dat-library.ts';
import {
  FURNITURE,
  ITEMS,
  MONSTER_HOMES,
  MONSTERS,
  STARTER_GEAR,
  VENDORS,
  WEENIES,
} from '../../../../main/practice/catalogue/index.ts';
import { COMBAT_TABLE } from '../../../../main/practice/tables/combat.ts';
import { CHAR_GEN, SKILLS } from '../../../../main/practice/tables/index.ts';
import { COMPONENTS, GRIMOIRE } from '../../../../main/practice/tables/magic.ts';
import { PLACES } from '../../../../main/practice/world/content.ts';
import { MOTION, STANCE } from '../../../../shared/motion-commands.ts';
import * as records from '../../../../shared/records/index.ts';
import { metresBetween } from '../../../support/distance.ts';
import { usePractice } from '../../../support/practice.ts';

const practice = usePractice();
let library: DatLibrary;
beforeAll(() => void (library = DatLibrary.open(practice.datDir)));
afterAll(() => library.close());

function picture(icon: number): string {
  const { width, height, data } = library.portal(records.renderSurface, icon);
  expect([width, height]).toEqual([32, 32]);
  expect(new Set(data).size).toBeGreaterThan(20);
  return Buffer.from(data).toString('base64');
}

test('no two things that are carried share an id, an icon or a Setup', () => {
  const carried = WEENIES.filter(({ properties }) => properties.burden !== undefined);
  const kinds = (each) => new Set(carried.map(each)).size;
  expect(new Set(WEENIES.map(({ id }) => id)).size).toBe(WEENIES.length);
  expect(kinds(({ properties }) => picture(properties.icon))).toBe(carried.length);
  expect(kinds(({ properties }) => properties.setup)).toBe(carried.length);
});

test('every spell, component, skill, heritage and template has an icon', () => {
  const heritages = [...CHAR_GEN.heritages.entries.values()];
  const sets = [
    [...GRIMOIRE.values()].map(({ record }) => record),
    COMPONENTS,
    [...SKILLS.skills.entries.values()],
    [...heritages, ...heritages[0].templates],
  ];
  for (const set of sets)
    expect(new Set(set.map(({ icon }) => picture(icon))).size).toBe(set.length);
});

test('every item can be had by playing', () => {
  const had = [
    ...Object.values(VENDORS).flatMap(({ shop }) => shop.wares),
    ...[
      ...STARTER_GEAR,
      ...FURNITURE.chest.contents,
      ...MONSTER_HOMES.flatMap(({ weenie }) => weenie.loot),
    ].map(({ weenie }) => weenie),
  ];
  expect(Object.values(ITEMS).filter((item) => !had.includes(item))).toEqual([]);
});

test('the manual lists every item, monster, vendor and spell', () => {
  const manual = readFileSync(
    new URL('../../../../docs/practice-catalogue.md', import.meta.url),
    'utf8',
  ).replace(/ +/g, ' ');
  const rows = [
    ...Object.values(ITEMS).map(({ id, properties: { name, value } }) => [id, name, value]),
    ...Object.values({ ...MONSTERS, ...VENDORS, ...FURNITURE }).map(({ id, properties }) => [
      id,
      properties.name,
    ]),
    ...[...GRIMOIRE].map(([id, { record }]) => [id, record.name]),
  ];
  expect(rows.filter((row) => !manual.includes(`| ${row.join(' | ')} |`))).toEqual([]);
});

test('a new character can afford a sword, a bow with 50 arrows, a wand and a jerkin', () => {
  const { sword, bow, arrow, wand, jerkin, coins } = ITEMS;
  const worth = [sword, bow, ...Array(50).fill(arrow), wand, jerkin]
    .map(({ properties }) => Math.ceil(properties.value * VENDORS.outfitter.properties.sellRate))
    .reduce((a, b) => a + b);
  expect(STARTER_GEAR.find(({ weenie }) => weenie === coins).count).toBeGreaterThanOrEqual(worth);
});

test.each(Object.entries(MONSTERS))(
  'the %s lands one blow in each attack, and can die in either stance',
  (_, { properties }) => {
    const { links, cycles } = library.portal(records.motionTable, properties.motionTable);
    const { parts } = library.portal(records.setup, properties.setup);
    const played = (stance: number, command: number) =>
      library.portal(
        records.animation,
        links.get(records.motionKey(stance, MOTION.ready)).get(command).clips[0].animation,
      );
    const attacks = COMBAT_TABLE.maneuvers.filter(({ stance }) => stance === STANCE.unarmed);
    for (const { stance, motion } of attacks) {
      const hooks = played(stance, motion).keyframes.flatMap((frame) => frame.hooks);
      expect(hooks.filter(({ type }) => type === records.HOOK.attack)).toHaveLength(1);
    }
    for (const stance of [STANCE.nonCombat, STANCE.unarmed]) {
      expect(played(stance, MOTION.dead).partCount).toBe(parts.length);
      expect(cycles.has(records.motionKey(stance, MOTION.dead))).toBe(true);
    }
  },
);

test('no monster can see someone who has just arrived', () => {
  const watching = MONSTER_HOMES.filter(
    ({ weenie, home }) => metresBetween(home, PLACES.meadow) < weenie.properties.sightM + 1,
  );
  expect(watching).toEqual([]);
});
