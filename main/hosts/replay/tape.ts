// What can be replayed: a recording, the one in a bug report, or a packet capture.

import { statSync } from 'node:fs';
import { UserError } from '../../../shared/errors.ts';
import type { ClientPlan } from '../../client/client.ts';
import { ByteStream, fileChunks } from '../../net/capture/byte-stream.ts';
import type { Ending } from '../../net/capture/frame.ts';
import { isCaptureMagic } from '../../net/capture/index.ts';
import { SIGNATURE, type Entry, type Header } from '../recording/format.ts';
import { Recording } from '../recording/reader.ts';
import { MAX_REPORT_BYTES, recordingInReport } from '../store/bug-report.ts';
import { captureTape } from './capture-tape.ts';

export interface Tape {
  readonly name: string;
  readonly plan: ClientPlan;
  readonly startMs: number;
  /** What made it. A capture does not say, and has no receipts to be compared with. */
  readonly origin: Pick<Header, 'versions' | 'dats'> | undefined;
  /** From the start, each time that it is called. */
  entries(): Generator<Entry, Ending>;
}

function recordingTape(name: string, chunks: () => Iterable<Uint8Array>): Tape {
  const recording = new Recording(name, chunks);
  const { plan, startMs, versions, dats } = recording.header;
  return {
    name,
    plan: { ...plan, account: '', password: '' },
    startMs,
    origin: { versions, dats },
    entries: () => recording.entries(),
  };
}

function firstBytes(path: string): Buffer {
  const stream = new ByteStream(fileChunks(path));
  try {
    return Buffer.from(stream.read(SIGNATURE.length));
  } finally {
    stream.close();
  }
}

/** Goes by the file's contents, not its name. Throws a `UserError`. */
export function openTape(path: string, captureSession?: number): Tape {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile() && !stats.isDirectory()) {
    throw new UserError(`${path} is not a plain file, and a replay reads its file more than once.`);
  }
  const head = firstBytes(path);
  if (head.length === 0) throw new UserError(`${path} is empty.`);
  if (head.equals(SIGNATURE)) return recordingTape(path, () => fileChunks(path));
  if (head.toString('latin1').startsWith('PK')) {
    if ((stats?.size ?? 0) > MAX_REPORT_BYTES) {
      throw new UserError(
        `${path} is over ${MAX_REPORT_BYTES / 2 ** 20} MB, which no bug report is.`,
      );
    }
    return recordingTape(`The recording in ${path}`, () => recordingInReport(path));
  }
  if (isCaptureMagic(head)) return captureTape(path, captureSession);
  throw new UserError(`${path} is not a recording, a bug report, a pcap or a pcapng.`);
}

export function lengthMsOf(tape: Tape): number {
  return tape.entries().reduce((_, { atMs }) => atMs - tape.startMs, 0);
}
