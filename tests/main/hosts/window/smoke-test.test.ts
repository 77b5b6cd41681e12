// The verdicts that need no window. `tests/e2e/electron` has the others.

import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runCli } from '../../../../main/hosts/cli/program.ts';
import { SmokeTest } from '../../../../main/hosts/window/smoke-test.ts';
import { usePractice } from '../../../support/practice.ts';

const practice = usePractice();
const never = () => new Promise<never>(() => {});

test.for([
  ['the window to open', never],
  ['the page to ask for its port', async () => ({ desktop: {}, show: never, close() {} })],
] as const)('it gives up waiting for %s, and says so', async ([awaited, openShell]) => {
  const [smoke, context] = [new SmokeTest(), practice.context()];
  onTestFinished(() => smoke.close());
  await expect(smoke.run(context, openShell, join(context.dataDir, 'a.png'), 1)).rejects.toThrow(
    `After 0.001 s it was still waiting for ${awaited}.`,
  );
});

test('without Electron it fails, where a plain start would turn to the browser', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((_, done) => (done(), true));
  onTestFinished(() => {
    write.mockRestore();
    process.exitCode = undefined;
  });
  const runShell = async () => ({ kind: 'unavailable', why: 'There is no display' }) as const;
  await runCli(['--smoke-test'], { runShell, pageDir: never, browse: never });
  expect(write.mock.calls[0][0]).toMatch(/^Smoke test failed\. There is no display\./);
  expect(process.exitCode).toBe(1);
});
