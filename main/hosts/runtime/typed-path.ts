import { homedir } from 'node:os';

/** A path that no shell has read: it may start with `~`, or be in Windows' "Copy as path" quotes. */
export function typedPath(text: string): string {
  return text.replace(/^"(.*)"$/, '$1').replace(/^~(?=$|[\\/])/, () => homedir());
}
