import { hex } from '../../../shared/hex.ts';
import { headingOf } from '../../../shared/space/frame.ts';
import type { Report } from '../../game/outlets.ts';
import { lineFor } from '../../game/report-text.ts';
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
