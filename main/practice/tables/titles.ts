// The names of the titles that the templates give: keys in the portal file, words in the language file.

import { hashText, tableOf } from '../../../shared/records/index.ts';
import { TITLE_KEYS_ID, TITLE_WORDS_ID } from '../../../shared/records/titles.ts';
import { TITLES } from './creation.ts';

const ENGLISH = 1;
const titles = Object.entries(TITLES).map(([id, name]) => ({ id: Number(id), name }));
const keyOf = (id: number) => `PracticeTitle${id}`;
const PLAIN = { variableNames: [], variables: [], variableIds: [], flags: 0 };

export const TITLE_KEYS = {
  id: TITLE_KEYS_ID,
  base: 0,
  names: tableOf(titles.map(({ id }) => [id, keyOf(id)])),
};

export const TITLE_WORDS = {
  id: TITLE_WORDS_ID,
  language: ENGLISH,
  phrases: tableOf(
    titles.map(({ id, name }) => [hashText(keyOf(id)), { ...PLAIN, parts: [name] }]),
  ),
};
