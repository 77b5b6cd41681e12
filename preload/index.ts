// Hands the page its message port, and nothing else. The page asks, so a reload gets one too.

import { ipcRenderer } from 'electron';
import { PORT_GRANT, PORT_REQUEST } from '../shared/ipc/port.ts';

window.addEventListener('message', (event) => {
  if (event.source === window && event.data === PORT_REQUEST) ipcRenderer.send(PORT_REQUEST);
});

ipcRenderer.on(PORT_GRANT, (event) => window.postMessage(PORT_GRANT, '*', event.ports));
