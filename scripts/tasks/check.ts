import { findActionlint } from '../setup/actionlint.ts';
import { runTool, type Tool } from '../setup/packaged-tools.ts';
import { ROOT, runAttached, say } from '../setup/processes.js';

const WORKFLOW = '.github/workflows/build.yml';

const CHECKS: readonly (readonly [Tool, ...string[]])[] = [
  ['prettier', '--check', '.'],
  ...['shared', '.', 'renderer', 'preload'].map((project) => ['tsc', '-p', project] as const),
  ['eslint', '--max-warnings=0', '.'],
  ['depcruise', 'shared', 'dat-cache', 'main', 'preload', 'renderer'],
];

async function checkWorkflows(): Promise<void> {
  say('> actionlint');
  const actionlint = await findActionlint();
  if (!actionlint) say('Skipped: put actionlint or micromamba on the path.');
  else if ((await runAttached(actionlint, [WORKFLOW], { cwd: ROOT })) !== 0) process.exitCode = 1;
}

export async function run(): Promise<void> {
  for (const [tool, ...args] of CHECKS) {
    say(`> ${tool} ${args.join(' ')}`);
    await runTool(tool, args);
  }
  await checkWorkflows();
}
