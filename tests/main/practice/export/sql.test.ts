import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { insert, literal } from '../../../../main/practice/export/sql.ts';

test.each([
  ["it's", "'it''s'"],
  ['a\\', "_utf8mb4 X'615c'"],
  ['é\n', "_utf8mb4 X'c3a90a'"],
  [false, 'FALSE'],
  [-1.5, '-1.5'],
])('%j is written as %s', (value, sql) => {
  expect(literal(value)).toBe(sql);
});

test('any text is one literal, with no backslash, that reads back as itself', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), (text) => {
      const [, quoted, digits] = /^(?:'((?:[^'\\]|'')*)'|_utf8mb4 X'([\da-f]*)')$/.exec(
        literal(text),
      );
      expect(quoted?.replaceAll("''", "'") ?? Buffer.from(digits, 'hex').toString()).toBe(text);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('a number that SQL lacks is refused', () => {
  expect(() => literal(NaN)).toThrow(RangeError);
});

test('rows may have different columns, whose names are quoted', () => {
  expect(insert('t', [{ order: 1 }, { 'a`b': 2 }])).toEqual([
    'INSERT INTO `t` (`order`, `a``b`) VALUES\n  (1, DEFAULT),\n  (DEFAULT, 2);',
  ]);
  expect(insert('t', [])).toEqual([]);
});
