import { runTool, type Tool } from '../setup/packaged-tools.ts';
import { say } from '../setup/processes.js';

const CHECKS: readonly (readonly [Tool, ...string[]])[] = [
  ['prettier', '--check', '.'],
  ...['shared', '.', 'renderer', 'preload'].map((project) => ['tsc', '-p', project] as const),
  ['eslint', '--max-warnings=0', '.'],
  ['depcruise', 'shared', 'dat-cache', 'main', 'preload', 'renderer'],
];

export async function run(): Promise<void> {
  for (const [tool, ...args] of CHECKS) {
    say(`> ${tool} ${args.join(' ')}`);
    await runTool(tool, args);
  }
}
