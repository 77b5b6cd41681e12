import { UserError } from '../../../shared/errors.ts';
import { hex } from '../../../shared/hex.ts';
import { headingOf } from '../../../shared/space/frame.ts';
import type { Report } from '../../game/outlets.ts';
import { lineFor } from '../../game/report-text.ts';
import { describeSaved } from '../store/bug-report-text.ts';
import { jsonLine, notice, printable, printLine } from './output.ts';

function fieldsOf(report: Report): object {
  switch (report.event) {
    case 'chat':
      return { text: report.line.text, channel: report.line.channel };
    case 'location': {
      const { cell, origin, rotation } = report.position;
      const [x, y, z] = origin;
      return { cell: hex(cell), x, y, z, heading: headingOf(rotation) };
    }
    case 'stats':
      return report.stats;
    case 'entered-world':
    case 'why':
      return { ...report, guid: hex(report.guid) };
    default:
      return report;
  }
}

export async function printReport(report: Report, json = false): Promise<void> {
  if (json) return printLine(jsonLine({ event: report.event, ...fieldsOf(report) }));
  const line = lineFor(report);
  if (report.event === 'error') notice(report.message);
  else if (line) await printLine(printable(line.text));
}

export function printBugReport(path: string, json = false): Promise<void> {
  const message = describeSaved(path);
  return printLine(json ? jsonLine({ event: 'bug-report', path, message }) : printable(message));
}

/** With `--json`, a failure is an event as well as a sentence on standard error. */
export async function withErrorEvent(json: boolean | undefined, work: () => Promise<void>) {
  try {
    await work();
  } catch (error) {
    if (json && error instanceof UserError) {
      // The failure stands even when nobody is left to read of it.
      await printReport({ event: 'error', message: error.message }, true).catch(() => undefined);
    }
    throw error;
  }
}
