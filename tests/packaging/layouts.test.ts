// `npm run package`, as far as the folders that the installers are made from.

import { once } from 'node:events';
import { existsSync, globSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findElectron } from '../../scripts/setup/electron-binary.js';
import { ROOT } from '../../scripts/setup/processes.js';
import { packagesFor } from '../../scripts/setup/sources.js';
import { BOOTSTRAP } from '../support/cli.ts';
import { usePractice } from '../support/practice.ts';
import { expectToHaveRun, HEADLESS, run, SCRIPT } from './running.ts';
import { builderRequire, writeStandIn } from './stand-ins.ts';

const asar = builderRequire('@electron/asar');
const { getCurrentFuseWire, FuseV1Options } = builderRequire('@electron/fuses');
const { NtExecutable, NtExecutableResource } = builderRequire('resedit');

const LINUX_ARCH = process.arch === 'arm64' ? 'arm64' : 'x64';
const LAYOUTS = [
  { platform: 'linux', arch: LINUX_ARCH, flag: '--linux', program: 'linux*-unpacked/acdream' },
  { platform: 'win32', arch: 'x64', flag: '--win', program: 'win-unpacked/acdream.exe' },
  { platform: 'darwin', arch: 'arm64', flag: '--mac', program: 'mac-arm64/acdream.app' },
  // electron-builder makes no Mac app on Windows.
].filter(({ platform }) => platform !== 'darwin' || process.platform !== 'win32');

const practice = usePractice();
let dir: string;
let mirror: { asked: string[]; env: Record<string, string>; close(): void };

