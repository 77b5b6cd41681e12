// The command line with no set-up around it. It serves the page that was last built.

import { join } from 'node:path';
import { runCli } from './program.ts';

await runCli(process.argv.slice(2), {
  pageDir: () => Promise.resolve(join(import.meta.dirname, '../../../dist/renderer')),
  runShell: () => Promise.resolve({ kind: 'unavailable', why: 'Electron starts from `npm start`' }),
  browse: () => Promise.resolve(),
});
