import { hash } from 'node:crypto';
import { hex } from '../../../../shared/hex.ts';
import { recordKind } from '../../../../shared/records/kinds.ts';
import { jsonLine, printable, printLine } from '../output.ts';
import { attempt, FailureTally, withDat } from './reading.ts';

/** Sizes and hashes are those of the plain bytes, however they are stored. */
export function listRecords(path: string, json: boolean): Promise<void> {
  return withDat(path, async (file) => {
    const failures = new FailureTally();
    for (const entry of file.entries()) {
      const id = hex(entry.id);
      const type = recordKind(file.kind, entry.id).name;
      const label = `${id}  ${type.padEnd(20)}`;
      const bytes = attempt(() => file.readEntry(entry));
      if (bytes instanceof Uint8Array) {
        const size = bytes.length;
        const sha256 = hash('sha256', bytes);
        await printLine(
          json
            ? jsonLine({ id, type, size, sha256 })
            : `${label}${String(size).padStart(9)}  ${sha256}`,
        );
      } else {
        const { error } = bytes;
        failures.add(entry.id, error);
        await printLine(json ? jsonLine({ id, type, error }) : printable(`${label}${error}`));
      }
    }
    failures.throwIfAny();
  });
}
