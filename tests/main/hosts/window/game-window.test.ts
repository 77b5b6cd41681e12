import { expect, onTestFinished, test, vi } from 'vitest';
import { servePractice } from '../../../../main/hosts/runtime/practice-host.ts';
import { GameWindow } from '../../../../main/hosts/window/game-window.ts';
import { MainLink } from '../../../../renderer/link/main-link.ts';
import type { Receipt } from '../../../../shared/ipc/receipts.ts';
import { LivePlayer } from '../../../support/live-player.ts';
import { usePractice } from '../../../support/practice.ts';

const practice = usePractice();
const eventually = (done: () => unknown) => vi.waitUntil(done, { timeout: 60_000 });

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

test('a dropped connection is reported, and reconnecting returns to the same character', async () => {
  const server = await servePractice();
  onTestFinished(() => server.close());
  const login = { server: server.address, account: 'ann', password: 'pw', datDir: practice.datDir };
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
