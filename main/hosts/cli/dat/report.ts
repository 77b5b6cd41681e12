// `acdream dat check`: a report that a player can send. It holds no game content and no folder names.

import { basename, join } from 'node:path';
import { DatFile } from '../../../../dat-cache/container/dat-file.ts';
import { openOptionalDat, openRequiredDat } from '../../../../dat-cache/container/dat-folder.ts';
import { DAT_KINDS } from '../../../../dat-cache/container/layout.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { DatKind } from '../../../../shared/records/kinds.ts';
import { resolveDatDir } from '../../launcher/dat-search.ts';
import { jsonLine, printable, printLine, progressMeter } from '../output.ts';
import { checkFile, type Counts, type Problem } from './check.ts';
import { attempt, type Failed } from './reading.ts';

interface FileReport {
  readonly file: string;
  readonly state: 'checked' | 'absent' | 'unopened';
  readonly sizeBytes?: number;
  readonly iteration?: number | undefined;
  readonly types: Readonly<Record<string, Counts>>;
  readonly problems: readonly Problem[];
}

type Opened = DatFile | Failed | undefined;

const KINDS = ['portal', 'cell', 'language', 'highres'] as const;

function open(dir: string, kind: DatKind): Opened {
  return attempt(() =>
    (kind === 'portal' || kind === 'cell' ? openRequiredDat : openOptionalDat)(dir, kind),
  );
}

function reportOn(kind: DatKind, opened: Opened, portal: Opened): FileReport {
  const file = DAT_KINDS[kind].fileName;
  if (!opened) return { file, state: 'absent', types: {}, problems: [] };
  if (!(opened instanceof DatFile))
    return { file, state: 'unopened', types: {}, problems: [{ error: opened.error }] };
  const palettes = portal instanceof DatFile ? portal : undefined;
  const { iteration, types, problems } = checkFile(
    opened,
    palettes,
    progressMeter(`Checking ${basename(opened.path)}`),
  );
  return {
    file,
    state: 'checked',
    sizeBytes: opened.sizeBytes,
    iteration,
    types: Object.fromEntries(types),
    problems,
  };
}

function withoutFolder(report: FileReport, dir: string): FileReport {
  const prefix = join(dir, report.file).slice(0, -report.file.length);
  const problems = report.problems.map((problem) => ({
    ...problem,
    error: problem.error.replace(`missing from ${dir}`, 'missing').replaceAll(prefix, ''),
  }));
  return { ...report, problems };
}

const columns = (type: string, ...cells: readonly (string | number)[]) =>
  `  ${type.padEnd(20)}${cells.map((cell) => String(cell).padStart(10)).join('')}`;

function describe({ file, state, sizeBytes, iteration, types, problems }: FileReport): string {
  if (state === 'absent') return `${file}: not present\n`;
  const table = [
    `${file}: ${sizeBytes} bytes, iteration ${iteration ?? 'unknown'}`,
    columns('type', 'decoded', 'empty', 'no codec', 'failed'),
    ...Object.entries(types).map(([type, n]) =>
      columns(type, n.decoded, n.empty, n['no-codec'], n.failed),
    ),
  ];
  const faults = problems.map(({ id, error }) => `  ${id ? `${id}: ` : ''}${error}`);
  return [...(state === 'checked' ? table : [`${file}: not checked`]), ...faults, ''].join('\n');
}

function summarize(reports: readonly FileReport[]) {
  const total = (kind: keyof Counts) =>
    reports
      .flatMap((report) => Object.values(report.types))
      .reduce((sum, counts) => sum + counts[kind], 0);
  return {
    decoded: total('decoded'),
    empty: total('empty'),
    noCodec: total('no-codec'),
    failed: total('failed'),
    failedFiles: reports.filter((report) => report.problems.length > 0).length,
  };
}

export async function reportOnFolder(typed: string, json: boolean): Promise<void> {
  const dir = resolveDatDir(typed);
  const files = new Map(KINDS.map((kind) => [kind, open(dir, kind)]));
  const opened = [...files.values()].filter((file) => file instanceof DatFile);
  try {
    const portal = files.get('portal');
    if (opened.length === 0 && portal && 'error' in portal) throw new UserError(portal.error);
    const reports = KINDS.map((kind) => reportOn(kind, files.get(kind), portal));
    for (const report of reports.map((whole) => withoutFolder(whole, dir))) {
      await printLine(json ? jsonLine(report) : printable(describe(report)));
    }
    const summary = summarize(reports);
    await printLine(
      json
        ? jsonLine({ summary })
        : `${summary.decoded} records decoded, ${summary.empty} empty, ${summary.noCodec} with no codec, ${summary.failed} failed.`,
    );
    const [first] = reports.flatMap((report) => report.problems);
    if (first)
      throw new UserError(
        first.id ? `The check failed, first at record ${first.id}: ${first.error}` : first.error,
      );
  } finally {
    for (const file of opened) file.close();
  }
}
