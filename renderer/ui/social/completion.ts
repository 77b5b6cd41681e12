// What a half-typed slash command could become.

import type { Usage } from '../../../shared/ipc/views/social.ts';

const TELLING = /^([/@](?:tell|t|w|send|whisper)\s+)([^,]*)$/i;

/** Those that begin as typed, or else the one whose words are all there. */
export function suggestionsFor(typed: string, usages: readonly Usage[]): Usage[] {
  const words = /^[/@](\S.*)$/s.exec(typed)?.[1]?.toLowerCase().replace(/\s+/g, ' ');
  if (words === undefined) return [];
  const ahead = usages.filter((usage) => usage.words.startsWith(words));
  if (ahead.length > 0) return ahead.sort((a, b) => a.words.length - b.words.length);
  return usages
    .filter((usage) => usage.takes && words.startsWith(`${usage.words} `))
    .sort((a, b) => b.words.length - a.words.length)
    .slice(0, 1);
}

function sharedStart([first = '', ...others]: readonly string[]): string {
  let length = 0;
  while (length < first.length && others.every((other) => other[length] === first[length]))
    length++;
  return first.slice(0, length);
}

/** As far as the commands that fit agree, or else the first of them. A tell takes one of `names`. */
export function complete(
  typed: string,
  usages: readonly Usage[],
  names: readonly string[],
): string {
  const [, telling, start = ''] = TELLING.exec(typed) ?? [];
  if (telling) {
    const name = names.find((each) => each.toLowerCase().startsWith(start.toLowerCase()));
    return name ? `${telling}${name}, ` : typed;
  }
  const ahead = suggestionsFor(typed, usages)
    .map(({ words }) => `/${words} `)
    .filter((line) => line.length > typed.length);
  const shared = sharedStart(ahead);
  return shared.length > typed.length ? shared : (ahead[0] ?? typed);
}
