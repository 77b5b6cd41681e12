// Creation on a table of retail's shape: many heritages, which differ in all that they can.

import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { Draft } from '../../../renderer/ui/lobby/draft.ts';
import { likenessOf } from '../../../renderer/ui/lobby/likeness.ts';
import type { CreationRules } from '../../../shared/assets/creation.ts';
import { choicesSchema } from '../../../shared/formulas/creation-schema.ts';
import { creationProblem, startAreasOf } from '../../../shared/formulas/creation.ts';
import { ATTRIBUTE_NAMES, SKILL, TRAINING } from '../../../shared/formulas/stats.ts';
import { tableOf } from '../../../shared/records/index.ts';
import { seededRandom } from '../../support/network.ts';
import { usePractice } from '../../support/practice.ts';

const practice = usePractice();
const [MACHINE, INSECT, OTHER_SETUP] = [6, 12, 0x02001234];
let rules: CreationRules;

beforeAll(() => {
  const own: CreationRules = practice.load({ kind: 'creation' }).asset;
  const base = own.charGen.heritages.entries.get(1);
  const body = base.genders.entries.get(1);
  const blank = base.templates.at(-1);
  const repeat = (list, count: number) =>
    Array.from({ length: count }, (_, at) => list[at % list.length]);
  const bare = { headgear: [], shirts: [], trousers: [], footwear: [], clothingDyes: [] };
  const faceless = { eyes: [], noses: [], mouths: [], eyePalettes: [], hairPaletteSets: [] };
  const heritage = (id: number) => {
    const gender = (count: number) => ({
      ...body,
      hairStyles: repeat(body.hairStyles, count * 4).map((style, at) =>
        at === 1 ? { ...style, alternateSetup: OTHER_SETUP } : style,
      ),
      eyes: repeat(body.eyes, count),
      shirts: repeat(body.shirts, 1 + (count % 4)),
      clothingDyes: [9999, ...body.clothingDyes.slice(id % 3)],
      ...((id === MACHINE || id === INSECT) && bare),
      ...(id === INSECT && faceless),
    });
    const genders = id === INSECT ? [1] : [1, 2];
    return {
      ...base,
      ...{ name: `People ${id}`, primaryStartAreas: [id % 3], secondaryStartAreas: [] },
      skillCosts: id % 2 ? base.skillCosts : [{ ...base.skillCosts[0], trainedCost: 1 }],
      templates: id === INSECT ? [blank] : [blank, ...base.templates.slice(id % 2, -1)],
      attributeCredits: id === INSECT ? 60 : base.attributeCredits,
      genders: tableOf(genders.map((each) => [each, gender(id + each)])),
      skillCredits: id === INSECT ? 8 : base.skillCredits + (id % 2 ? 0 : 1),
    };
  };
  const heritages = tableOf(Array.from({ length: 13 }, (_, at) => [13 - at, heritage(13 - at)]));
  rules = { ...own, charGen: { ...own.charGen, heritages } };
});

const pick = <Item>(list: readonly Item[], at: number) => list[at % list.length];
const CHANGES: ((draft: Draft, a: number, b: number) => Draft)[] = [
  (draft, a) => draft.withHeritage(a % 15),
  (draft, a) => draft.withGender(a % 3),
  (draft, a) => draft.withTemplate(a % 8),
  (draft, a) => draft.withRandomLooks(seededRandom(a)),
  (draft, a, b) => draft.withLooks({ hairStyle: a, shirtStyle: b % 5, shirtColor: b }),
  (draft, a, b) => draft.withAttribute(pick(ATTRIBUTE_NAMES, a), b - 20),
  (draft, a, b) => draft.withTraining(pick([...rules.skills.keys()], a), 1 + (b % 3)),
  (draft, a) => draft.withTown(pick(startAreasOf(draft.people), a)),
];

test('no series of changes gives a character that a server would refuse', async () => {
  const step = fc.tuple(fc.nat(CHANGES.length - 1), fc.nat(60), fc.nat(140));
  await fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 40 }), (steps) => {
      let draft = Draft.of(rules);
      for (const [change, a, b] of steps) {
        draft = CHANGES[change](draft, a, b);
        expect(creationProblem(rules, choicesSchema.parse(draft.choices))).toBeUndefined();
        expect(startAreasOf(draft.people)).toContain(draft.choices.startArea);
        const { subPalettes } = likenessOf(rules, draft.body, draft.choices.looks).dressing;
        expect(subPalettes.length).toBeGreaterThan(0);
      }
    }),
    { seed: 9, numRuns: 150 },
  );
});

test('it begins with the first heritage, and a template that spends every point', () => {
  expect(Draft.of(rules)).toMatchObject({ attributeCredits: 0, choices: { heritage: 1 } });
});

test('another heritage keeps my template, my changes and my looks, where it can', () => {
  const draft = Draft.of(rules)
    .withTemplate(2)
    .withAttribute('strength', 20)
    .withTraining(SKILL.itemMagic, TRAINING.untrained)
    .withLooks({ hairStyle: 5 });
  const other = draft.withHeritage(2);
  expect(other.people.templates[other.choices.template].name).toBe('Archer');
  expect(other.choices).toMatchObject({ attributes: { strength: 20 }, looks: { hairStyle: 5 } });
  expect(other.choices.skills[SKILL.itemMagic]).toBe(TRAINING.untrained);
  expect(draft.withHeritage(INSECT).choices.attributes.strength).toBe(10);
});

test('a style that is another body keeps its clothes, and a free skill stays trained', () => {
  const draft = Draft.of(rules).withLooks({ hairStyle: 1 });
  const { setup, dressing } = likenessOf(rules, draft.body, draft.choices.looks);
  expect([setup, dressing.partSwaps.length > 3]).toEqual([OTHER_SETUP, true]);
  expect(draft.withTraining(SKILL.run, TRAINING.untrained)).toBe(draft);
});
