import type { Command } from 'commander';

export function addCaptureCommand(program: Command): void {
  program
    .command('capture')
    .description("decode the game's messages in a pcap or pcapng")
    .argument('<file>', 'from Wireshark, tcpdump or "acdream headless --capture"')
    .option('--json', 'print one JSON object a line')
    .action(async (file: string, options: { json?: boolean }) => {
      await (await import('./print.ts')).printCapture(file, options.json ?? false);
    });
}
