import { expect, test } from 'vitest';
import { acdream } from '../../../support/cli.ts';

test('a misspelt command is named, and a command still refuses extra arguments', async () => {
  const [misspelt, extra] = await Promise.all([
    acdream(['hedless']),
    acdream(['capture', 'a', 'b']),
  ]);
  expect(misspelt).toMatchObject({
    code: 1,
    stderr: '"hedless" is not a command; --help lists them.\n',
  });
  expect(extra).toMatchObject({ code: 1, stderr: expect.stringContaining('too many arguments') });
});
