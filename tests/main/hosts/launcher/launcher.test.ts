import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { servePractice } from '../../../../main/hosts/runtime/practice-host.ts';
import { GameWindow } from '../../../../main/hosts/window/game-window.ts';
import { UserError } from '../../../../shared/errors.ts';
import { eventually } from '../../../support/loopback.ts';
import { usePractice } from '../../../support/practice.ts';
import { everythingIn } from '../../../support/temp.ts';
import { serveList, THWARG } from './samples.ts';

const practice = usePractice();
const PASSWORD = 'open sesame';
const keystore = {
  seal: async (password) => Buffer.from(password).reverse().toString('base64'),
  open: async (sealed) => Buffer.from(sealed, 'base64').reverse().toString(),
};

function open(context, options = {}, desktop = {}) {
  const game = new GameWindow(context, options, desktop);
  onTestFinished(() => game.close());
  const [views, told] = [{}, []];
  const { onMessage: send } = game.attach({
    post: (message) => (told.push(message), Object.assign(views, message.views)),
    close() {},
  });
  const ask = (request) => send({ name: 'ask-launcher', request });
  const reaches = (kind: string) => eventually(() => views.screen.kind === kind);
  return { game, views, told, send, ask, reaches };
}

async function serve() {
  const server = await servePractice();
  onTestFinished(() => server.close());
  return { server: server.address, account: 'ann', datDir: practice.datDir };
}

test('a version 1 profiles file fills the form, and flags come before it', () => {
  const context = practice.context();
  copyFileSync(
    join(import.meta.dirname, 'profiles-v1.json'),
    join(context.dataDir, 'profiles.json'),
  );
  const { views } = open(context, {}, { keystore });
  expect(views.login).toMatchObject({
    server: 'salt.example.test:9000',
    account: 'ann',
    datDir: '/salt',
  });
  expect(views.accounts).toEqual([
    { account: 'ann', server: 'salt.example.test:9000', passwordSaved: true },
    { account: 'zoë', alias: 'Mule', passwordSaved: false },
  ]);
  expect(open(context, { server: 'b.example.test' }).views.login.datDir).toBe('/usual');
  expect(open(context, { datDir: '/given' }).views.login.datDir).toBe('/given');
});

test('a password is saved only when asked, sealed, for that server alone', async () => {
  const [context, login] = [practice.context(), await serve()];
  const first = open(context, {}, { keystore });
  first.send({ name: 'log-in', ...login, password: PASSWORD, remember: true });
  await first.reaches('characters');
  first.send({ name: 'log-in', ...login, account: 'bob', password: PASSWORD, remember: false });
  await first.reaches('characters');
  await first.game.close();

  const { views, told, send, game } = open(context, {}, { keystore });
  expect(views.accounts.map(({ passwordSaved }) => passwordSaved)).toEqual([true, false]);
  send({ name: 'log-in', ...(await serve()), password: '' });
  await eventually(() => views.screen.problem === 'Type the password for ann.');
  // The account stays busy for a moment.
  await eventually(() => {
    if (views.screen.problem) send({ name: 'log-in', ...login, password: '', remember: false });
    return views.screen.kind === 'characters';
  });
  await game.close();
  const sealed = await keystore.seal(PASSWORD);
  for (const secret of [PASSWORD, sealed]) {
    expect(JSON.stringify([first.told, told]) + everythingIn(context.dataDir)).not.toContain(
      secret,
    );
  }
});

test('retail flags log straight in, and their password outlasts a bad DAT folder', async () => {
  const [context, login] = [practice.context(), await serve()];
  const options = { ...login, datDir: join(context.dataDir, 'nowhere'), logIn: PASSWORD };
  const { views, told, send, reaches, game } = open(context, options, { keystore });
  await eventually(() => /nowhere/.test(views.screen.problem));
  expect([views.login.passwordHeld, views.accounts]).toEqual([true, []]);
  send({ name: 'log-in', ...login, password: '' });
  await reaches('characters');
  await game.close();
  expect(views.login.passwordHeld).toBe(false);
  expect(views.accounts).toEqual([{ account: 'ann', server: login.server, passwordSaved: false }]);
  expect(JSON.stringify(told) + everythingIn(context.dataDir)).not.toContain(PASSWORD);
});

test("an import leaves passwords unless asked, and merges with another client's profiles", async () => {
  const context = practice.context();
  const locked = { seal: () => Promise.reject(new UserError('It is locked.')) };
  const [plain, refused, asked] = [keystore, locked, keystore].map((each) =>
    open(context, {}, { keystore: each, pickFolder: async () => THWARG }),
  );
  plain.ask({ name: 'keep-server', title: 'Mine', address: 'mine.example.test' });
  plain.ask({ name: 'pick-folder', purpose: 'thwarg' });
  await eventually(() => plain.views.thwarg);
  expect(plain.views.thwarg.accounts).toEqual(['ann', 'zoë']);
  for (const client of [plain, refused, asked]) {
    client.ask({ name: 'import-thwarg', path: THWARG, passwords: client !== plain });
    await client.game.close();
    expect(client.views.accounts.map((each) => each.passwordSaved)).toEqual(
      Array(2).fill(client === asked),
    );
  }
  expect(refused.views.notices).toEqual(['It is locked.']);
  expect(JSON.stringify(asked.told) + everythingIn(context.dataDir)).not.toContain('second secret');

  const { views, ask } = open(context);
  expect(views.servers.map(({ title }) => title)).toEqual(['Mine', 'Salt & Stone', 'Old Harbour']);
  ask({ name: 'forget-server', address: 'SALT.example.test' });
  ask({ name: 'forget-account', account: 'Ann' });
  expect([views.servers.length, views.accounts.length]).toEqual([2, 1]);
});

test('the community list is fetched only when asked', async () => {
  const list = await serveList();
  const { views, ask } = open(practice.context({ ACDREAM_SERVER_LIST: list.url }));
  expect(views.serverList).toEqual({ kind: 'unasked', host: new URL(list.url).host });
  for (let times = 0; times < 3; times++) ask({ name: 'fetch-server-list' });
  await eventually(() => views.serverList.kind === 'ready');
  expect([list.requests, views.serverList.servers.length, views.servers]).toEqual([1, 2, []]);
});

test('a bad profile is set aside and reported in the launcher, and the rest are kept', async () => {
  const context = practice.context();
  const servers = [{ title: 'A', address: 7 }, null, { title: 'B', address: 'b.example.test' }];
  writeFileSync(join(context.dataDir, 'profiles.json'), JSON.stringify({ version: 1, servers }));
  const { views, send } = open(context);
  await eventually(() => views.notices.length);
  expect(views.notices).toEqual([expect.stringMatching(/servers.0.address.*profiles.damaged-/)]);
  expect(views.servers).toEqual([servers[2]]);
  send({ name: 'dismiss-notices' });
  expect(views.notices).toEqual([]);
});
