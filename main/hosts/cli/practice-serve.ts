import type { Command } from 'commander';
import { DEFAULT_PORT } from '../../net/links/address.ts';
import { hostContext } from '../runtime/context.ts';
import { serveUntilInterrupted } from './interrupt.ts';
import { jsonLine, printLine } from './output.ts';
import { wholeNumber } from './whole-number.ts';

export function addPracticeServe(practice: Command): void {
  practice
    .command('serve')
    .description('serve the practice world on loopback, for several clients')
    .option(
      '--port <port>',
      'the first of two UDP ports; 0 takes any',
      wholeNumber('--port', 0, 0xfffe),
      DEFAULT_PORT,
    )
    .option('--json', 'print the address and DAT folder as JSON')
    .action(async ({ port, json }: { port: number; json?: boolean }) => {
      const { practiceDats, servePractice } = await import('../runtime/practice-host.ts');
      const context = hostContext();
      const datDir = await practiceDats(context);
      const host = await servePractice(port, context);
      await serveUntilInterrupted(host, () =>
        printLine(
          json
            ? jsonLine({ event: 'listening', address: host.address, datDir })
            : `The practice world is at ${host.address}, for any account name and the DAT folder ${datDir}`,
        ),
      );
    });
}
