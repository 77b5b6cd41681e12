export { ensureShell as run } from '../setup/bundling.js';
