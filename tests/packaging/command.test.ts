// `acdream` as npm installs it, outside the checkout. It starts on the Node that ran `npm test`,
// which may be an old one.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { hostContext } from '../../main/hosts/runtime/context.ts';
import manifest from '../../package.json' with { type: 'json' };
import { ensureShell } from '../../scripts/setup/bundling.js';
import { cacheFolder } from '../../scripts/setup/places.js';
import { ROOT } from '../../scripts/setup/processes.js';
import { usePractice } from '../support/practice.ts';
import { BARE_ENV, expectToHaveRun, HEADLESS, run, SCRIPT } from './running.ts';

const SYSTEM_NODE = process.env.npm_node_execpath ?? process.execPath;
const WINDOWS = process.platform === 'win32';

const practice = usePractice();
let dir: string;
let packed: { filename: string; files: { path: string }[] };
let env: Record<string, string>;
const installed = (...names: string[]) => join(dir, 'my games', 'node_modules/acdream', ...names);
const tools = (...names: string[]) => join(env.ACDREAM_HOME, 'cache', 'tools', ...names);

async function npm(args: string[], cwd: string) {
  const quoted = args.map((arg) => (WINDOWS ? `"${arg}"` : arg));
  const flags = ['--offline', '--ignore-scripts', `--cache=${join(dir, 'npm')}`];
  const { code, stdout, stderr } = await run('npm', [...quoted, ...flags], { cwd, shell: WINDOWS });
  expect(code, stderr).toBe(0);
  return stdout;
}

const acdream = (args: string[], options = {}) =>
  run(SYSTEM_NODE, [installed(manifest.bin.acdream), ...args], { env, cwd: dir, ...options });

/** Gives what it said, once its page and the page's script have been fetched. */
async function browse(args: string[], more = {}) {
  const child = spawn(SYSTEM_NODE, [installed(manifest.bin.acdream), ...args], {
    env: { ...BARE_ENV, ...env, ...more },
  });
  const closed = once(child, 'close');
  onTestFinished(() => void child.kill());
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  expect(url, said).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  expect(await (await fetch(new URL(script, url))).text()).toContain('sceneStats');
  child.kill();
  await (WINDOWS ? once(child, 'exit') : closed);
  return said;
}

const changesIn = (folder: string) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => `${name} ${fs.statSync(join(folder, name)).mtimeMs}`);

beforeAll(async () => {
  dir = fs.mkdtempSync(join(tmpdir(), 'acdream-command-'));
  await ensureShell();
  [packed] = JSON.parse(await npm(['pack', '--json', '--pack-destination', dir], ROOT));
  const project = join(dir, 'my games');
  // npm is given an empty SQLite, since it would read every package that lies beside the real one.
  const [sqlite, real] = [project, ROOT].map((top) => join(top, 'node_modules', 'better-sqlite3'));
  fs.mkdirSync(sqlite, { recursive: true });
  fs.cpSync(join(real, 'package.json'), join(sqlite, 'package.json'));
  fs.cpSync(join(real, '../node-addon-api'), join(sqlite, '../node-addon-api'), {
    recursive: true,
  });
  fs.writeFileSync(join(project, 'package.json'), '{}');
  await npm(['install', join(dir, packed.filename)], project);
  fs.rmSync(sqlite, { recursive: true });
  fs.symlinkSync(real, sqlite, 'junction');

  const [home, dats] = [join(dir, 'my home'), join('cache', 'practice-dats')];
  fs.mkdirSync(join(home, 'cache'), { recursive: true });
  fs.symlinkSync(join(practice.home, dats), join(home, dats), 'junction');
  const npm_execpath = join(import.meta.dirname, 'npm-cli.js');
  env = { ACDREAM_HOME: home, PATH: '', npm_execpath, RECENT_NODE: process.execPath };
});
afterAll(() => fs.rmSync(dir, { recursive: true, force: true }));

