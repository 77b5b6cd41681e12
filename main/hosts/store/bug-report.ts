// One zip with all that we need to see what a tester saw. It is saved, and never sent anywhere.

import { mkdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { writeFile } from 'atomically';
import { Unzip, UnzipInflate, zipSync, type Zippable } from 'fflate';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { fileChunks } from '../../net/capture/byte-stream.ts';
import { MAX_RECORDING_BYTES } from '../recording/format.ts';
import { README } from './bug-report-text.ts';
import { fileStamp } from './files.ts';
import { Launches } from './launches.ts';
import { versions } from './versions.ts';

const VERSION = 1;
const RECORDING = 'recording.acrec';
/** After a reconnection, the fault is in the session before. */
const MAX_RECORDINGS = 2;
export const MAX_REPORT_BYTES = (MAX_RECORDINGS + 1) * MAX_RECORDING_BYTES;
/** A recording is compressed already, so zipping it again gains next to nothing. */
const MAX_UNZIP_RATIO = 4;

export interface BugDetails {
  readonly settings: object;
  readonly gpu?: string | undefined;
  readonly screenshot?: Uint8Array | undefined;
}

/** Gives the zip's path. Rejects with a `UserError`. */
export async function saveBugReport(
  dataDir: string,
  launch: string,
  { settings, gpu, screenshot }: BugDetails,
): Promise<string> {
  const launches = new Launches(dataDir);
  const facts = { version: VERSION, launch, versions: versions(), gpu: gpu ?? null, settings };
  const contents: Zippable = {
    'README.txt': Buffer.from(README),
    'report.json': Buffer.from(`${JSON.stringify(facts, null, 2)}\n`),
    ...(screenshot && { 'screenshot.png': [screenshot, { level: 0 }] }),
  };
  const path = join(dataDir, 'bug-reports', `acdream-${fileStamp()}.zip`);
  try {
    const recordings = launches.filesOf(launch, 'recordings').reverse().slice(0, MAX_RECORDINGS);
    for (const [age, file] of recordings.entries()) {
      contents[age === 0 ? RECORDING : 'earlier.acrec'] = [await readFile(file), { level: 0 }];
    }
    for (const file of launches.filesOf(launch, 'logs')) {
      contents[`logs/${basename(file)}`] = await readFile(file);
    }
    // `writeFile` would make it too, but hides why it could not.
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, zipSync(contents, { level: 1 }), { mode: 0o600 });
    return path;
  } catch (error) {
    throw new UserError(`The bug report could not be saved (${messageOf(error)}).`);
  }
}

/**
 * The recording in a bug report, even one that was unpacked and zipped again in a folder. It is
 * unpacked only as it is read, so a zip that is cut short gives what it has.
 */
export function* recordingInReport(path: string): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const progress = { found: false, finished: false, readBytes: 0, unpackedBytes: 0 };
  const unzip = new Unzip((file) => {
    if (progress.found || file.name.split(/[\\/]/).at(-1) !== RECORDING) return;
    progress.found = true;
    file.ondata = (error, bytes, final) => {
      if (error) throw error;
      ready.push(bytes);
      progress.unpackedBytes += bytes.length;
      progress.finished = final;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (const chunk of fileChunks(path)) {
    try {
      unzip.push(chunk);
    } catch (error) {
      throw new UserError(`${path} is a damaged zip (${messageOf(error)}).`);
    }
    progress.readBytes += chunk.length;
    if (progress.unpackedBytes > progress.readBytes * MAX_UNZIP_RATIO) {
      throw new UserError(`${path} unpacks to far more than a recording in it could.`);
    }
    yield* ready.splice(0);
    if (progress.finished) return;
  }
  if (progress.found) return;
  throw new UserError(
    `${path} holds no ${RECORDING}: it is not a bug report, or the recorder was off.`,
  );
}
