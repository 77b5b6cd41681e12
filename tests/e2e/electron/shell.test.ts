// The built main bundle on the stand-in for Electron, with pages that draw nothing.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { openTape } from '../../../main/hosts/replay/tape.ts';
import { servePractice } from '../../../main/hosts/runtime/practice-host.ts';
import { PAGE_URL, PORT_REQUEST } from '../../../shared/ipc/port.ts';
import { THWARG } from '../../main/hosts/launcher/samples.ts';
import { eventually } from '../../support/loopback.ts';
import { usePractice } from '../../support/practice.ts';
import { everythingIn } from '../../support/temp.ts';
import { blankPage, startApp } from './app.ts';

const practice = usePractice();

test('the page gets our files, our port and nothing else', async () => {
  const app = startApp(['--no-sandbox'], practice.freshHome(), { packaged: false });
  const { views, send } = await blankPage(app);

  const { headers } = await app.ask('fetch', PAGE_URL);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
  const outside = ['../main/electron.mjs', '..%2Fmain%2Felectron.mjs', '.stamp', '/etc/passwd'];
  for (const url of [...outside.map((path) => PAGE_URL + path), 'acdream://other/']) {
    expect((await app.ask('fetch', url)).status, url).toBe(404);
  }

  for (const url of ['https://example.test/', 'file:///', `${PAGE_URL}other`, PAGE_URL]) {
    expect(await app.ask('navigate', url), url).toBe(url === PAGE_URL);
  }
  expect(await app.ask('openWindow')).toEqual({ action: 'deny' });
  for (const permission of ['media', 'geolocation', 'clipboard-read', 'openExternal']) {
    expect(await app.ask('permit', permission), permission).toBe(false);
  }

  for (const url of ['https://example.test/', undefined]) await app.ask('send', PORT_REQUEST, url);
  expect(app.told('ipc')).toHaveLength(1);
  send({ name: 'change-settings', changes: { viewDistance: 99 } });
  await eventually(() => views.notices?.length);
  expect(views.notices).toEqual(['The page sent something that is not a command.']);
  expect(app.told('keyring')).toEqual([]);
  app.cause('closeWindow');
  expect((await app.ended).code).toBe(0);
});

test('the window fits a small screen, and Alt+Enter fills it', async () => {
  const home = practice.freshHome();
  const workArea = { width: 1024, height: 560 };
  const app = startApp([], home, { platform: 'win32', workArea });
  await app.until('load');
  expect(app.told('window')[0][0]).toMatchObject({ ...workArea, windowStatePersistence: true });
  expect(app.told('path')).toEqual([['userData', join(home, 'shell')]]);
  expect(app.told('menu')).toEqual([[null]]);

  const altEnter = { key: 'Enter', alt: true };
  for (const [input, pageGetsIt, full] of [
    [{ key: 'Enter' }, true, false],
    [altEnter, false, true],
    [{ ...altEnter, isAutoRepeat: true }, false, true],
    [altEnter, false, false],
  ]) {
    const seen = [await app.ask('press', input), await app.ask('isFullScreen')];
    expect(seen).toEqual([pageGetsIt, full]);
  }
  app.cause('endSession');
  expect((await app.ended).code).toBe(0);
});

test('clients that a launcher starts share a folder, outlive a crashed page and keep no password', async () => {
  const server = await servePractice();
  onTestFinished(() => server.close());
  const home = practice.freshHome();
  const [host, port] = server.address.split(':');
  const PASSWORD = 'open sesame';
  const env = { ACDREAM_DAT_DIR: `"${practice.datDir}/"`, ACDREAM_PROBE_VISGATE: '1' };
  const apps = [
    ['-a', 'ann', '-v', ...PASSWORD.split(' '), '-h', server.address, '-rodat', 'off'],
    ['-h', host, '-p', port, '-a', `bob:${PASSWORD}`, '-rodat', 'on'],
  ].map((flags) => startApp(['--', ...flags, '--quick-portals'], home, { env }));
  const [ann, bob] = await Promise.all(apps.map((app) => blankPage(app)));
  await Promise.all([ann.reaches('characters'), bob.reaches('characters')]);
  ann.send({ name: 'create-character', character: 'Ann' });
  await eventually(() => ann.views.screen.transit === 'off');

  apps[0].cause('crash');
  const again = await blankPage(apps[0], 2);
  await eventually(() => again.views.screen?.transit === 'off');
  again.send({ name: 'chat', text: `Is it ${PASSWORD}?` });
  await eventually(() => again.chat.includes(`You say, "Is it ${PASSWORD}?"`));
  expect(again.chat.filter((text) => /entered/.test(text))).toHaveLength(1);

  again.send({ name: 'ask-bug-report' });
  again.send({ name: 'save-bug-report', gpu: 'none' });
  await eventually(() => again.views.bugReport?.path);
  for (const app of apps) app.cause('quit');
  const outcomes = await Promise.all(apps.map((app) => app.ended));
  expect(outcomes.map(({ code }) => code)).toEqual([0, 0]);

  const { accounts } = JSON.parse(readFileSync(join(home, 'profiles.json'), 'utf8'));
  expect(accounts.map(({ account }) => account).sort()).toEqual(['ann', 'bob']);
  const { path } = again.views.bugReport;
  const report = Buffer.concat(Object.values(unzipSync(readFileSync(path)))).toString('latin1');
  const recorded = JSON.stringify([...openTape(path).entries()], (_, part) =>
    part?.type === 'Buffer' || ArrayBuffer.isView(part) ? Buffer.from(part).toString() : part,
  );
  expect(report).toContain("The window's page stopped (crashed).");
  expect(recorded).toContain('Is it ***********?');
  expect([JSON.stringify(outcomes), report, recorded, everythingIn(home)].join()).not.toContain(
    PASSWORD,
  );
});

test('a page that keeps crashing is given up, with a dialog and a failing status', async () => {
  const app = startApp([], practice.freshHome());
  for (let nth = 1; nth <= 4; nth++) {
    await app.until('load', nth);
    app.cause('crash');
  }
  expect((await app.ended).code).toBe(1);
  expect(app.told('error-box')).toEqual([['acdream has stopped', 'The window keeps crashing.']]);
});

test.for([
  { platform: 'darwin', keyring: 'open', offered: true, saved: true },
  { platform: 'darwin', keyring: 'locked', offered: true, saved: false },
  { platform: 'linux', keyring: 'silent', offered: true, saved: false },
  { platform: 'linux', keyring: 'none', offered: false, saved: false },
] as const)('on $platform, a keyring that is $keyring saves passwords: $saved', async (each) => {
  const { offered, saved, ...machine } = each;
  const app = startApp([], practice.freshHome(), machine);
  const { views, send } = await blankPage(app);
  send({ name: 'ask-launcher', request: { name: 'import-thwarg', path: THWARG, passwords: true } });
  await eventually(() => views.accounts?.length);
  expect(views.desktop.savesPasswords).toBe(offered);
  expect(views.accounts.map(({ passwordSaved }) => passwordSaved)).toEqual([saved, saved]);
  expect(views.notices ?? []).toHaveLength(offered && !saved ? 1 : 0);
});

test('a mistaken command line ends with a sentence, and no window or dialog', async () => {
  const app = startApp(['-p', '9000'], practice.freshHome());
  const stderr = '-p gives a port, so it needs -h HOST too.\n';
  expect(await app.ended).toMatchObject({ code: 1, stderr });
  expect([app.told('window'), app.told('error-box')]).toEqual([[], []]);
});
