import { copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Capture } from '../../../../main/net/capture/index.ts';
import { decodePacket, saysGoodbye } from '../../../../main/net/packet.ts';
import { loopbackCertificate } from '../../../support/certificate.ts';
import { CAN_INTERRUPT, jsonLines, start } from '../../../support/cli.ts';
import { tempDir } from '../../../support/temp.ts';
import { usePractice } from '../../../support/practice.ts';

const practice = usePractice();

async function serve() {
  const server = start(['practice', 'serve', '--port', '0', '--json'], {
    ACDREAM_HOME: practice.freshHome(),
  });
  const { address, datDir } = JSON.parse(await server.nextLine());
  const login = (args: string[] = [], env = {}) =>
    start(
      [
        'headless',
        '--server',
        address,
        '--account',
        'ann',
        '--character',
        'Ann',
        '--dat-dir',
        datDir,
        '--quick-portals',
        ...args,
      ],
      { ACDREAM_HOME: practice.freshHome(), ACDREAM_PASSWORD: 'open sesame', ...env },
    );
  return { server, address, login };
}

test('on a first run, a script moves, hears itself and logs out', async () => {
  const { code, stdout, stderr } = await start(['headless', '--practice', '--json'], {
    ACDREAM_HOME: tempDir(),
  }).finish('/loc\n/run 2\n/loc\nhello\n');
  const events = jsonLines(stdout);
  const [before, after] = events.filter(({ event }) => event === 'location');
  expect(code).toBe(0);
  expect(stderr).toMatch(/practice world 100%/);
  expect(events.map(({ event }) => event)).toContain('entered-world');
  expect(before.cell).toMatch(/^0xA9B400[0-9A-F]{2}$/);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeGreaterThan(10);
  expect(events).toContainEqual(
    expect.objectContaining({ event: 'chat', text: 'You say, "hello"' }),
  );
  expect(events.at(-1)).toEqual({ event: 'logged-out' });
});

test('a session on a server survives a damaged cache and a mistake, and is recorded', async () => {
  const { login } = await serve();
  const home = tempDir();
  const interrupted = login(['--json'], { ACDREAM_HOME: home });
  while (JSON.parse(await interrupted.nextLine()).event !== 'entered-world');
  const stopped = await interrupted.stop();
  if (CAN_INTERRUPT) {
    expect(stopped).toMatchObject({ code: 1, stderr: expect.stringMatching(/Interrupted/) });
  }
  for (const name of readdirSync(join(home, 'cache'))) {
    writeFileSync(join(home, 'cache', name), 'not a database, though long enough to pass for one');
  }

  const capture = join(home, 'session.pcap');
  const { code, stdout, stderr } = await login(
    ['--account', 'bob', '--character', 'Bob', '--capture', capture],
    {
      ACDREAM_HOME: home,
      ACDREAM_NET_DROP_PCT: '10',
    },
  ).finish(
    '/log\n/version\n@passwd xq hunter22\nno hunter22\n/run fast\nsee \x1b[2Jthis\n/wait 3\n/stats\n',
  );
  expect(code).toBe(1);
  expect(stderr).toMatch(/cache .* was damaged/);
  expect(stderr).toMatch(/\/run takes a number of seconds/);
  expect(stdout).toContain('You say, "see \uFFFD[2Jthis"');
  expect(stdout).toMatch(/, [1-9]\d* dropped/);
  expect(stdout).toMatch(/You have logged out.\n$/);
  expect(readFileSync(capture).includes('see ')).toBe(true);
  expect(readFileSync(capture, 'latin1')).not.toMatch(/open sesame|hunter22/);
  const log = readFileSync(join(home, 'chat', ...readdirSync(join(home, 'chat'))), 'utf8');
  expect(log).toMatch(/Z This is acdream \d[^]*Z You say, "no \*{8}"/);
});

test('a password that is also a command does not spoil the replay', async () => {
  const { login } = await serve();
  const env = { ACDREAM_HOME: practice.freshHome(), ACDREAM_PASSWORD: 'face' };
  const player = login(['--json'], env);
  player.type('/face 90\n/loc\n/bugreport\n');
  let report;
  do report = JSON.parse(await player.nextLine());
  while (report.event !== 'bug-report');
  await player.stop();
  const { stdout } = await start(['replay', report.path, '--json'], env).finish();
  expect(jsonLines(stdout).at(-1)).toMatchObject({ event: 'replayed', identical: true });
});

test('a reader that leaves early ends the script quietly, and the server is told', async () => {
  const { login } = await serve();
  const capture = join(tempDir(), 'session.pcap');
  const player = login(['--json', '--capture', capture]);
  while (JSON.parse(await player.nextLine()).event !== 'entered-world');
  player.stopReading();
  player.type('/loc\n');
  expect((await player.ended).code).toBe(0);
  const last = [...new Capture(capture).datagrams()].at(-1);
  expect(saysGoodbye(decodePacket(last.payload).packet)).toBe(true);
});

test('a script plays over wss:// through the relay, but only on a trusted certificate', async () => {
  const { address, login } = await serve();
  const dir = tempDir();
  const [cert, key] = [join(dir, 'cert.pem'), join(dir, 'key.pem')];
  const pem = loopbackCertificate();
  writeFileSync(cert, pem.cert);
  writeFileSync(key, pem.key);
  const flags = ['--port', '0', '--cert', cert, '--key', key, '--json'];
  const { url } = JSON.parse(await start(['relay', '--server', address, ...flags]).nextLine());
  expect(url).toMatch(/^wss:/);

  expect(await login(['--server', url]).finish()).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^A WebSocket .* could not be opened .*self-signed.*\.\n$/),
  });
  expect(
    await login(['--server', url], { NODE_EXTRA_CA_CERTS: cert }).finish('café\n'),
  ).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('You say, "café"'),
  });
});

test('each failure is one sentence on standard error, and an error event', async () => {
  const { server, login } = await serve();
  const holder = login(['--json']);
  while (JSON.parse(await holder.nextLine()).event !== 'entered-world');
  const cut = tempDir();
  for (const name of readdirSync(practice.datDir)) {
    copyFileSync(join(practice.datDir, name), join(cut, name));
  }
  truncateSync(join(cut, 'client_cell_1.dat'), 5000);

  for (const [args, env, cause] of [
    [[], { ACDREAM_PASSWORD: 'wrong' }, /wrong password/],
    [[], { ACDREAM_PASSWORD: '' }, /needs the password in ACDREAM_PASSWORD/],
    [[], { ACDREAM_NET_DROP_PCT: 'lots' }, /ACDREAM_NET_DROP_PCT must be/],
    [['--dat-dir', tempDir()], {}, /client_portal\.dat/],
    [['--dat-dir', cut], {}, /client_cell_1\.dat .*(truncated|cut short)/],
    [['--server', 'no such:place'], {}, /not a server address/],
    [[], {}, /already logged in/],
  ] as const) {
    const { code, stdout, stderr } = await login(['--json', ...args], env).finish();
    expect(stderr).toMatch(cause);
    expect(stderr).toMatch(/^[^\n]*\.\n$/);
    expect(jsonLines(stdout)).toEqual([{ event: 'error', message: stderr.trim() }]);
    expect(code).toBe(1);
  }
  expect((await holder.ended).stderr).toMatch(/somewhere else.*reconnect/);
  if (CAN_INTERRUPT) expect((await server.stop()).code).toBe(0);
});
