// The entrance of every npm script. It is plain JavaScript, because it runs on whatever Node the
// machine has and before anything is installed.

import { ensureDependencies } from './setup/dependencies.js';
import { ensureNode, isNodeRecent, pathWith } from './setup/node.js';
import { runAttached, say, SetupError } from './setup/processes.js';

const [task, ...args] = process.argv.slice(2);

try {
  if (isNodeRecent()) {
    await ensureDependencies();
    const { run } = await import(`./tasks/${task}.ts`);
    await run(args);
  } else {
    const node = await ensureNode();
    process.exitCode = await runAttached(node, process.argv.slice(1), { env: pathWith(node) });
  }
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  say(error.message);
  process.exitCode = 1;
}
