// The flight recorder: journals a client's events, a second at a time.

import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deflateSync } from 'node:zlib';
import { Writer } from '../../../shared/codec/index.ts';
import { messageOf } from '../../../shared/errors.ts';
import type { ReceiptBatch } from '../../../shared/ipc/receipts.ts';
import { digestOf } from '../../client/digest.ts';
import type { ClientEvent } from '../../client/events.ts';
import {
  FORMAT_VERSION,
  MAX_RECORDING_BYTES,
  SIGNATURE,
  writeEntry,
  type Header,
  type RecordedEvent,
} from './format.ts';
import type { Secrets } from './secrets.ts';

const BLOCK_MS = 1000;
const BLOCK_BYTES = 256 * 1024;
/** A second's block is a few kilobytes, so setting up zlib's full tables would cost the most. */
const PACKING = { level: 1, windowBits: 12, memLevel: 5, chunkSize: 4096 };

export interface RecorderOptions {
  readonly path: string;
  readonly header: Header;
  readonly secrets: Secrets;
  /** Told once, if the recording has to stop. */
  readonly onNotice: (text: string) => void;
  readonly maxBytes?: number;
}

function u32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

/** Never throws: whatever goes wrong stops the recording, and the game goes on. */
export class Recorder {
  readonly #options: RecorderOptions;
  #file: number | undefined;
  readonly #block = new Writer();
  #flushedMs: number;
  #writtenBytes = 0;

  constructor(options: RecorderOptions) {
    this.#options = options;
    this.#flushedMs = options.header.startMs;
    try {
      mkdirSync(dirname(options.path), { recursive: true });
      this.#file = openSync(options.path, 'w', 0o600);
    } catch (error) {
      this.#giveUp(messageOf(error));
    }
    this.#append(Buffer.from(JSON.stringify(options.header)), SIGNATURE, u32(FORMAT_VERSION));
  }

  get writtenBytes(): number {
    return this.#writtenBytes;
  }

  /** `batches` is what the client made of the event. */
  record(event: ClientEvent, nowMs: number, batches: readonly ReceiptBatch[]): void {
    if (this.#file === undefined) return;
    writeEntry(this.#block, nowMs, this.#toKeep(event), digestOf(batches));
    if (nowMs - this.#flushedMs < BLOCK_MS && this.#block.offset < BLOCK_BYTES) return;
    this.#flushedMs = nowMs;
    this.flush();
  }

  flush(): void {
    if (this.#block.offset === 0) return;
    const entries = this.#block.finish();
    this.#block.offset = 0;
    this.#append(entries);
  }

  close(): void {
    this.flush();
    this.#release();
  }

  #toKeep(event: ClientEvent): RecordedEvent {
    const { secrets } = this.#options;
    if (event.type === 'datagram') return { ...event, bytes: secrets.maskDatagram(event.bytes) };
    if (event.type === 'command' && 'text' in event.command) {
      const { name, text } = event.command;
      const masked = name === ('chat' as string) ? secrets.maskLine(text) : secrets.maskText(text);
      return { ...event, command: { ...event.command, text: masked } };
    }
    if (event.type !== 'asset') return event;
    const { request, outcome } = event.arrival;
    return { type: 'asset', request, failure: outcome.ok ? null : outcome.reason };
  }

  /** A write that has returned survives the process, however that ends. */
  #append(block: Uint8Array, ...preamble: Uint8Array[]): void {
    if (this.#file === undefined) return;
    const { maxBytes = MAX_RECORDING_BYTES } = this.#options;
    const packed = deflateSync(block, PACKING);
    const bytes = Buffer.concat([...preamble, u32(packed.length), packed]);
    if (this.#writtenBytes + bytes.length > maxBytes) {
      return this.#giveUp('the recording is as long as one can be');
    }
    try {
      writeFileSync(this.#file, bytes);
      this.#writtenBytes += bytes.length;
    } catch (error) {
      this.#giveUp(messageOf(error));
    }
  }

  #giveUp(why: string): void {
    this.#release();
    this.#options.onNotice(`The flight recorder has stopped (${why}), but the game goes on.`);
  }

  #release(): void {
    const file = this.#file;
    this.#file = undefined;
    try {
      if (file !== undefined) closeSync(file);
    } catch {
      // A network drive reports here what it could not write. Nothing more can be done about it.
    }
  }
}
