import { expect, test } from 'vitest';
import { complete, suggestionsFor } from '../../../renderer/ui/social/completion.ts';

const USAGES = ['house', 'house guest add', 'house guest list', 'help', 'tell'].map((words) => ({
  words,
  takes: /add|tell/.test(words) ? 'NAME' : '',
  does: '',
}));

test.each([
  ['/ho', '/house '],
  ['/h', '/help '],
  ['@HOUSE g', '/house guest '],
  ['/house guest ', '/house guest add '],
  ['/house guest add Ann', '/house guest add Ann'],
  ['/t old', '/t Old Tom, '],
  ['/t Zed', '/t Zed'],
  ['/nonesuch', '/nonesuch'],
])('%j completes to %j', (typed, completed) => {
  expect(complete(typed, USAGES, ['Ann', 'Old Tom'])).toBe(completed);
});

test('a command stays on show while its words are typed', () => {
  expect(suggestionsFor('/house guest add A', USAGES)).toEqual([USAGES[1]]);
  expect(suggestionsFor('house', USAGES)).toEqual([]);
});
