// The manual's references into the tree, which go stale without a sound.

import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/setup/processes.js';

const PAGES = globSync('docs/*.md', { cwd: ROOT }).map((page) => page.replaceAll('\\', '/'));

const prose = (page: string) => readFileSync(join(ROOT, page), 'utf8').replace(/```.*?```/gs, '');
const matches = (page: string, pattern: RegExp) =>
  Array.from(prose(page).matchAll(pattern), ([, match]) => match);

/** As GitHub makes them. */
const anchorsIn = (page: string) =>
  matches(page, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page: string, link: string) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return existsSync(join(ROOT, target)) && (!anchor || anchorsIn(target).includes(anchor));
}

function broken(pattern: RegExp, holds: (page: string, match: string) => boolean) {
  return ['README.md', ...PAGES].flatMap((page) =>
    matches(page, pattern).flatMap((match) => (holds(page, match) ? [] : `${page}: ${match}`)),
  );
}

test('every link leads to a file, and to its heading', () => {
  expect(broken(/\]\((?!https?:)([^)]+)\)/g, leadsSomewhere)).toEqual([]);
});

test('every path that is named exists', () => {
  const path = /`((?:dat-cache|main|preload|renderer|scripts|shared|tests)\/[\w./*{},-]*)`/g;
  expect(broken(path, (_, name) => globSync(name, { cwd: ROOT }).length > 0)).toEqual([]);
});

test('the README lists every page', () => {
  const links = matches('README.md', /\]\(([^)#]+)/g);
  expect(PAGES.filter((page) => !links.includes(page))).toEqual([]);
});
