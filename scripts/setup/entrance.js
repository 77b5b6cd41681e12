import { ensureDependencies } from './dependencies.js';
import { ensureNode, isNodeRecent, pathWith } from './node.js';
import { IS_CHECKOUT } from './places.js';
import { runAttached, say, SetupError } from './processes.js';

/**
 * Does `work` on a recent Node, starting again on one if need be, and with the packages in place.
 * @param {(args: string[]) => Promise<void>} work
 */
export async function enter(work) {
  try {
    if (isNodeRecent()) {
      if (IS_CHECKOUT) await ensureDependencies();
      await work(process.argv.slice(2));
    } else {
      const node = await ensureNode();
      process.exitCode = await runAttached(node, process.argv.slice(1), { env: pathWith(node) });
    }
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
