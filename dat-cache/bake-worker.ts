import { parentPort, workerData } from 'node:worker_threads';
import type { WorkerOrder } from './bake-thread.ts';
import { Bakery, type BakerySettings } from './bakery.ts';

const bakery = new Bakery(workerData as BakerySettings);

parentPort?.on('message', (order: WorkerOrder) => {
  if (order) {
    const reply = bakery.serve(order);
    parentPort?.postMessage(reply, reply.baked.ok ? [reply.baked.bytes.buffer] : []);
  } else {
    bakery.close();
    parentPort?.close();
  }
});
