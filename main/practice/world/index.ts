export { generatePracticeDats } from './generate.ts';
export { ensurePracticeDats } from './store.ts';
