// Slash commands that come in several forms, such as `/house guest add NAME`.

import type { Warning } from '../../shared/ipc/views/social.ts';
import type { ClientMessage } from '../protocol/index.ts';
import type { Context, Verb } from './faculty.ts';

export interface Form {
  /** What picks it, in lower case. The form with no words takes what no other does. */
  readonly words: string;
  /** What follows them. It must be given, unless it is in square brackets. */
  readonly takes?: string;
  readonly does: string;
  readonly warning?: Warning;
  /** What it gives back is sent to the server. */
  act(rest: string): ClientMessage | undefined;
}

interface Family extends Verb {
  readonly forms: readonly Form[];
}

export function formsOf(verb: Verb | Family): readonly Form[] {
  return 'forms' in verb ? verb.forms : [];
}

export function spell(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

function restAfter({ words, takes }: Form, typed: string): string | undefined {
  const start = words ? `${words.replaceAll(' ', '\\s+')}(?:\\s+|$)` : '';
  const rest = new RegExp(`^${start}(.*)$`, 'is').exec(typed)?.[1];
  return takes || rest === '' ? rest : undefined;
}

/** The form with the most words that fit is the one that is meant. */
export function family(context: Context, names: Verb['names'], forms: readonly Form[]): Family {
  const [name] = names;
  const longestFirst = forms.toSorted((a, b) => b.words.length - a.words.length);
  const run = (typed: string): void => {
    for (const form of longestFirst) {
      const rest = restAfter(form, typed);
      if (rest === undefined) continue;
      if (rest === '' && form.takes && !form.takes.startsWith('[')) {
        return context.complain(`Type it as /${spell(name, form.words, form.takes)}.`);
      }
      const message = form.act(rest);
      if (message) context.ask(message);
      return;
    }
    const firstWords = new Set(forms.flatMap(({ words }) => words.split(' ')[0] || []));
    context.complain(
      `/${name} takes one of: ${[...firstWords].join(', ')}. /help ${name} says more.`,
    );
  };
  return { names, does: forms.map(({ does }) => does).join(' '), forms, run };
}

/** A shorter way to the forms that begin with `start`, as /motd is for /allegiance motd. */
export function shorthand(context: Context, name: string, forms: readonly Form[], start: string) {
  const branch = forms
    .filter(({ words }) => words.split(' ')[0] === start)
    .map((form) => ({ ...form, words: form.words.slice(start.length + 1) }));
  return family(context, [name], branch);
}

/** The two forms that end in `on` and in `off`. */
export function onAndOff(
  words: string,
  [doesOn, doesOff]: readonly [string, string],
  act: (on: boolean) => ClientMessage | undefined,
): Form[] {
  return [
    { words: spell(words, 'on'), does: doesOn, act: () => act(true) },
    { words: spell(words, 'off'), does: doesOff, act: () => act(false) },
  ];
}

type Named<Fields> = {
  [Message in ClientMessage as Message['name']]: Fields extends Message['fields']
    ? Message['name']
    : never;
}[ClientMessage['name']];

/** A form that sends a message with nothing in it. */
export function bare(words: string, does: string, name: Named<object>): Form {
  return { words, does, act: () => ({ name, fields: {} }) as ClientMessage };
}

/** A form that sends a player's name. */
export function naming(words: string, does: string, name: Named<{ playerName: string }>): Form {
  const act = (playerName: string) => ({ name, fields: { playerName } }) as ClientMessage;
  return { words, takes: 'NAME', does, act };
}
