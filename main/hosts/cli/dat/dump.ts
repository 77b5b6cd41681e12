import { inspect } from 'node:util';
import { UserError } from '../../../../shared/errors.ts';
import { hex } from '../../../../shared/hex.ts';
import { recordKind } from '../../../../shared/records/kinds.ts';
import { jsonLine, printable, printLine } from '../output.ts';
import { FailureTally, readRecord, withDat, type Reading } from './reading.ts';

/** Pixels and sound are given as a byte count; `dat export` saves them. */
function withoutMedia(record: unknown): unknown {
  if (!(record instanceof Object && 'data' in record && record.data instanceof Uint8Array))
    return record;
  const { data, ...rest } = record;
  return { ...rest, dataBytes: data.length };
}

function contents(reading: Reading, type: string): { record: unknown } | { error: string } {
  switch (reading.kind) {
    case 'decoded':
      return { record: withoutMedia(reading.record) };
    case 'empty':
      return { record: null };
    case 'no-codec':
      return { error: `acdream has no codec for ${type} records.` };
    case 'failed':
      return { error: reading.error };
  }
}

const forPeople = (record: unknown) =>
  inspect(record, { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: 100 });

export function dumpRecords(path: string, only: number | undefined, json: boolean): Promise<void> {
  return withDat(path, async (file) => {
    const chosen = only === undefined ? undefined : file.find(only);
    if (only !== undefined && !chosen)
      throw new UserError(`${file.path} has no record ${hex(only)}.`);
    const failures = new FailureTally();
    for (const entry of chosen ? [chosen] : file.entries()) {
      const id = hex(entry.id);
      const type = recordKind(file.kind, entry.id).name;
      const reading = readRecord(file, entry);
      const body = contents(reading, type);
      // A kind without a codec is no damage, so it fails only a dump that asked for it.
      if ('error' in body && (chosen || reading.kind === 'failed'))
        failures.add(entry.id, body.error);
      await printLine(
        json
          ? jsonLine({ id, type, ...body })
          : printable(`${id} ${type} ${'error' in body ? body.error : forPeople(body.record)}`),
      );
    }
    failures.throwIfAny();
  });
}
