import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';

/**
 * For a name that no other client makes: the present moment in UTC, our process, and a random tail
 * for when both are shared. Later ones sort later.
 */
export function fileStamp(): string {
  const moment = new Date().toISOString().replace(/[-:.]/g, '');
  return `${moment}-${process.pid}-${randomBytes(2).toString('hex')}`;
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** In order. A folder that has not been made yet, or can't be read, has none. */
export function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir).sort();
  } catch {
    return [];
  }
}
