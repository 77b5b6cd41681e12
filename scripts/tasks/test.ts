import { runTool } from '../setup/packaged-tools.ts';

export function run(args: readonly string[]): Promise<void> {
  return runTool('vitest', ['run', ...args]);
}
