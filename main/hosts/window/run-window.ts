import { untilInterrupted } from '../cli/interrupt.ts';
import { notice } from '../cli/output.ts';
import type { WindowOptions } from '../cli/window-options.ts';
import { hostContext } from '../runtime/context.ts';
import { GameWindow } from './game-window.ts';
import type { Shell } from './page-host.ts';

/** Plays until the window is closed or we are asked to stop, then logs off. */
export async function runWindow(
  options: WindowOptions,
  openShell: () => Promise<Shell>,
): Promise<void> {
  if (options.smokeTest) return (await import('./smoke-test.ts')).runSmokeTest(options, openShell);
  const shell = await openShell();
  const game = new GameWindow(hostContext(), options, shell.desktop);
  const onFault = (text: string) => {
    notice(text);
    game.note(text);
  };
  try {
    await Promise.race([untilInterrupted(), shell.show(game, onFault)]);
  } finally {
    await game.close().finally(() => shell.close());
  }
}
