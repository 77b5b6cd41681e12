// A recall or a suicide has not finished until its teleport comes, or the server refuses it.

import { TICK_MS } from '../../shared/ipc/receipts.ts';
import { WEENIE_ERROR, type ServerMessage } from '../protocol/index.ts';

/** Longer than ACE's countdown and any recall. Some of its refusals are only a line of chat. */
const PATIENCE_MS = 30_000;

export class Departure {
  #patienceMs = 0;

  get busy(): boolean {
    return this.#patienceMs > 0;
  }

  begin(): void {
    this.#patienceMs = PATIENCE_MS;
  }

  receive({ name, fields }: ServerMessage): void {
    const refused = name === 'WeenieError' && fields.error !== WEENIE_ERROR.killedYourself;
    if (refused || name === 'PlayerTeleport') this.#patienceMs = 0;
  }

  tick(): void {
    this.#patienceMs = Math.max(0, this.#patienceMs - TICK_MS);
  }
}
