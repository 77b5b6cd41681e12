// Reads and decodes every record of one file, pixels included.

import type { DatFile } from '../../../../dat-cache/container/dat-file.ts';
import { LINK_BYTES, type DatEntry } from '../../../../dat-cache/container/layout.ts';
import { decodePixels } from '../../../../dat-cache/pixels/decode-pixels.ts';
import { decode } from '../../../../shared/codec/index.ts';
import { UserError } from '../../../../shared/errors.ts';
import { hex } from '../../../../shared/hex.ts';
import {
  palette,
  recordKind,
  renderSurface,
  type RenderSurface,
} from '../../../../shared/records/index.ts';
import { attempt, readRecord, type Reading } from './reading.ts';

/** Keeps a report short enough to send, however bad the files are. */
const MAX_LISTED_PER_TYPE = 10;

export type Counts = Record<Reading['kind'], number>;

export interface Problem {
  /** Absent when the fault is the file's, not one record's. */
  readonly id?: string;
  readonly error: string;
}

export interface Findings {
  readonly iteration: number | undefined;
  readonly types: ReadonlyMap<string, Counts>;
  readonly problems: readonly Problem[];
}

/** Palettes are looked up in `portal`, where the highres file's are too. */
export function checkFile(
  file: DatFile,
  portal: DatFile | undefined,
  onProgress: (fraction: number) => void,
): Findings {
  const types = new Map<string, Counts>();
  const problems: Problem[] = [];
  const { blockSize, fileSize } = file.header;
  let doneBytes = 0;
  let previousId = -1;
  let iteration: number | undefined;

  const failure = attempt(() => {
    for (const entry of file.entries()) {
      if (entry.id <= previousId) {
        throw new UserError(
          `${file.path} is damaged: its index is out of order at ${hex(entry.id)}.`,
        );
      }
      previousId = entry.id;
      const { name } = recordKind(file.kind, entry.id);
      const counts = types.get(name) ?? { decoded: 0, empty: 0, 'no-codec': 0, failed: 0 };
      types.set(name, counts);
      const reading = checkRecord(file, entry, portal ?? file);
      counts[reading.kind]++;
      if (reading.kind === 'failed' && counts.failed <= MAX_LISTED_PER_TYPE) {
        problems.push({ id: hex(entry.id), error: reading.error });
      }
      doneBytes += Math.ceil(entry.size / (blockSize - LINK_BYTES)) * blockSize;
      onProgress(Math.min(0.99, doneBytes / (fileSize || 1)));
    }
    iteration = file.iteration.total;
    return undefined;
  });
  if (failure) problems.unshift({ error: failure.error });
  onProgress(1);
  return { iteration, types, problems };
}

function checkRecord(file: DatFile, entry: DatEntry, portal: DatFile): Reading {
  const reading = readRecord(file, entry);
  if (reading.kind !== 'decoded') return reading;
  const { record } = reading;
  if (record instanceof Object && 'id' in record && record.id !== entry.id) {
    return { kind: 'failed', error: `it holds record ${hex(Number(record.id))} instead.` };
  }
  if (recordKind(file.kind, entry.id).codec !== renderSurface) return reading;
  return attempt(() => {
    const image = record as RenderSurface;
    const stored = image.palette === undefined ? undefined : portal.read(image.palette);
    decodePixels(image, { colors: stored && decode(palette, stored).colors });
    return reading;
  });
}
