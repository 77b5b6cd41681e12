// The entrance of every npm script. What runs before Node 24 is at hand, or from a folder under
// node_modules, is plain JavaScript.

import module from 'node:module';
import { join } from 'node:path';
import { enter } from './setup/entrance.js';
import { TOOLS } from './setup/places.js';

await enter(async ([task, ...args]) => {
  if (task === 'start') {
    // Spares later starts from stripping types again. Worker threads go by the variable.
    module.enableCompileCache((process.env.NODE_COMPILE_CACHE ??= join(TOOLS, 'compiled')));
  }
  const { run } = await import(`./tasks/${task}.ts`);
  await run(args);
});
