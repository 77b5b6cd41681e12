// What a half-typed slash command could become.

import type { Usage } from '../../../shared/ipc/views/social.ts';

const TELLING = /^([/@](?:tell|t|w|send|whisper)\s+)([^,]*)$/i;
const REPLYING = /^[/@](?:reply|r|rp) $/i;

const plain = (words: string) => words.toLowerCase().replace(/\s+/g, ' ');

/** The one with the most words, of those that a command without its sign fits. */
export function usageOf(command: string, usages: readonly Usage[]): Usage | undefined {
  const typed = `${plain(command).trim()} `;
  return usages
    .filter(({ words }) => typed.startsWith(`${words} `))
    .sort((a, b) => b.words.length - a.words.length)[0];
}

/** A reply is addressed as it is begun, so a tell that comes meanwhile does not take it. */
export function addressed(typed: string, lastTeller: string | null): string {
  return lastTeller && REPLYING.test(typed) ? `/tell ${lastTeller}, ` : typed;
}

/** Those that begin as typed, or else the one whose words are all there. */
export function suggestionsFor(typed: string, usages: readonly Usage[]): Usage[] {
  if (!/^[/@]\S/.test(typed)) return [];
  const words = plain(typed.slice(1));
  const ahead = usages.filter((usage) => usage.words.startsWith(words));
  if (ahead.length > 0) return ahead.sort((a, b) => a.words.length - b.words.length);
  const whole = usageOf(words, usages);
  return whole?.takes ? [whole] : [];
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
