import { hex } from '../../shared/hex.ts';
import { MAX_NAME_LENGTH } from '../../shared/ipc/limits.ts';
import { sameName } from '../../shared/same-name.ts';
import type { Thing } from './items/thing.ts';

/** By its name or its guid. */
export function isCalled({ guid, weenie }: Thing, wanted: string): boolean {
  return sameName(weenie.name, wanted) || sameName(hex(guid), wanted);
}

/** ACE takes any name at all, so a name that nobody could send a tell to has to stop here. */
export function nameProblem(name: string): string | undefined {
  return /^\p{L}[\p{L}\p{N}' -]*$/u.test(name) && name.length <= MAX_NAME_LENGTH
    ? undefined
    : `A name starts with a letter, and has up to ${MAX_NAME_LENGTH} letters, digits, spaces, hyphens and apostrophes.`;
}
