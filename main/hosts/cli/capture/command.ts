import type { Command } from 'commander';

export function addCaptureCommand(program: Command): void {
  program
    .command('capture <file>')
    .description("decode the game's messages in a pcap or pcapng")
    .option('--json', 'print one JSON object a line')
    .action(async (file: string, options: { json?: boolean }) => {
      await (await import('./print.ts')).printCapture(file, options.json ?? false);
    });
}
