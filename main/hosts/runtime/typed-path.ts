import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve, sep } from 'node:path';

function unquoted(text: string): string {
  const [, inside] = /^'(.*)'$/.exec(text) ?? [];
  if (inside !== undefined) return inside.replaceAll("'\\''", "'");
  // Windows reads the end of "C:\folder\" as an escaped quote, so one may be left alone.
  const bare = text.replace(/^"|"$/g, '');
  return sep === '/' ? bare.replace(/\\([ '()&])/g, '$1') : bare;
}

/**
 * A path that no shell has read, made absolute. It may start with `~`, or be quoted as by Windows'
 * "Copy as path" or by dropping a folder on a terminal.
 */
export function typedPath(text: string): string {
  if (existsSync(text)) return resolve(text);
  return resolve(unquoted(text.trim()).replace(/^~(?=$|[\\/])/, () => homedir()));
}
