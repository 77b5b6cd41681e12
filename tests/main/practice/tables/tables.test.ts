import { expect, test } from 'vitest';
import { EXPERIENCE } from '../../../../main/practice/tables/experience.ts';
import { CHAR_GEN, SKILLS, tableEntries } from '../../../../main/practice/tables/index.ts';
import { COMPONENT_TABLE, SPELLS } from '../../../../main/practice/tables/magic.ts';
import { decode } from '../../../../shared/codec/index.ts';
import { recordKind, SPELL_TABLE_ID, spellTable } from '../../../../shared/records/index.ts';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const heritages = [...CHAR_GEN.heritages.entries.values()];

test('every entry is a whole record of the kind that its id names', () => {
  for (const { id, bytes } of tableEntries())
    expect(() => decode(recordKind('portal', id).codec, bytes)).not.toThrow();
});

test('every template is within the limits that ACE checks', () => {
  const skill = (id: number) => SKILLS.skills.entries.get(id);
  for (const { templates, attributeCredits, skillCredits } of heritages) {
    for (const template of templates) {
      const attributes = [
        'strength',
        'endurance',
        'coordination',
        'quickness',
        'focus',
        'self',
      ].map((name) => template[name]);
      expect(attributes.filter((value) => !(value >= 10 && value <= 100))).toEqual([]);
      expect(sum(attributes)).toBeLessThanOrEqual(attributeCredits);
      const costs = [
        ...template.trainedSkills.map((id) => skill(id).trainedCost),
        ...template.specializedSkills.map((id) => skill(id).specializedCost),
      ];
      expect(sum(costs)).toBeLessThanOrEqual(skillCredits);
    }
  }
});

test('the skills that ACE adds itself are left out', () => {
  expect([1, 2, 3, 4, 5, 9, 10, 11, 12, 13].filter((id) => SKILLS.skills.entries.has(id))).toEqual(
    [],
  );
});

test('stored formulas run from a scarab to a talisman', () => {
  const { spells } = decode(
    spellTable,
    tableEntries().find(({ id }) => id === SPELL_TABLE_ID).bytes,
  );
  expect([...spells.entries.keys()]).toEqual([...SPELLS.spells.entries.keys()]);
  for (const { formula } of spells.entries.values()) {
    expect(formula.map((id) => COMPONENT_TABLE.components.entries.get(id).type)).toEqual([
      1, 2, 3, 4, 5,
    ]);
  }
});

test('each rank and each level after the first costs more', () => {
  const { attributes, vitals, trainedSkills, specializedSkills, levels } = EXPERIENCE;
  for (const totals of [attributes, vitals, trainedSkills, specializedSkills, levels.slice(1)]) {
    expect(totals[0]).toBe(0);
    expect(totals.filter((total, rank) => total <= totals[rank - 1])).toEqual([]);
  }
});
