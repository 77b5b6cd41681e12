// A first run and a second, on the built page, preload and main.

import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { servePractice } from '../../../main/hosts/runtime/practice-host.ts';
import { SERVERS_XML, serveList, THWARG } from '../../main/hosts/launcher/samples.ts';
import { usePractice } from '../../support/practice.ts';
import { everythingIn } from '../../support/temp.ts';
import { launchBrowser, VIEWPORT } from '../window.ts';
import { startApp } from './app.ts';
import { render } from './renderer.ts';

const practice = usePractice();
const PASSWORD = 'open sesame';

async function open(home: string, listUrl: string) {
  const env = { ACDREAM_SERVER_LIST: listUrl };
  const app = startApp([], home, { env });
  const view = await render(app, await launchBrowser({ viewport: VIEWPORT }));
  const { page } = view;
  return {
    ...view,
    app,
    field: (label: string) => page.getByLabel(label, { exact: true }),
    click: (name: string | RegExp) => page.getByRole('button', { name }).last().click(),
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    async browseTo(path: string) {
      const nth = app.told('open-dialog').length + 1;
      await page.getByRole('button', { name: 'Browse' }).last().click();
      await app.until('open-dialog', nth);
      app.cause('pick', path);
    },
  };
}

test('a first run finds a server, an account and the DATs, and the second needs one key', async () => {
  const server = await servePractice();
  onTestFinished(() => server.close());
  const list = await serveList((reply) =>
    reply.end(SERVERS_XML.replace('salt.example.test:9000', server.address)),
  );
  const home = practice.freshHome();
  const first = await open(home, list.url);
  const { field, click, sees, browseTo } = first;
  await sees('Servers need the DAT files');

  await click('Import from Thwarg');
  await browseTo(THWARG);
  await sees('2 accounts');
  await click(/^Import$/);
  await click('Old Harbour');
  expect(await field('Account').inputValue()).toBe('ann');
  await click('Saved');
  await click('Forget');
  await click('Really forget?');
  await first.page.getByText('zoë').waitFor({ state: 'detached' });
  await click('Main (ann)');

  await click('Choose');
  await first.page.getByRole('tab', { name: 'Community list' }).click();
  await sees('only when you ask');
  expect(list.requests).toBe(0);
  await click('Download the list');
  await sees('A quiet café');
  await click('Salt & Stone');
  expect(await field('Server').inputValue()).toBe(server.address);

  const [older, games] = [join(home, 'older'), join(home, 'games')];
  mkdirSync(older);
  writeFileSync(join(older, 'portal.dat'), '');
  await field('DAT folder').fill(`"${older}"`);
  await sees(/older DAT files from before/);
  cpSync(practice.datDir, join(games, "Asheron's Call"), { recursive: true });
  await browseTo(games);
  await sees(`Found in ${join(games, "Asheron's Call")}`);

  await field('Password').fill(PASSWORD);
  await first.page.getByLabel('Remember it').check();
  await click('Log in');
  await sees('Create and play');
  expect(first.complaints).toEqual([]);
  first.app.cause('closeWindow');
  expect((await first.app.ended).code).toBe(0);
  expect(everythingIn(home)).not.toContain(PASSWORD);

  writeFileSync(join(home, 'settings.json'), '{"version": 1, "viewDist');
  const second = await open(home, list.url);
  await second.sees(/settings file was damaged/);
  await second.page.getByPlaceholder('Saved').waitFor();
  expect(await second.field('DAT folder').inputValue()).toBe(join(games, "Asheron's Call"));
  await second.page.keyboard.press('Enter');
  await second.sees('Create and play');
  expect(second.complaints).toEqual([]);
});
