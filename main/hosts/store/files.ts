import { readdirSync } from 'node:fs';

/** The present moment in UTC, as part of a file's name. Later ones sort later. */
export function fileStamp(): string {
  return new Date().toISOString().replace(/[-:.]/g, '');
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
