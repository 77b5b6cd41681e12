import { expect, test } from 'vitest';
import { enchantmentViews } from '../../../main/game/character/enchantment-view.ts';
import { sheetView } from '../../../main/game/character/sheet-view.ts';
import { Sheet } from '../../../main/game/character/sheet.ts';
import { NO_SPELLCRAFT } from '../../../shared/assets/spells.ts';
import { runRate } from '../../../shared/formulas/movement.ts';
import { playerDescription } from '../../support/plain-sheet.ts';

const [STRENGTH, QUICKNESS, FOCUS, JUMP, RUN] = [1, 3, 5, 22, 24];
const [ON_ATTRIBUTE, ON_SKILL, BENEFICIAL, VITAE] = [0x9001, 0x9010, 0x2000000, 0xa06012];

/** Every attribute starts at 55, with 60 ranks of run and 45 of jump. */
function after(...messages) {
  const sheet = new Sheet();
  for (const message of [playerDescription('Ann'), ...messages]) {
    sheet.receive(message);
    void sheet.abilities;
  }
  return sheet;
}

const update = (what, property, value) => ({
  name: `PrivateUpdate${what}`,
  fields: { property, value },
});
const spell = (id, flags, key, value, more = {}) => ({
  name: 'MagicUpdateEnchantment',
  fields: {
    spell: id,
    layer: 1,
    category: id,
    power: 1,
    durationS: 60,
    modifier: { flags, key, value },
    ...more,
  },
});
const swift = spell(1, ON_SKILL | BENEFICIAL, RUN, 40);
const leaden = spell(2, ON_SKILL, RUN, -15);
const penalty = spell(666, VITAE, 0, 0.8, { durationS: -1 });
const stamina = (level) => update('Attribute2ndLevel', 4, level);

test.each([
  ['nothing', [], 115, 100],
  ['more quickness', [update('Attribute', QUICKNESS, { base: 55, ranks: 20 })], 135, 100],
  ['more strength', [update('Attribute', STRENGTH, { base: 55, ranks: 21 })], 115, 111],
  ['a raised skill', [update('Skill', JUMP, { training: 3, base: 10, ranks: 90 })], 115, 155],
  ['no stamina', [stamina(0)], 0, 0],
  ['no health', [update('Attribute2ndLevel', 2, 0)], 115, 100],
  ['stamina coming back', [stamina(0), update('Vital', 3, { current: 1 })], 115, 100],
  [
    'spells on a skill and its attribute',
    [swift, leaden, spell(3, ON_ATTRIBUTE, QUICKNESS, 5)],
    145,
    100,
  ],
  [
    'a weaker spell of one category',
    [swift, spell(4, ON_SKILL, RUN, 10, { category: 1, power: 0 })],
    155,
    100,
  ],
  [
    'a spell running out',
    [swift, { name: 'MagicRemoveEnchantment', fields: swift.fields }],
    115,
    100,
  ],
  ['a cure', [swift, leaden, { name: 'MagicPurgeBadEnchantments' }], 155, 100],
  ['death', [swift, penalty, { name: 'MagicPurgeEnchantments' }], 92, 80],
  ['an augmentation, which the penalty spares', [penalty, update('PropertyInt', 326, 1)], 97, 85],
  ['a crushing curse', [spell(5, ON_ATTRIBUTE, QUICKNESS, -500)], 70, 100],
  ['a spell that is not a number', [spell(6, ON_SKILL, RUN, NaN)], 115, 100],
])('after %s', (_, messages, run, jumpSkill) => {
  expect(after(...messages).abilities).toEqual({ runRate: runRate(run, 0), jumpSkill, burden: 0 });
});

test('burden follows the load, strength and its augmentation', () => {
  const load = update('PropertyInt', 5, 12_375);
  expect(after(load).abilities).toMatchObject({ burden: 1.5, runRate: runRate(115, 1.5) });
  const helps = [update('PropertyInt', 230, 5), spell(1, ON_ATTRIBUTE, STRENGTH, 55)];
  expect(after(load, ...helps).abilities.burden).toBe(0.375);
});

test("the SkillTable's own formulas are used once it has loaded", () => {
  const sheet = after(
    update('Attribute', FOCUS, { base: 90, ranks: 0 }),
    update('Skill', JUMP, { training: 1, base: 0, ranks: 0 }),
  );
  const formula = {
    bonus: 0,
    weight1: 1,
    attribute1: FOCUS,
    weight2: 1,
    attribute2: STRENGTH,
    divisor: 4,
  };
  const rule = { formula, usableUntrained: false };
  sheet.takeAsset({
    kind: 'skills',
    request: { kind: 'skills' },
    outcome: {
      ok: true,
      asset: {
        ...sheet.rules,
        skills: new Map([
          [RUN, rule],
          [JUMP, rule],
        ]),
      },
    },
  });
  expect(sheet.abilities).toMatchObject({ runRate: runRate(36 + 60, 0), jumpSkill: 0 });
});

test('the list of spells has harm first, marks what is outdone, and leaves vitae to the sheet', () => {
  const timed = (id, flags, more) => spell(id, ON_SKILL | flags, RUN, 10, { startS: 0, ...more });
  const sheet = after(
    timed(1, BENEFICIAL, { startS: -45 }),
    timed(3, BENEFICIAL, { category: 1, power: 2, durationS: -1 }),
    timed(2, 0, {}),
    spell(666, VITAE, 0, Math.fround(0.98), { durationS: -1 }),
    update('PropertyInt', 139, 10),
    update('PropertyInt', 129, 33),
  );
  expect(enchantmentViews(sheet.enchantments.active, NO_SPELLCRAFT)).toMatchObject([
    { spell: 2, beneficial: false, surpassed: false, endsAtS: 60 },
    { spell: 1, beneficial: true, surpassed: true, endsAtS: 15 },
    { spell: 3, beneficial: true, surpassed: false, endsAtS: null },
  ]);
  // At level 10, a step costs 810.6 times the fifth power of the vitae: 733, and then 771.
  expect(sheetView(sheet).vitae).toEqual({ penaltyPercent: 2, toNext: 700, toAll: 1471 });
});

test('what vitae takes from a skill shows as a loss, though an augmentation adds more', () => {
  const sheet = after(update('PropertyInt', 326, 1), spell(666, VITAE, 0, 0.98));
  const run = sheetView(sheet).skills.find(({ id }) => id === RUN);
  expect(run).toMatchObject({ base: 115, current: 118, change: -2 });
});
