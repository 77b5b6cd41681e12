import { UserError } from '../../../shared/errors.ts';
import { ByteStream, fileChunks } from './byte-stream.ts';
import type { CapturedMessage } from './conversation.ts';
import { viewOf, type Ending, type Frames } from './frame.ts';
import { pcapFrames } from './pcap.ts';
import { pcapngFrames } from './pcapng.ts';
import { Traffic, type CaptureCounts } from './traffic.ts';
import { isKnownLinkType, udpIn, type UdpDatagram } from './udp.ts';

export type { CapturedMessage };

const GZIP_MAGIC = 0x1f8b;
const ZIP_MAGIC = 0x504b;

/** Whether a file that begins with these bytes is a pcap or pcapng. */
export function isCaptureMagic(head: Uint8Array): boolean {
  const [magic, nothing] = [viewOf(head), new ByteStream([])];
  return head.length >= 4 && !!(pcapFrames(magic, nothing) ?? pcapngFrames(magic, nothing));
}

/** A pcap or pcapng, read once from start to end. Bad files throw a `UserError` when read. */
export class Capture {
  readonly #name: string;
  readonly #chunks: Iterable<Uint8Array>;
  readonly #traffic = new Traffic();
  #ending: Ending = 'complete';

  /** Reads the file `name`, unless its bytes are given. */
  constructor(name: string, chunks: Iterable<Uint8Array> = fileChunks(name)) {
    this.#name = name;
    this.#chunks = chunks;
  }

  /** Final once `messages` has run out. */
  get counts(): Readonly<CaptureCounts> {
    return this.#traffic.counts;
  }

  get ending(): Ending {
    return this.#ending;
  }

  /** Each message once, in the order in which its receiver would have acted on it. */
  *messages(): Generator<CapturedMessage> {
    for (const udp of this.datagrams()) {
      this.#traffic.add(udp);
      yield* this.#traffic.take();
    }
    this.#traffic.finish();
    yield* this.#traffic.take();
  }

  /** Every UDP datagram, the game's or not. */
  *datagrams(): Generator<UdpDatagram> {
    const stream = new ByteStream(this.#chunks);
    try {
      const frames = this.#frames(stream);
      let strangeLinkType: number | undefined;
      let understood = false;
      let next = frames.next().value;
      for (; typeof next !== 'string'; next = frames.next().value) {
        if (isKnownLinkType(next.linkType)) understood = true;
        else strangeLinkType = next.linkType;
        const udp = udpIn(next);
        if (udp) yield udp;
      }
      this.#ending = next;
      if (!understood) this.#checkUnread(strangeLinkType);
    } finally {
      stream.close();
    }
  }

  #frames(stream: ByteStream): Frames {
    const magic = viewOf(stream.read(4));
    if (magic.byteLength === 0) this.#fail('is empty');
    if (magic.byteLength === 4) {
      const frames = pcapFrames(magic, stream) ?? pcapngFrames(magic, stream);
      if (frames) return frames;
      if ([GZIP_MAGIC, ZIP_MAGIC].includes(magic.getUint16(0))) {
        this.#fail('is compressed; unpack it first');
      }
    }
    return this.#fail('is not a pcap or pcapng capture');
  }

  /** With not one frame read, only a sound, empty capture is no failure. */
  #checkUnread(strangeLinkType: number | undefined): void {
    if (strangeLinkType !== undefined) {
      this.#fail(
        `has link type ${strangeLinkType}, and only Ethernet, loopback, raw IP and Linux cooked captures can be read`,
      );
    }
    if (this.#ending === 'cut-short') this.#fail('is cut short before its first packet');
    if (this.#ending === 'damaged') this.#fail('is damaged before its first packet');
  }

  #fail(problem: string): never {
    throw new UserError(`${this.#name} ${problem}.`);
  }
}
