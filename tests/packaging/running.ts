import { execFile } from 'node:child_process';
import { expect } from 'vitest';
import { jsonLines } from '../support/cli.ts';

/** The developer's own settings must not reach what is run. */
export const BARE_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(ACDREAM_|npm_|ELECTRON_|NODE_ENV$|INIT_CWD$|(WAYLAND_)?DISPLAY$)/i.test(name),
  ),
);

export function run(command: string, args: string[], { input = '', env = {}, ...options } = {}) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(command, args, { env: { ...BARE_ENV, ...env }, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    ).stdin.end(input);
  });
}

export const HEADLESS = ['headless', '--practice', '--quick-portals', '--json'];
export const SCRIPT = '/loc\n/run 0.5\n/loc\n';

/** That takes collision, so the bake threads have worked. */
export function expectToHaveRun({ code, stdout, stderr }) {
  expect(code, stderr).toBe(0);
  const [from, to] = jsonLines(stdout).filter(({ event }) => event === 'location');
  expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeGreaterThan(0.5);
}
