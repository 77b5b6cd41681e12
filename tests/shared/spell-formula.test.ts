import { expect, test } from 'vitest';
import { focusFormulaOf, levelOf, SPELL_FLAG, targetOf } from '../../shared/spell-formula.ts';

test('a focus leaves the scarabs and chorizite, and adds tapers by the first scarab', () => {
  expect(focusFormulaOf([1, 7, 25, 37, 49])).toEqual([1, 188]);
  expect(focusFormulaOf([110, 110, 8, 111, 25, 37, 51])).toEqual([110, 110, 111, 188, 188, 188]);
  expect(focusFormulaOf([193, 8, 25, 37, 51])).toEqual([193, 188, 188, 188, 188]);
  expect(focusFormulaOf([])).toEqual([]);
});

test('the scarab gives the level, and the talisman the target', () => {
  expect([1, 6, 110, 112, 193, 7].map((scarab) => levelOf([scarab]))).toEqual([1, 6, 6, 7, 8, 0]);
  const aims = [49, 57, 58, 59].map((talisman) => targetOf([1, 7, 25, 37, talisman], 0));
  expect(aims).toEqual(['creature', 'item', 'none', 'place']);
  expect(targetOf([1, 7, 25, 37, 49], SPELL_FLAG.selfTargeted)).toBe('self');
});
