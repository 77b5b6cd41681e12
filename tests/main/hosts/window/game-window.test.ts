import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { servePractice } from '../../../../main/hosts/runtime/practice-host.ts';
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

function openGame(options = {}) {
  const game = new GameWindow(practice.context(), options);
  onTestFinished(() => game.close());
  return game;
}

/** The page's own link, on a port that copies as Electron's does. */
function attachPage(game: GameWindow) {
  const link = new MainLink((page) => {
    const main = game.attach({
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
  return { link, screen, arrived };
}

test('a page that attaches late takes over, with the same world in frozen receipts', async () => {
  const game = openGame({ practice: true });
  const first = attachPage(game);
  await first.arrived();
  const second = attachPage(game);
  await second.arrived();
  expect(first.link.closed.value).toBe(true);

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
