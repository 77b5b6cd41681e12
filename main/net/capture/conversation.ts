import { FIRST_CLIENT_MESSAGE, FIRST_SERVER_MESSAGE } from '../fragments.ts';
import { Flag, hasFlag, type ConnectRequest, type ReceivedPacket } from '../packet.ts';
import type { Direction } from './direction.ts';
import { KeyHistory, type Verdict } from './key-history.ts';
import { MessageSorter, type SortedMessage } from './message-sorter.ts';

export interface CapturedMessage extends SortedMessage {
  /** Counts a file's sessions from 1. */
  readonly session: number;
  readonly direction: Direction;
}

/** Both directions of one captured session. Without its ConnectRequest, no key is known. */
export class Conversation {
  readonly #sorters: Record<Direction, MessageSorter>;
  #keys: Record<Direction, KeyHistory> | undefined;
  #cookie: bigint | undefined;
  #carriedMessages = false;

  constructor(session: number, emit: (message: CapturedMessage) => void) {
    const sorter = (direction: Direction) =>
      new MessageSorter((message) => emit({ session, direction, ...message }));
    this.#sorters = { c2s: sorter('c2s'), s2c: sorter('s2c') };
  }

  /** Whether an offer begins another session between the same two ports. */
  isReplacedBy({ cookie }: ConnectRequest): boolean {
    return this.#cookie === undefined ? this.#carriedMessages : this.#cookie !== cookie;
  }

  add(direction: Direction, { packet, key }: ReceivedPacket, unixS: number): Verdict {
    const plain = key === 0 ? 'good' : 'bad';
    const verdict = hasFlag(packet, Flag.keyed)
      ? (this.#keys?.[direction].check(key, packet.sequence) ?? 'unknown')
      : plain;
    if (verdict === 'bad') return verdict;
    if (packet.connectRequest && !this.#keys) this.#open(packet.connectRequest);
    for (const fragment of packet.fragments) this.#sorters[direction].add(fragment, unixS);
    this.#carriedMessages ||= packet.fragments.length > 0;
    return verdict;
  }

  /** Gives out what still waits behind a gap, and returns how many messages stayed incomplete. */
  finish(): number {
    const { c2s, s2c } = this.#sorters;
    c2s.flush();
    s2c.flush();
    return c2s.incomplete + s2c.incomplete;
  }

  #open({ cookie, clientSeed, serverSeed }: ConnectRequest): void {
    this.#cookie = cookie;
    this.#keys = { c2s: new KeyHistory(clientSeed), s2c: new KeyHistory(serverSeed) };
    this.#sorters.c2s.startAt(FIRST_CLIENT_MESSAGE);
    this.#sorters.s2c.startAt(FIRST_SERVER_MESSAGE);
  }
}
