import { expect, test } from 'vitest';
import { runCli } from '../../../../main/hosts/cli/program.ts';
import { fromRetailFlags } from '../../../../main/hosts/cli/retail-flags.ts';
import { ownArguments } from '../../../../main/hosts/cli/shell-arguments.ts';

test.each([
  ['-a ann -v pw -h a.test:9010 -rodat off', 'a.test:9010', 'ann', 'pw'],
  ['-h a.test -p 9050 -a ann:p:w -rodat on', 'a.test:9050', 'ann', 'p:w'],
  ['-rodat -prefs my.ini -h a.test:1 -p 2 -a ann', 'a.test:2', 'ann', ''],
  ['-a old ann -v my dat -x -h ::1 -p 9000 --no-record', '[::1]:9000', 'old ann', 'my dat -x'],
  ['--quick-portals -a a:b -v --help -h a.test', 'a.test', 'a:b', '--help'],
  ['-a ann -v -h a.test', 'a.test', 'ann', ''],
])('%s', async (line, server, account, logIn) => {
  const opened = [];
  const runShell = async (options) => (opened.push(options), { kind: 'closed' });
  await runCli(line.split(' '), { runShell });
  expect(opened).toMatchObject([{ server, account, logIn }]);
});

test('-h is still help alone and after a command, and a ticket is refused unquoted', () => {
  expect(fromRetailFlags(['-h'])).toEqual(['--help']);
  expect(fromRetailFlags(['--practice', '-h'])).toEqual(['--help']);
  expect(fromRetailFlags(['dat', '-h'])).toEqual(['dat', '-h']);
  expect(() => fromRetailFlags(['-glsticketdirect', 'hush'])).toThrow(/^(?!.*hush).*tickets/);
});

test.each([
  ['acdream --no-sandbox --use-angle=gl doctor --json', false, 'doctor --json'],
  ['acdream --any-switch -- -a ann -v --', false, '-a ann -v --'],
  ['acdream -v --use -psn_0_1 --no-record', false, '-v --use --no-record'],
  ['electron --inspect=0 /app --no-sandbox -- --practice', true, '--practice'],
])("Electron's own arguments are left out of %s", (line, hasAppPath, ours) => {
  expect(ownArguments(line.split(' '), hasAppPath).join(' ')).toBe(ours);
});
