// The comparison of DAT iterations at login, and the patching that can follow it.

import {
  bool8,
  EncodeError,
  i32,
  list,
  struct,
  u32,
  type Codec,
} from '../../../shared/codec/index.ts';
import { empty, message, QUEUE } from '../layout.ts';
import { selfCountedBytes, u32List } from '../parts/values.ts';

/** How the wire names each DAT file. */
export const DAT_FILE = {
  portal: { fileType: 0, fileId: 1 },
  cell: { fileType: 1, fileId: 2 },
  language: { fileType: 1, fileId: 3 },
  highres: { fileType: 0x69466948, fileId: 1 },
} as const;

const datFile = struct({ fileType: u32, fileId: u32 });

/** A negative entry is the length of a run, whose first iteration is the next entry. */
const iterationsIn = (entry: number) => (entry < 0 ? -entry - 1 : 1);

/** The entries have no count of their own: they go on until they add up to `total`. */
function runs(total: number): Codec<readonly number[]> {
  return {
    read(reader) {
      const entries: number[] = [];
      let sum = 0;
      while (sum < total) {
        const entry = i32.read(reader);
        entries.push(entry);
        sum += iterationsIn(entry);
      }
      if (sum > total) reader.fail(`the runs hold ${sum} iterations, not ${total}`);
      return entries;
    },
    write(writer, entries) {
      const sum = entries.reduce((sofar, entry) => sofar + iterationsIn(entry), 0);
      if (sum !== total) throw new EncodeError(`the runs hold ${sum} iterations, not ${total}`);
      for (const entry of entries) i32.write(writer, entry);
    },
  };
}

export const datIterations = datFile
  .and({ total: u32 })
  .using(({ total }) => ({ runs: runs(total) }));

const resource = struct({ resourceType: u32, id: u32 });
const patch = datFile.and({ iteration: u32, download: u32List, purge: u32List });
const record = datFile
  .include(resource)
  .and({ iteration: u32, compressed: bool8, version: u32, data: selfCountedBytes });

export const server = {
  DDD_DataMessage: message(0xf7e2, QUEUE.database, empty.trailing({ record })),
  DDD_ErrorMessage: message(0xf7e4, QUEUE.database, resource.and({ error: u32 })),
  DDD_Interrogation: message(
    0xf7e5,
    QUEUE.database,
    struct({ region: u32, nameLanguage: u32, product: u32, languages: u32List }),
  ),
  DDD_BeginDDD: message(
    0xf7e7,
    QUEUE.database,
    struct({ totalBytes: u32, patches: list(u32, patch) }),
  ),
  DDD_EndDDD: message(0xf7ea, QUEUE.database, empty),
};

export const client = {
  DDD_RequestDataMessage: message(0xf7e3, QUEUE.database, resource),
  DDD_InterrogationResponse: message(
    0xf7e6,
    QUEUE.database,
    struct({ language: u32, files: list(u32, datIterations) })
      // The retail client adds an empty list and a zero, which ACE does not read.
      .trailing({ otherFiles: list(u32, datIterations), flags: u32 }),
  ),
  DDD_EndDDD: message(0xf7ea, QUEUE.database, empty),
};
