import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { expect, test } from 'vitest';
import { PROBES } from '../../../../main/client/probes.ts';
import type { Install } from '../../../../main/hosts/cli/install.ts';
import { buildProgram } from '../../../../main/hosts/cli/program.ts';
import manifest from '../../../../package.json' with { type: 'json' };
import { ROOT } from '../../../../scripts/setup/processes.js';
import { acdream } from '../../../support/cli.ts';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const MANUAL = read('docs/command-line.md');

const withJobs = (command: Command): Command[] => [command, ...command.commands.flatMap(withJobs)];
const titleOf = (command: Command) =>
  command.parent ? `${titleOf(command.parent)} ${command.name()}` : command.name();
const COMMANDS = withJobs(buildProgram({} as Install));

test('a misspelt command is named, whatever follows, and extra arguments are refused', async () => {
  const [misspelt, extra, version] = await Promise.all([
    acdream(['hedless', '--json']),
    acdream(['capture', 'a', 'b']),
    acdream(['--version']),
  ]);
  expect(misspelt).toMatchObject({
    code: 1,
    stderr: "error: unknown command 'hedless'\n(Did you mean headless?)\n",
  });
  expect(extra).toMatchObject({ code: 1, stderr: expect.stringContaining('too many arguments') });
  expect(version).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
});

test('help describes every command, argument and flag', () => {
  const mute = COMMANDS.flatMap((command) =>
    [...command.registeredArguments, ...command.options]
      .filter((part) => !part.description && !('hidden' in part && part.hidden))
      .map((part) => `${titleOf(command)} ${part.name()}`),
  );
  expect([...mute, ...COMMANDS.filter((each) => !each.description()).map(titleOf)]).toEqual([]);
});

test("each command's section of the manual has its flags, and no others", () => {
  const sections = new Map(
    MANUAL.split(/^## /m).map((text) => [/^`(acdream[a-z ]*?)( [A-Z[].*)?`/.exec(text)?.[1], text]),
  );
  for (const command of COMMANDS.filter((each) => !each.parent || each.commands.length === 0)) {
    const shown = command.options.filter(({ hidden }) => !hidden);
    const flags = shown.flatMap(({ long, short }) => [long, short]).filter(Boolean);
    const rows = sections.get(titleOf(command))?.match(/^\| `-[^|]*/gm) ?? [];
    const listed = rows.flatMap((row) => row.match(/(?<=`)--?[a-z-]+/g));
    expect(listed.toSorted(), titleOf(command)).toEqual(flags.toSorted());
  }
});

test('the manual names every variable that the client reads', () => {
  const sources = globSync('{main,dat-cache,shared}/**/*.ts', { cwd: ROOT }).map(read);
  const named = sources.flatMap((text) => text.match(/ACDREAM_[A-Z_]*[A-Z]\b/g) ?? []);
  const variables = new Set([...named, ...PROBES.map(({ variable }) => variable)]);
  expect([...variables].filter((name) => !MANUAL.includes(`\`${name}\``))).toEqual([]);
});
