import { spawn } from 'node:child_process';
import { app, Menu } from 'electron';

/** The Dock and the Finder only ever bring the running one forward. */
function openAnotherClient(): void {
  const args = process.defaultApp ? [app.getAppPath()] : [];
  spawn(process.execPath, args, { detached: true, stdio: 'ignore' }).unref();
}

/** The default menu closes and reloads the window on keys that lie beside the movement keys. */
export function setMenu(): void {
  if (process.platform !== 'darwin') return Menu.setApplicationMenu(null);
  const another = { label: 'Open Another Client', click: openAnotherClient };
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: 'appMenu' },
      { role: 'editMenu' },
      { label: 'Window', submenu: [{ role: 'minimize' }, { role: 'togglefullscreen' }, another] },
    ]),
  );
}
