import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkDats } from '../../../../main/hosts/cli/doctor/dats.ts';
import { checkCache, checkData } from '../../../../main/hosts/cli/doctor/folders.ts';
import { checkWindow } from '../../../../main/hosts/cli/doctor/runtime.ts';
import { checkServer } from '../../../../main/hosts/cli/doctor/server.ts';
import type { Install } from '../../../../main/hosts/cli/install.ts';
import { bindPortPair } from '../../../../main/net/links/index.ts';
import { startRelay } from '../../../../main/net/relay/index.ts';
import { RELAY_DEFAULTS } from '../../../../main/net/relay/options.ts';
import { jsonLines, start } from '../../../support/cli.ts';
import { echoServer, listeningPair } from '../../../support/loopback.ts';
import { usePractice } from '../../../support/practice.ts';
import { tempDir } from '../../../support/temp.ts';

const practice = usePractice();

const verdict = (status: string, message: RegExp, remedy?: RegExp) => ({
  status,
  message: expect.stringMatching(message),
  ...(remedy && { remedy: expect.stringMatching(remedy) }),
});

test('a sound install passes, with a handshake that has no password, and nothing is written', async () => {
  const [home, server] = [tempDir(), await echoServer()];
  const args = ['doctor', '--json', '--server', server.address, '--dat-dir', practice.datDir];
  const { code, stdout } = await start(args, { ACDREAM_HOME: home }).finish();
  const lines = jsonLines(stdout);
  expect(lines.pop().summary).toMatchObject({ faults: 0 });
  expect([...new Set(lines.map(({ check }) => check))].join(' ')).toBe(
    'runtime window dats cache data server',
  );
  expect(lines.at(-1)).toMatchObject(verdict('ok', /began a login/));
  expect(server.events.filter(({ kind }) => kind === 'login')[0]).toMatchObject({ password: '' });
  expect([code, readdirSync(home)]).toEqual([0, []]);
});

test('faults are counted, each has its remedy, and the exit status is 1', async () => {
  const home = tempDir();
  writeFileSync(join(home, 'settings.json'), '{"version": 1,');
  const env = { ACDREAM_HOME: home, ACDREAM_DAT_DIR: join(home, 'nowhere') };
  const { code, stdout, stderr } = await start(['doctor', '--server', 'a b'], env).finish();
  expect(stdout).toMatch(/^fault +dats +The DAT folder .* does not exist\.\n +To do: Give/m);
  expect(stdout).toMatch(/^fault +data +.*settings\.json is damaged.*\n +To do: Mend/m);
  expect(stdout).toMatch(/^fault +server +"a b" is not a server address.*\n +To do: Give/m);
  expect(stderr).toMatch(/^Found 3 faults and /);
  expect([code, readdirSync(home)]).toEqual([1, ['settings.json']]);
});

test('a server is reached through a relay, and silence, nonsense and a closed door are told apart', async () => {
  const relayTo = async (server: string) => {
    const relay = await startRelay({ ...RELAY_DEFAULTS, origins: [], port: 0, server });
    onTestFinished(() => relay.close());
    return relay;
  };
  const [live, mute] = [await echoServer(), await listeningPair()];
  const babbler = await bindPortPair((heard) =>
    babbler.send({ ...heard, bytes: Uint8Array.of(1) }),
  );
  onTestFinished(() => babbler.close());
  const [good, hollow] = [await relayTo(live.address), await relayTo(mute.address)];
  const choosy = await startRelay({
    ...RELAY_DEFAULTS,
    origins: [],
    port: 0,
    maxConnections: 0,
    server: mute.address,
  });
  onTestFinished(() => choosy.close());
  const named = live.address.replace('127.0.0.1', 'localhost');
  const addresses = [
    named,
    good.url,
    mute.address,
    hollow.url,
    `127.0.0.1:${babbler.port}`,
    choosy.url,
  ];
  expect(await Promise.all(addresses.map(checkServer))).toEqual([
    [verdict('ok', /localhost is at 127\.0\.0\.1/), verdict('ok', /began a login/)],
    [verdict('ok', /began a login/)],
    [verdict('fault', /did not answer/, /UDP ports \d+ and \d+/)],
    [verdict('fault', /did not answer/, /server behind it/)],
    [verdict('fault', /not as an Asheron's Call server/, /port/)],
    [verdict('fault', /WebSocket|connection/, /server is up/)],
  ]);
});

test('a DAT file that is missing or is no DAT is named', () => {
  const dir = tempDir();
  symlinkSync(join(practice.datDir, 'client_portal.dat'), join(dir, 'client_portal.dat'));
  writeFileSync(join(dir, 'client_cell_1.dat'), 'not a DAT');
  expect(checkDats(dir, tempDir()).filter(({ status }) => status === 'fault')).toEqual([
    verdict('fault', /client_cell_1\.dat/, /Replace/),
    verdict('fault', /client_local_English\.dat is missing/, /--dat-dir/),
  ]);
});

test('a blocked folder, a damaged cache and a newer format are each found', () => {
  const dir = tempDir();
  writeFileSync(join(dir, 'file'), '');
  expect(checkCache(join(dir, 'file', 'cache'))).toEqual([
    verdict('fault', /is a file/, /ACDREAM_HOME/),
  ]);
  mkdirSync(join(dir, 'cache'));
  writeFileSync(join(dir, 'cache', 'assets-0.sqlite'), Buffer.alloc(4096, 7));
  expect(checkCache(join(dir, 'cache'))[1]).toEqual(verdict('fault', /damaged/, /rebuilt/));
  writeFileSync(join(dir, 'settings.json'), '{"version": 99}');
  expect(checkData(dir)[1]).toEqual(verdict('warning', /newer acdream/, /Update/));
});

test('a window that will open in the browser is a warning', () => {
  const verdictOn = (state: string) => checkWindow({ shellState: () => state } as Install);
  expect(verdictOn('no-display')).toEqual([verdict('warning', /no display/, /headless/)]);
  expect(verdictOn('not-downloaded')).toEqual([verdict('warning', /Electron/, /--browser/)]);
});