test('the package has a command, the sources and the bundles, and brings in only SQLite', () => {
  const tops = new Set(packed.files.map(({ path }) => path.split('/')[0]));
  expect([...tops].sort().join(' ')).toBe(
    'LICENSE README.md dat-cache dist main package.json preload renderer scripts shared tsconfig.base.json tsconfig.json',
  );
  expect(fs.existsSync(installed('../.bin/acdream'))).toBe(true);
  expect(Object.keys(manifest.dependencies)).toEqual(['better-sqlite3']);
});

test('it has none of the scripts for which npm breaks a global install from git', () => {
  const fatal = ['build', 'prepare', 'prepack', 'preinstall', 'install', 'postinstall'];
  expect(fatal.filter((name) => manifest.scripts[name])).toEqual([]);
});

test('`npm run build` builds all the same', async () => {
  const { stdout } = await run('npm', ['run', 'build'], { cwd: ROOT, shell: WINDOWS });
  expect(stdout).toContain('bootstrap.js build');
});

test('the lock file spares `npm ci` from compiling SQLite', () => {
  const { packages } = JSON.parse(fs.readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const advice = '`npm run postprepare` puts it back';
  expect(packages['node_modules/better-sqlite3'].gypfile, advice).toBe(false);
});

test("set-up uses the client's cache folder", () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const home of ['', 'somewhere']) {
    vi.stubEnv('ACDREAM_HOME', home);
    expect(cacheFolder()).toBe(hostContext().cacheDir);
  }
});

test('with fresh bundles, it serves the page and builds nothing', async () => {
  expect(await browse(['--browser'])).not.toContain('Building');
  expect(fs.existsSync(tools('apps'))).toBe(false);
});

describe('with stale bundles, as with none', () => {
  let before: string[];
  beforeAll(() => {
    fs.appendFileSync(installed('shared/errors.ts'), '// Changed since the bundles were built.\n');
    before = changesIn(installed());
  });

  test('it builds once, in the cache, and plays', async () => {
    const first = await acdream(HEADLESS, { input: SCRIPT });
    expectToHaveRun(first);
    expect(first.stderr).toMatch(/^Building acdream's main bundle[^\n]*\n$/);
    expect(await acdream(['--version'])).toMatchObject({
      stdout: `${manifest.version}\n`,
      stderr: '',
    });
  });

  test("where Electron can't be had, it says why and serves the page", async () => {
    expect(await browse([], { DISPLAY: 'none' })).toMatch(
      /Electron could not be downloaded \(npm error 404 electron.*\), so the window is served/,
    );
  });

  test.skipIf(WINDOWS)('where it can, it is given a whole app and our arguments', async () => {
    const electron = (...names: string[]) => tools('electron/node_modules/electron', ...names);
    fs.mkdirSync(electron('dist'), { recursive: true });
    fs.writeFileSync(electron('path.txt'), 'program');
    fs.writeFileSync(electron('dist/version'), manifest.devDependencies.electron);
    fs.writeFileSync(electron('dist/program'), '#!/bin/sh\nprintf "%s\\n" "$@"', { mode: 0o755 });
    const { code, stdout } = await acdream(['--practice'], { env: { ...env, DISPLAY: 'none' } });
    const [app, ...args] = stdout.trim().split('\n');
    expect([code, ...args.slice(-2)]).toEqual([0, '--', '--practice']);
    const needed = [
      manifest.main,
      'package.json',
      'dist/preload/index.cjs',
      'dist/renderer/index.html',
    ];
    expect(needed.filter((name) => !fs.existsSync(join(app, name)))).toEqual([]);
  });

  test('its own folder has not been written to', () => {
    expect(changesIn(installed())).toEqual(before);
    expect(fs.existsSync(tools('workshop'))).toBe(false);
  });

  test("a cache folder that can't be made gets one sentence", async () => {
    const { code, stderr } = await acdream([], {
      env: { ...env, ACDREAM_HOME: installed('LICENSE') },
    });
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/^Set-up could not .*ACDREAM_HOME.*\n$/),
    ]);
  });
});
