// `acdream dat`. Each job is loaded when it runs, so that other commands start without the codecs.

import type { Command } from 'commander';
import { UserError } from '../../../../shared/errors.ts';

interface OutputOptions {
  readonly json?: boolean;
}

const ARGUMENTS: Readonly<Record<string, string>> = {
  file: 'a DAT file, such as client_portal.dat',
  id: 'a record, such as 0x06000728',
  dir: 'the folder of your DAT files',
};

function parseId(text: string): number {
  const digits = /^(?:0x([\da-f]{1,8})|([\da-f]{8}))$/i.exec(text);
  if (!digits) throw new UserError(`${text} is not a record id; write one such as 0x06000728.`);
  return parseInt(digits[1] ?? text, 16);
}

export function addDatCommand(program: Command): void {
  const dat = program.command('dat').description('inspect and check DAT files');
  const job = (usage: string, description: string) => {
    const command = dat.command(usage).description(description);
    for (const argument of command.registeredArguments) {
      argument.description = ARGUMENTS[argument.name()] ?? '';
    }
    return command.option('--json', 'print one JSON object a line');
  };

  job('list <file>', "list a DAT file's records").action(
    async (file: string, options: OutputOptions) => {
      await (await import('./list.ts')).listRecords(file, options.json ?? false);
    },
  );

  job('dump <file> [id]', 'print every decoded record, or one').action(
    async (file: string, id: string | undefined, options: OutputOptions) => {
      const only = id === undefined ? undefined : parseId(id);
      await (await import('./dump.ts')).dumpRecords(file, only, options.json ?? false);
    },
  );

  job('check <dir>', "decode everything in a folder's DAT files, and print a report").action(
    async (dir: string, options: OutputOptions) => {
      await (await import('./report.ts')).reportOnFolder(dir, options.json ?? false);
    },
  );

  job('export <file> <id>', 'save a texture as PNG, or a sound as WAV or MP3')
    .option('-o, --out <path>', 'the file or folder to write to (default: here, named by the id)')
    .action(async (file: string, id: string, options: OutputOptions & { out?: string }) => {
      await (
        await import('./export.ts')
      ).exportRecord(file, parseId(id), options.out ?? '.', options.json ?? false);
    });
}
