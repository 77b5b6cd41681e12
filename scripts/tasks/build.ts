export { ensureShell as run } from '../setup/bundles.ts';
