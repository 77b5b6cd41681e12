import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { servePractice } from '../../../../main/hosts/runtime/practice-host.ts';
import { Launches } from '../../../../main/hosts/store/launches.ts';
import { openLink } from '../../../../main/net/links/index.ts';
import { GameWindow } from '../../../../main/hosts/window/game-window.ts';
import { MainLink } from '../../../../renderer/link/main-link.ts';
import type { Receipt } from '../../../../shared/ipc/receipts.ts';
import { LivePlayer } from '../../../support/live-player.ts';
import { eventually, listeningPair } from '../../../support/loopback.ts';
import { usePractice } from '../../../support/practice.ts';
import { tempDir } from '../../../support/temp.ts';

const practice = usePractice();
const loginTo = (server: string) => ({
  server,
  account: 'ann',
  password: 'pw',
  datDir: practice.datDir,
});

function openGame(options = {}, context = practice.context()) {
  const game = new GameWindow(context, { quickPortals: true, ...options });
  onTestFinished(() => game.close());
  return game;
}

/** The page's own link, on a port that copies as Electron's does. */
function attachPage(game: GameWindow) {
  let main: ReturnType<GameWindow['attach']>;
  const link = new MainLink((page) => {
    main = game.attach({
      post(message) {
        const copy = structuredClone(message);
        setImmediate(() => page.onMessage(copy));
      },
      close: () => page.onClose(),
    });
    return { post: (command) => main.onMessage(structuredClone(command)) };
  });
  const screen = () => link.views.screen.value;
  const arrived = () => eventually(() => link.chat.value.some(({ text }) => /entered/.test(text)));
  return { link, screen, arrived, closeTab: () => main.onClose() };
}

test('a page that attaches late takes over, with the same world in frozen receipts', async () => {
  const game = openGame({ practice: true });
  const first = attachPage(game);
  await first.arrived();
  const second = attachPage(game);
  await second.arrived();
  expect(first.link.state.value).toBe('closed');

  const receipts: Receipt[] = [];
  second.link.watchWorld({
    onReceipts: (batch) => receipts.push(...batch.receipts),
    onSpeech() {},
  });
  await eventually(() =>
    receipts.some((receipt) => 'name' in receipt && receipt.name === 'Wanderer'),
  );
  expect(receipts[0].kind).toBe('place');
  expect(receipts.every((receipt) => Object.isFrozen(receipt))).toBe(true);
  const [landblock] = second.link.views.landblocks.value;
  expect(await second.link.load({ kind: 'landblock', landblock })).toMatchObject({ ok: true });
});

test('a command that fails validation is reported and changes nothing', async () => {
  const { link, screen } = attachPage(openGame());
  practice.notices.length = 0;
  link.send({ name: 'log-in', server: 7 } as never);
  expect(await link.load({ kind: 'landscape' })).toMatchObject({ ok: false });
  expect(practice.notices).toEqual(['The page sent something that is not a command.']);
  expect(screen().kind).toBe('launcher');
});

test('cancelling a start leaves the launcher showing, and it can be started again', async () => {
  const { link, screen, arrived } = attachPage(openGame({ practice: true }));
  link.send({ name: 'disconnect' });
  await eventually(() => screen().kind === 'launcher');
  link.send({ name: 'play-practice' });
  await eventually(() => screen().kind === 'characters');
  link.send({ name: 'create-character', character: 'Rowan' });
  await arrived();
  expect(screen().kind).toBe('world');
});

test('closing while the practice world is being made leaves the rest unmade', async () => {
  const cacheDir = tempDir();
  const game = new GameWindow({ ...practice.context(), cacheDir }, { practice: true });
  const { screen } = attachPage(game);
  await eventually(() => 'fraction' in screen());
  await game.close();
  expect(readdirSync(join(cacheDir, 'practice-dats'))).toEqual([]);
});

test('a login that is cancelled before it has left is never sent', async () => {
  const { address, heard } = await listeningPair();
  const game = openGame();
  attachPage(game).link.send({ name: 'log-in', ...loginTo(address) });
  await game.close();

  const later = await openLink(address, { onDatagram() {}, onFailure: expect.fail });
  later.send({ port: 0, bytes: Uint8Array.of(7) });
  await later.close();
  await eventually(() => heard.length);
  expect([...heard[0].bytes]).toEqual([7]);
});

test('the DAT folder may be typed in quotes, or from ~', async () => {
  const { link, screen } = attachPage(openGame());
  link.send({ name: 'log-in', ...loginTo('127.0.0.1'), datDir: '"~/no such folder"' });
  await eventually(() => 'problem' in screen());
  expect(screen()).toMatchObject({
    problem: `The DAT folder ${homedir()}/no such folder does not exist.`,
  });
});

test('a dropped connection is reported, and reconnecting returns to the same character', async () => {
  const server = await servePractice();
  onTestFinished(() => server.close());
  const login = loginTo(server.address);
  const { link, screen, arrived } = attachPage(openGame());
  link.send({ name: 'log-in', ...login });
  await eventually(() => screen().kind === 'characters');
  link.send({ name: 'create-character', character: 'Ann' });
  await arrived();

  await expect(LivePlayer.join(login, practice.context())).rejects.toThrow(/already logged in/);
  await eventually(() => screen().kind === 'dropped');
  expect(link.views.login.value).not.toHaveProperty('password');
  // The account stays busy for a moment, and until then the offer must keep coming back.
  await eventually(() => {
    if (screen().kind === 'dropped') link.send({ name: 'reconnect' });
    return link.views.whereabouts.value;
  });
  expect(link.views.whereabouts.value.name).toBe('Ann');
});

