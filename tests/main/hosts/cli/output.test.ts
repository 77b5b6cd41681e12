import { spawnSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLine } from '../../../../main/hosts/cli/output.ts';
import { BOOTSTRAP } from '../../../support/cli.ts';
import { tempDir } from '../../../support/temp.ts';

test('a JSON line holds nothing that a terminal obeys or a reader splits at', () => {
  const text = 'caf\u00e9 \x1b[2J \x7f \x85 \x9d0;title\x07 \u2028 \u2029';
  expect(jsonLine({ text })).toMatch(/^[ -~\u00e9]+$/);
  expect(JSON.parse(jsonLine({ text }))).toEqual({ text });
});

test('output that cannot be written is one sentence, and stops a server too', () => {
  const path = join(tempDir(), 'out.txt');
  writeFileSync(path, '');
  const readOnly = openSync(path, 'r');
  const { status, stderr } = spawnSync(
    process.execPath,
    [BOOTSTRAP, 'start', 'relay', '--server', '127.0.0.1', '--port', '0'],
    { stdio: ['ignore', readOnly, 'pipe'], encoding: 'utf8', timeout: 120_000 },
  );
  closeSync(readOnly);
  expect(stderr).toMatch(/^The output could not be written \(.*\)\.\n$/);
  expect(status).toBe(1);
});
