// Finds out when the server has had its say about all that we have sent.

import { TICK_MS } from '../../shared/ipc/receipts.ts';
import type { ClientMessage } from '../protocol/index.ts';

/**
 * ACE answers a ping ahead of what the command before it caused, since it empties one queue every
 * 5 ms and the ping's comes early. The answer to a second ping, sent this much later, comes after.
 */
const PAUSE_MS = 100;

export class CatchUp {
  readonly #send: (message: ClientMessage) => void;
  #unanswered = 0;
  /** Set from the first ping until the second. It runs down once the first is answered. */
  #pauseMs: number | undefined;

  constructor(send: (message: ClientMessage) => void) {
    this.#send = send;
  }

  get busy(): boolean {
    return this.#unanswered > 0 || this.#pauseMs !== undefined;
  }

  begin(): void {
    this.#pauseMs = PAUSE_MS;
    this.#ping();
  }

  takeAnswer(): void {
    this.#unanswered = Math.max(0, this.#unanswered - 1);
  }

  tick(): void {
    if (this.#pauseMs === undefined || this.#unanswered > 0) return;
    this.#pauseMs -= TICK_MS;
    if (this.#pauseMs > 0) return;
    this.#pauseMs = undefined;
    this.#ping();
  }

  #ping(): void {
    this.#unanswered++;
    this.#send({ name: 'PingRequest', fields: {} });
  }
}
