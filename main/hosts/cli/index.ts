// What `npm start` and the installed command use of us, from source and from the bundle.

export { openBrowser } from './open-browser.ts';
export { runCli } from './program.ts';
