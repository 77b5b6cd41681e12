// From starting the command to standing in the practice world, with quick portals. Cold has an
// empty ACDREAM_HOME, so the world is generated and baked on the way. Warm is the next start.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { _electron, chromium, type Page } from 'playwright-core';
import { ensureBrowser } from '../../scripts/setup/browser.ts';
import { ensureShell } from '../../scripts/setup/bundling.js';
import * as electron from '../../scripts/setup/electron-binary.js';
import { ROOT, SetupError } from '../../scripts/setup/processes.js';
import { spareTheDriver } from '../e2e/sparing.ts';
import { BROWSER_SWITCHES, viewOf } from '../e2e/view.ts';
import { median } from './median.ts';

const WARM_RUNS = 3;
const PRACTICE = ['--practice', '--quick-portals'];
const BUNDLED = [join(ROOT, 'scripts/acdream.js')];
const FROM_SOURCE = [join(ROOT, 'scripts/bootstrap.js'), 'start'];

type Figures = Record<string, number>;
type Start = (env: Record<string, string>) => Promise<Figures>;

function residentMb(pid: number): number {
  const output = (command: string, ...args: string[]) => String(execFileSync(command, args));
  const kb = {
    linux: () => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1],
    darwin: () => output('ps', '-o', 'rss=', '-p', String(pid)),
    win32: () =>
      output('tasklist', '/fi', `pid eq ${pid}`, '/fo', 'csv', '/nh').split('","').at(-1),
  }[process.platform]();
  return (Number(kb.replace(/\D/g, '')) * 1024) / 1e6;
}

/** Adds up processes of one type, such as `renderer` or `GPU`. */
function memoryByType(processes: { type: string; pid: number }[]): Figures {
  const figures: Figures = {};
  for (const { type, pid } of processes) {
    const name = `${/^(browser|renderer|gpu)$/i.test(type) ? type.toLowerCase() : 'utility'}Mb`;
    figures[name] = (figures[name] ?? 0) + residentMb(pid);
  }
  return figures;
}

function launch(args: string[], env: Record<string, string>) {
  const child = spawn(process.execPath, args, { env });
  const ended = once(child, 'close');
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  return {
    pid: child.pid,
    async lineWith(text: string) {
      for await (const line of createInterface(child.stdout)) if (line.includes(text)) return line;
      throw new SetupError(`${said}The client stopped before it was in the world.`);
    },
    async [Symbol.asyncDispose]() {
      child.stdout.resume();
      child.kill('SIGINT');
      await ended;
    },
  };
}

const headless =
  (entry: string[]): Start =>
  async (env) => {
    const startMs = performance.now();
    await using client = launch([...entry, 'headless', ...PRACTICE, '--json'], env);
    await client.lineWith('"state":"off"');
    return { ms: performance.now() - startMs, mainMb: residentMb(client.pid) };
  };

async function untilStanding(page: Page, startMs: number): Promise<Figures> {
  await page.waitForSelector('body *', { state: 'attached' });
  const pageMs = performance.now() - startMs;
  await viewOf(page).inWorld();
  return { ms: performance.now() - startMs, pageMs };
}

/** The browser is open already, as a player's would be. It is spared from painting in software. */
const inBrowser: Start = async (env) => {
  const options = { executablePath: ensureBrowser(), args: BROWSER_SWITCHES };
  await using browser = await chromium.launch(options);
  const page = await browser.newPage();
  await page.addInitScript(spareTheDriver);
  const startMs = performance.now();
  await using client = launch([...BUNDLED, '--browser', ...PRACTICE], env);
  await page.goto(await client.lineWith('http'));
  const times = await untilStanding(page, startMs);
  const inspector = await browser.newBrowserCDPSession();
  const { processInfo } = await inspector.send('SystemInfo.getProcessInfo');
  const processes = processInfo.map(({ type, id }) => ({ type, pid: id }));
  return { ...times, mainMb: residentMb(client.pid), ...memoryByType(processes) };
};

const inElectron: Start = async (env) => {
  const startMs = performance.now();
  const args = [...electron.electronArguments(), ...PRACTICE];
  await using app = await _electron.launch({ executablePath: electron.findElectron(), args, env });
  const times = await untilStanding(await app.firstWindow(), startMs);
  const metrics = await app.evaluate(({ app }) => app.getAppMetrics());
  const named = metrics.map(({ type, pid }) => ({ type: type === 'Tab' ? 'renderer' : type, pid }));
  const { browserMb: mainMb, ...others } = memoryByType(named);
  return { ...times, mainMb, ...others };
};

async function coldAndWarm(label: string, start: Start): Promise<Figures> {
  const home = mkdtempSync(join(tmpdir(), 'acdream-bench-'));
  const inherited = Object.entries(electron.electronEnvironment()).filter(
    ([name]) => !/^(ACDREAM_|NODE_COMPILE_CACHE$)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ACDREAM_HOME: home };
  try {
    const cold = await start(env);
    const runs: Figures[] = [];
    while (runs.length < WARM_RUNS) runs.push(await start(env));
    return Object.fromEntries(
      Object.keys(cold).flatMap((name) => {
        const ending = name[0].toUpperCase() + name.slice(1);
        return [
          [`${label}Cold${ending}`, cold[name]],
          [`${label}Warm${ending}`, median(runs.map((run) => run[name] ?? 0))],
        ];
      }),
    );
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

export async function measure(): Promise<Figures> {
  await ensureShell();
  const hasElectron = electron.hasDisplay() && electron.findElectron() !== undefined;
  return {
    ...(await coldAndWarm('headless', headless(BUNDLED))),
    ...(await coldAndWarm('source', headless(FROM_SOURCE))),
    ...(await coldAndWarm('window', hasElectron ? inElectron : inBrowser)),
    inElectron: Number(hasElectron),
  };
}
