// Test data that other people's programs produced. It lives outside the project.

import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, test } from 'vitest';

const ROOT = resolve(
  process.env.ACDREAM_REFERENCE_DIR ?? join(import.meta.dirname, '../../../shared/reference'),
);

export const referencePath = (name: string) => join(ROOT, name);

export const referenceJson = (name: string) =>
  JSON.parse(readFileSync(referencePath(name), 'utf8'));

/** A suite that needs the reference file `name`, and is skipped with a reason without it. */
export function describeReference(title: string, name: string, body: () => void) {
  if (existsSync(referencePath(name))) return void describe(title, body);
  test(title, ({ skip }) => skip(`${name} is not in ${ROOT}; set ACDREAM_REFERENCE_DIR`));
}
