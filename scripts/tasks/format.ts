import { runTool } from '../setup/packaged-tools.ts';

export function run(): Promise<void> {
  return runTool('prettier', ['--write', '--log-level=warn', '.']);
}