/** Every download is sent here, and refused. */
async function emptyMirror() {
  const asked: string[] = [];
  const server = createServer(
    ({ url }, response) => (asked.push(url), response.writeHead(404).end()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const env = {
    ...{ ELECTRON_MIRROR: url, ELECTRON_BUILDER_BINARIES_MIRROR: url },
    ...{ electron_config_cache: join(dir, 'cache'), ELECTRON_BUILDER_CACHE: join(dir, 'cache') },
  };
  return { asked, env, close: () => server.close() };
}

const runPackage = (args: string[], { env } = mirror) =>
  run(process.execPath, [BOOTSTRAP, 'package', ...args], { env });

beforeAll(async () => {
  dir = mkdtempSync(join(tmpdir(), 'acdream-layouts-'));
  mirror = await emptyMirror();
  for (const { platform, arch } of LAYOUTS) writeStandIn(dir, platform, arch);
  const { code, stdout, stderr } = await runPackage([
    ...LAYOUTS.flatMap(({ flag, arch }) => [flag, `dir:${arch}`]),
    ...[`-c.electronDist=${dir}`, `-c.directories.output=${join(dir, 'out')}`],
    '-c.mac.identity=null',
  ]);
  expect(code, stdout + stderr).toBe(0);
  expect(mirror.asked).toEqual([]);
});
afterAll(() => {
  mirror?.close();
  rmSync(dir, { recursive: true, force: true });
});

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(folder.length + 1)
        .replaceAll(sep, '/'),
    )
    .sort();

describe.each(LAYOUTS)('$platform-$arch', ({ platform, arch, program: pattern }) => {
  const program = () => join(dir, 'out', globSync(pattern, { cwd: join(dir, 'out') })[0]);
  const resource = (...names: string[]) =>
    join(program(), platform === 'darwin' ? 'Contents/Resources' : '../resources', ...names);

  test('the archive holds the bundles and its own SQLite binary, and nothing else', () => {
    const archive = resource('app.asar');
    const files: string[] = asar
      .listPackage(archive)
      .map((path) => path.slice(1))
      .filter((path) => !asar.statFile(archive, path).files)
      .map((path) => path.replaceAll(sep, '/'));
    const built = filesIn(join(ROOT, 'dist')).filter(
      (path) => !/\.stamp$|licences\.md$/.test(path),
    );
    const binary = `node_modules/better-sqlite3/prebuilds/${platform}-${arch}.node`;
    const isLoader = (path: string) =>
      /^node_modules\/better-sqlite3\/(lib\/.*\.js|package\.json|LICENSE)$/.test(path);
    expect(files.filter((path) => !isLoader(path)).sort()).toEqual(
      [...built.map((path) => `dist/${path}`), binary, 'package.json'].sort(),
    );
    expect(files).toContain(JSON.parse(asar.extractFile(archive, 'package.json')).main);
    expect(filesIn(resource('app.asar.unpacked'))).toEqual(
      files.filter((path) => /^(dist\/main|node_modules)\//.test(path)).sort(),
    );
    const unpacked = readFileSync(resource('app.asar.unpacked', binary));
    expect(unpacked.equals(readFileSync(join(ROOT, binary)))).toBe(true);
  });

  test('its fuses are set', async () => {
    const wire = await getCurrentFuseWire(program());
    const on = Object.keys(wire).filter((index) => FuseV1Options[index] && wire[index] === 0x31);
    expect(on.map((index) => FuseV1Options[index])).toEqual([
      'EnableEmbeddedAsarIntegrityValidation',
      'OnlyLoadAppFromAsar',
    ]);
  });

  test('it has the licence of everything in it', () => {
    const text = filesIn(resource('licences'))
      .map((name) => readFileSync(resource('licences', name), 'utf8'))
      .join('\n');
    const bundled = Object.keys({ ...packagesFor('main'), ...packagesFor('renderer') });
    expect(bundled.filter((name) => !text.includes(`## ${name} - `))).toEqual(['vite']);
    for (const holder of ['acdream contributors', 'Joshua Wise']) expect(text).toContain(holder);
    const beside = platform === 'darwin' ? resource() : resource('..');
    expect(existsSync(join(beside, 'LICENSES.chromium.html'))).toBe(true);
  });

  test.runIf(platform !== 'linux')("it has our icon, and the archive's digest", () => {
    if (platform === 'darwin') {
      expect(readFileSync(resource('icon.icns'))).toEqual(
        readFileSync(join(ROOT, 'packaging/icon.icns')),
      );
      expect(readFileSync(resource('../Info.plist'), 'utf8')).toContain('ElectronAsarIntegrity');
    } else {
      const { entries } = NtExecutableResource.from(NtExecutable.from(readFileSync(program())));
      const [ICON, INTEGRITY] = [3, 'INTEGRITY'];
      expect(entries.filter(({ type }) => type === ICON)).toHaveLength(8);
      expect(entries.map(({ type }) => type)).toContain(INTEGRITY);
      expect(readFileSync(resource('../acdream.cmd'), 'utf8')).toMatch(/exe" -- %\*\r\n$/);
    }
  });

  test.runIf(platform === process.platform && arch === process.arch)(
    'it plays headless',
    async () => {
      const cli = pathToFileURL(resource('app.asar.unpacked/dist/main/cli.mjs'));
      const program = `import('${cli}').then(({ runCli }) => runCli(${JSON.stringify(HEADLESS)}, {}))`;
      const env = { ACDREAM_HOME: practice.freshHome() };
      const outcome = await run(process.execPath, ['-e', program], {
        env,
        input: SCRIPT,
        cwd: dir,
      });
      expectToHaveRun(outcome);
      expect(outcome.stderr).toBe('');
    },
  );
});

test("where Electron can't be had, it says so in a sentence", async ({ skip }) => {
  if (findElectron()) skip("Electron's binary is already here");
  const refusing = await emptyMirror();
  onTestFinished(refusing.close);
  const { code, stderr } = await runPackage([], refusing);
  expect(stderr).toMatch(
    /^Downloading .*\nElectron could not be downloaded \(.*404.*ELECTRON_MIRROR.*\n$/,
  );
  expect([code, refusing.asked.length > 0]).toEqual([1, true]);
});
