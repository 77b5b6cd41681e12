import { ensureShell } from '../setup/bundling.js';
import { obtainElectron } from '../setup/electron-binary.js';
import { runTool } from '../setup/packaged-tools.ts';
import { SetupError } from '../setup/processes.js';

/** The arguments go to electron-builder, which without any builds for this system. */
export async function run(args: readonly string[]): Promise<void> {
  // Left to itself, electron-builder tries for half a minute and then prints a stack.
  if (!args.some((arg) => arg.includes('electronDist'))) {
    const electron = await obtainElectron();
    if ('why' in electron) {
      throw new SetupError(
        `${electron.why}, so nothing was packaged. Let this computer reach GitHub, name a mirror in ELECTRON_MIRROR, or give a folder of Electron's release zips with -c.electronDist=FOLDER.`,
      );
    }
  }
  await ensureShell();
  process.env.NO_UPDATE_NOTIFIER = '1';
  await runTool('electron-builder', ['--publish=never', ...args]);
}
