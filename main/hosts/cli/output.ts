import { once } from 'node:events';

/** One line of results on standard output. Waits while a slow reader catches up. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** One JSON line. Typed arrays and maps become lists, and 64-bit integers decimal strings. */
export function jsonLine(value: unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, part: unknown) {
    if (typeof part === 'bigint') return part.toString();
    if (part instanceof Map)
      return Array.from(part, ([key, value]: [unknown, unknown]) => ({ key, value }));
    const raw = this[key];
    return ArrayBuffer.isView(raw) ? Array.from(raw as Uint8Array) : part;
  });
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
