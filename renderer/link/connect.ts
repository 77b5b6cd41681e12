// The page's end of the port, from whichever host served it.

import { decode, encode } from 'cbor-x/index-no-eval';
import type { Command } from '../../shared/ipc/commands.ts';
import {
  PORT_GRANT,
  PORT_REQUEST,
  SOCKET_PATH,
  type PortEnd,
  type PortListener,
  type ToPage,
} from '../../shared/ipc/port.ts';

/** Main speaks first, so nothing is posted before `listener` has heard from it. */
export type Connect = (listener: PortListener<ToPage>) => PortEnd<Command>;

const connectThroughPreload: Connect = (listener) => {
  let port: MessagePort | undefined;
  window.addEventListener('message', (event) => {
    if (event.source !== window || event.data !== PORT_GRANT) return;
    port = event.ports[0];
    port?.addEventListener('message', (message: MessageEvent<ToPage>) =>
      listener.onMessage(message.data),
    );
    port?.addEventListener('close', () => listener.onClose());
    port?.start();
  });
  window.postMessage(PORT_REQUEST, '*');
  return { post: (command) => port?.postMessage(command) };
};

const connectThroughSocket: Connect = (listener) => {
  const socket = new WebSocket(new URL(SOCKET_PATH, location.href));
  socket.binaryType = 'arraybuffer';
  socket.addEventListener('message', (message: MessageEvent<ArrayBuffer>) =>
    listener.onMessage(decode(new Uint8Array(message.data)) as ToPage),
  );
  socket.addEventListener('close', () => listener.onClose());
  return {
    post(command) {
      if (socket.readyState === WebSocket.OPEN) socket.send(new Uint8Array(encode(command)));
    },
  };
};

export const connectToMain: Connect = (listener) =>
  (location.protocol === 'http:' ? connectThroughSocket : connectThroughPreload)(listener);
