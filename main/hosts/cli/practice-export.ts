import type { Command } from 'commander';
import { jsonLine, printable, printLine, progressMeter } from './output.ts';

export function addPracticeExport(practice: Command): void {
  practice
    .command('export')
    .argument('<dir>', 'the folder to write them in')
    .description("write the practice world's DAT files, and its rows for an ACE world database")
    .option('--json', 'print one JSON object a line')
    .action(async (dir: string, { json }: { json?: boolean }) => {
      const { exportWorld } = await import('../../practice/export/export-world.ts');
      for (const path of await exportWorld(dir, progressMeter('Building the practice world'))) {
        await printLine(json ? jsonLine({ path }) : printable(`Wrote ${path}`));
      }
    });
}
