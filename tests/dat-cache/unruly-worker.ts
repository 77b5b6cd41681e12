// A bake worker that goes wrong for some requests, and otherwise counts them.

import { parentPort } from 'node:worker_threads';
import { encode } from 'cbor-x';

let served = 0;

parentPort.on('message', (request) => {
  if (!request) return parentPort.close();
  if (request.id === 1) throw new Error('boom');
  if (request.id === 2) process.exit(3);
  if (request.id === 3) return;
  parentPort.postMessage({
    baked: { ok: true, bytes: encode(served++) },
    faults: [],
    troubles: [],
  });
});