test('a changed setting reaches the page, and the next window', async () => {
  const context = practice.context();
  const game = new GameWindow(context, { quickPortals: true });
  const { link } = attachPage(game);
  link.send({ name: 'change-settings', changes: { viewDistance: 2 } });
  await eventually(() => link.views.settings.value.viewDistance === 2);
  expect(link.views.settings.value.quickPortals).toBe(true);
  await game.close();

  const next = attachPage(openGame({ quickPortals: undefined }, context));
  await eventually(() => next.screen().kind === 'launcher');
  expect(next.link.views.settings.value).toMatchObject({ viewDistance: 2, quickPortals: false });
});

test('diagnostics come only while they are watched', async () => {
  const { link, arrived } = attachPage(openGame({ practice: true }));
  await arrived();
  const { diagnostics } = link.views;
  expect(diagnostics.value).toBeNull();
  link.send({ name: 'watch-diagnostics', watching: true });
  await eventually(() => diagnostics.value);
  const { tickMs, landblocks, entities, datagramsReceived, recordedBytes, cacheHits, cacheMisses } =
    diagnostics.value;
  for (const figure of [
    tickMs,
    landblocks,
    entities,
    datagramsReceived,
    recordedBytes,
    cacheHits + cacheMisses,
  ]) {
    expect(figure).toBeGreaterThan(0);
  }
  link.send({ name: 'watch-diagnostics', watching: false });
  await eventually(() => diagnostics.value === null);
});

test("a bug report holds the page's screenshot, and replays in a window that can seek", async () => {
  const { link, arrived } = attachPage(openGame({ practice: true }));
  await arrived();
  link.send({ name: 'chat', text: 'look at this' });
  await eventually(() => link.chat.value.some(({ text }) => /look at this/.test(text)));
  link.send({ name: 'chat', text: '/bugreport' });
  await eventually(() => link.views.bugReport.value?.kind === 'gathering');
  for (const bytes of [Uint8Array.of(1, 2), Uint8Array.of(3)])
    link.send({ name: 'add-screenshot-part', bytes });
  link.send({ name: 'save-bug-report', gpu: 'Voodoo 2' });
  await eventually(() => link.views.bugReport.value.kind === 'saved');
  const file = link.views.bugReport.value.path;
  const contents = unzipSync(readFileSync(file));
  expect([...contents['screenshot.png']]).toEqual([1, 2, 3]);
  expect(JSON.parse(Buffer.from(contents['report.json']).toString()).gpu).toBe('Voodoo 2');

  const page = attachPage(openGame({ replay: { file, atMs: Infinity } }));
  const state = () => page.link.views.replay.value;
  const chat = () => page.link.chat.value.map(({ text }) => text).join('\n');
  await eventually(() => /look at this/.test(chat()));
  expect(state()).toMatchObject({ epoch: 1, paused: true, atMs: state().lengthMs, problem: null });
  page.link.send({ name: 'chat', text: '/why Wanderer' });
  await eventually(() => /Wanderer \(0x5\w+\) is drawn/.test(chat()));

  page.link.send({ name: 'seek-replay', toMs: 0 });
  await eventually(() => state().epoch === 2);
  expect([state().atMs, page.screen().kind, chat()]).toEqual([0, 'waiting', '']);
  page.link.send({ name: 'set-replay-speed', speed: 8 });
  page.link.send({ name: 'pause-replay', paused: false });
  await eventually(() => state().atMs > 0 && state().paused);
  expect(chat()).toMatch(/look at this/);
  expect(state()).toMatchObject({ epoch: 2, atMs: state().lengthMs, problem: null });
});

test('after a crash, one window offers a report of the run that crashed', async () => {
  const context = practice.context();
  const crashed = `20200101T000000000Z-${spawnSync(process.execPath, ['--version']).pid}-abcd`;
  new Launches(context.dataDir).begin(crashed);
  const [first, second] = [0, 1].map(() => attachPage(openGame({}, context)));
  await eventually(() => second.screen().kind === 'launcher');
  const { bugReport } = first.link.views;
  expect([bugReport.value, second.link.views.bugReport.value]).toEqual([{ kind: 'offered' }, null]);
  first.link.send({ name: 'ask-bug-report' });
  first.link.send({ name: 'save-bug-report', gpu: '' });
  await eventually(() => bugReport.value.kind === 'saved');
  const facts = unzipSync(readFileSync(bugReport.value.path))['report.json'];
  expect(JSON.parse(Buffer.from(facts).toString()).launch).toBe(crashed);
});

test.each(['window', 'tab'])('closing the %s logs off', async (what) => {
  const server = await servePractice();
  onTestFinished(() => server.close());
  const login = loginTo(server.address);
  const game = openGame();
  const { link, screen, arrived, closeTab } = attachPage(game);
  link.send({ name: 'log-in', ...login });
  await eventually(() => screen().kind === 'characters');
  link.send({ name: 'create-character', character: 'Ann' });
  await arrived();
  const plan = { ...login, account: 'bob', character: { name: 'Bob', create: true } };
  const bob = await LivePlayer.join(plan, practice.context());
  onTestFinished(() => bob.session.close());
  const ann = screen().player;
  await bob.until(() => bob.shown.has(ann));

  if (what === 'window') await game.close();
  else {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    closeTab();
    vi.runOnlyPendingTimers();
    vi.useRealTimers();
  }
  // A client that only vanished would stay for the minute that a server waits.
  await bob.until(() => !bob.shown.has(ann), 30);
});
