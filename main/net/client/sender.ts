import type { Fragment } from '../fragments.ts';
import { Isaac } from '../isaac.ts';
import {
  encodePacket,
  FIRST_SEQUENCE,
  Flag,
  type ConnectRequest,
  type PacketDraft,
} from '../packet.ts';

/** ACE ends a session whose packet runs over 256 past a gap, and looks no further for its key. */
const MAX_UNACKED = 250;
/** Messages stop short of that, leaving numbers for the empty packets that draw out a NAK. */
const MAX_UNACKED_FOR_MESSAGES = 190;

interface Sent {
  readonly draft: PacketDraft;
  readonly key: number;
  sentMs: number;
}

/**
 * Numbers, keys and keeps the client's packets. Every packet that takes a number takes a key and
 * can be resent, so ACE's sequence never has a hole and none of its keys is left unspent.
 */
export class Sender {
  readonly #id: number;
  readonly #keys: Isaac;
  readonly #unacked = new Map<number, Sent>();
  #last = FIRST_SEQUENCE - 1;
  #acked = FIRST_SEQUENCE - 1;
  #lastWithMessages = 0;

  constructor({ clientId, clientSeed }: ConnectRequest) {
    this.#id = clientId & 0xffff;
    this.#keys = new Isaac(clientSeed);
  }

  get unacked(): number {
    return this.#unacked.size;
  }

  get hasRoom(): boolean {
    return this.unacked < MAX_UNACKED;
  }

  get hasRoomForMessages(): boolean {
    return this.unacked < MAX_UNACKED_FOR_MESSAGES;
  }

  get messagesInDoubt(): boolean {
    return this.#lastWithMessages > this.#acked;
  }

  /** A packet with no number and no key. */
  plain(draft: PacketDraft): Uint8Array {
    return encodePacket({ id: this.#id, iteration: 1, ...draft });
  }

  /** ACE honours a NAK only when it has no key, and then it repeats the last number. */
  nak(missing: readonly number[]): Uint8Array {
    return this.plain({ sequence: this.#last, requestRetransmit: missing });
  }

  numbered(contents: PacketDraft & { fragments: readonly Fragment[] }, nowMs: number): Uint8Array {
    const sequence = ++this.#last;
    const halfSeconds = Math.floor(nowMs / 500) & 0xffff;
    const draft = { ...contents, sequence, id: this.#id, time: halfSeconds, iteration: 1 };
    const key = this.#keys.next();
    this.#unacked.set(sequence, { draft, key, sentMs: nowMs });
    if (contents.fragments.length > 0) this.#lastWithMessages = sequence;
    return encodePacket(draft, key);
  }

  acknowledge(sequence: number): void {
    if (sequence > this.#last) return;
    while (this.#acked < sequence) this.#unacked.delete(++this.#acked);
  }

  /** The packet again, with its own key, unless it is acknowledged or left under `ageMs` ago. */
  resend(sequence: number, nowMs: number, ageMs: number): Uint8Array | undefined {
    const sent = this.#unacked.get(sequence);
    if (!sent || nowMs - sent.sentMs < ageMs) return undefined;
    sent.sentMs = nowMs;
    return encodePacket({ ...sent.draft, flags: Flag.resend }, sent.key);
  }
}
