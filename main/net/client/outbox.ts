import {
  FIRST_CLIENT_MESSAGE,
  PACKET_ROOM_BYTES,
  splitMessage,
  wireSize,
  type Fragment,
} from '../fragments.ts';

const MAX_WAITING_BYTES = 4 * 1024 * 1024;
const FRAGMENT_ID_BASE = 0x03000000;

/** The client's messages, numbered and split, until there is a packet to carry them. */
export class Outbox {
  /** Each entry fills one packet. */
  readonly #loads: { fragments: Fragment[]; sizeBytes: number }[] = [];
  #waitingBytes = 0;
  #nextMessage = FIRST_CLIENT_MESSAGE;

  get waitingBytes(): number {
    return this.#waitingBytes;
  }

  get overflowing(): boolean {
    return this.#waitingBytes > MAX_WAITING_BYTES;
  }

  add(queue: number, bytes: Uint8Array): void {
    const message = this.#nextMessage++;
    const id = FRAGMENT_ID_BASE | (message & 0xffffff);
    for (const fragment of splitMessage(bytes, { message, id, queue })) {
      const sizeBytes = wireSize(fragment);
      const last = this.#loads.at(-1);
      if (last && last.sizeBytes + sizeBytes <= PACKET_ROOM_BYTES) {
        last.fragments.push(fragment);
        last.sizeBytes += sizeBytes;
      } else this.#loads.push({ fragments: [fragment], sizeBytes });
      this.#waitingBytes += sizeBytes;
    }
  }

  /** The fragments for the next packet, if any are waiting. */
  take(): Fragment[] | undefined {
    const load = this.#loads.shift();
    this.#waitingBytes -= load?.sizeBytes ?? 0;
    return load?.fragments;
  }
}
