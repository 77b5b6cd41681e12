// Turns one direction's table of layouts into a decoder and an encoder for whole messages.

import { DecodeError, Reader, Writer, type Value } from '../../shared/codec/index.ts';
import { GAME_EVENT, type Layout } from './layout.ts';

type Table = Readonly<Record<string, Layout<unknown>>>;

export type MessageOf<T extends Table> = {
  [Name in keyof T & string]: { readonly name: Name; readonly fields: Value<T[Name]['body']> };
}[keyof T & string];

interface Header {
  readonly opcode: number;
  /** Of a game event or action. */
  readonly type?: number;
  readonly sequence?: number;
  /** The player to whom a game event is addressed. */
  readonly guid?: number;
}

export type Decoded<Message> =
  | (Header & { readonly kind: 'message'; readonly message: Message })
  | (Header & { readonly kind: 'unknown' })
  | (Partial<Header> & {
      readonly kind: 'malformed';
      readonly name?: string;
      readonly error: string;
    });

export interface Encoded {
  readonly queue: number;
  readonly bytes: Uint8Array;
}

export interface Envelope {
  /** Called once for each game event or action that is written, and for nothing else. */
  nextSequence(): number;
  readonly guid?: number;
}

const addressOf = ({ opcode, type }: Header) => `${opcode}/${type ?? ''}`;

export class Dispatcher<T extends Table> {
  readonly #table: T;
  readonly #wrapper: number;
  readonly #byAddress: ReadonlyMap<string, readonly [name: string, layout: Layout<unknown>]>;

  /** `wrapper` is the opcode under which this direction sends its numbered messages. */
  constructor(table: T, wrapper: number) {
    this.#table = table;
    this.#wrapper = wrapper;
    this.#byAddress = new Map(Object.entries(table).map((entry) => [addressOf(entry[1]), entry]));
  }

  decode(bytes: Uint8Array): Decoded<MessageOf<T>> {
    const reader = new Reader(bytes);
    let known: Partial<Header> & { name?: string } = {};
    try {
      const opcode = reader.u32();
      known = { opcode };
      const header = opcode === this.#wrapper ? readWrapper(reader, opcode) : { opcode };
      const entry = this.#byAddress.get(addressOf(header));
      if (!entry) return { kind: 'unknown', ...header };
      const [name, { body }] = entry;
      known = { ...header, name };
      const fields = body.read(reader);
      if (reader.remaining > 0) reader.fail(`${reader.remaining} bytes are left over`);
      return { kind: 'message', message: { name, fields } as MessageOf<T>, ...header };
    } catch (error) {
      if (!(error instanceof DecodeError)) throw error;
      return { kind: 'malformed', ...known, error: error.message };
    }
  }

  encode({ name, fields }: MessageOf<T>, envelope: Envelope): Encoded {
    const { opcode, type, queue, body } = this.#table[name] as Layout<unknown>;
    const writer = new Writer();
    writer.u32(opcode);
    if (type === undefined) {
      body.write(writer, fields);
    } else {
      if (opcode === GAME_EVENT) writer.u32(envelope.guid ?? 0);
      const sequenceAt = writer.advance(4);
      writer.u32(type);
      body.write(writer, fields);
      // Numbered last, so that a value which cannot be written leaves no gap in the numbers.
      writer.view.setUint32(sequenceAt, envelope.nextSequence(), true);
    }
    return { queue, bytes: writer.finish() };
  }
}

function readWrapper(reader: Reader, opcode: number): Header {
  const recipient = opcode === GAME_EVENT ? { guid: reader.u32() } : {};
  return { opcode, ...recipient, sequence: reader.u32(), type: reader.u32() };
}
