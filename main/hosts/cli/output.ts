import { UserError } from '../../../shared/errors.ts';

/** A reader such as `head` has seen enough. That ends a command, but is no failure. */
export class ReaderGone extends Error {}

/** One line of results on standard output. Waits while a slow reader catches up. */
export function printLine(line: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${line}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve();
      else if (error.code === 'EPIPE') reject(new ReaderGone());
      else reject(new UserError(`The output could not be written (${error.message}).`));
    });
  });
}

/** One JSON line. Typed arrays and maps become lists, and 64-bit integers decimal strings. */
export function jsonLine(value: unknown): string {
  const json = JSON.stringify(value, function (this: Record<string, unknown>, key, part: unknown) {
    if (typeof part === 'bigint') return part.toString();
    if (part instanceof Map)
      return Array.from(part, ([key, value]: [unknown, unknown]) => ({ key, value }));
    const raw = this[key];
    return ArrayBuffer.isView(raw) ? Array.from(raw as Uint8Array) : part;
  });
  // JSON leaves these raw, though terminals obey them and some readers end a line at them.
  return json.replace(
    /[\x7f-\x9f\u2028\u2029]/g,
    (raw) => `\\u${raw.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Makes text from a server or a file safe for a terminal, which would obey control characters. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

/** Set-up messages and progress go to standard error, so that results can be piped. */
export function notice(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Reports a long job: on one rewritten line in a terminal, otherwise at every quarter. */
export function progressMeter(label: string): (fraction: number) => void {
  const step = process.stderr.isTTY ? 1 : 25;
  let shown = -1;
  return (fraction) => {
    const percent = Math.floor((fraction * 100) / step) * step;
    if (percent <= shown) return;
    shown = percent;
    const line = `${label} ${percent}%`;
    process.stderr.write(step === 1 ? `\r${line}${percent === 100 ? '\n' : ''}` : `${line}\n`);
  };
}
