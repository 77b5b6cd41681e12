import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { usePractice } from '../support/practice.ts';

const practice = usePractice();

test("Electron's bundles play on a stand-in, outlive a crashed page and close cleanly", async () => {
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [
      ...['--import', new URL('./electron-stand-in.ts', import.meta.url).href],
      ...[
        join(import.meta.dirname, '../../dist/main/electron.mjs'),
        '--no-sandbox',
        '--practice',
        '--quick-portals',
      ],
    ],
    {
      env: { ...process.env, ACDREAM_HOME: practice.freshHome(), ACDREAM_PROBE_VISGATE: '1' },
      timeout: 120_000,
    },
  );
  expect(stderr).toMatch(/^\[vis-publish\] guid=0x/m);
  expect(JSON.parse(stdout)).toMatchObject({
    preferences: { sandbox: true, contextIsolation: true },
    policy: expect.stringContaining("default-src 'none'"),
    script: expect.stringContaining('text/javascript'),
    outside: 404,
    texels: expect.stringMatching(/^(Uint8Array|Buffer)$/),
  });
});
