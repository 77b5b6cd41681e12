// Carries out a line typed into the chat box or read from a script, and answers /help.

import { splitLine } from '../../shared/ipc/chat.ts';
import { MAX_CHAT_LENGTH } from '../../shared/ipc/limits.ts';
import type { Usage } from '../../shared/ipc/views/social.ts';
import type { Context, Verb } from './faculty.ts';
import { formsOf, spell } from './verb-forms.ts';

export interface Chapter {
  readonly title: string;
  readonly verbs: readonly Verb[];
}

/** Under `name`: the verb itself, or each of its forms. */
export function usagesOf(verb: Verb, name = verb.names[0]): Usage[] {
  const forms = formsOf(verb);
  return (forms.length > 0 ? forms : [{ ...verb, words: '' }]).map((form) => ({
    words: spell(name, form.words),
    takes: form.takes ?? '',
    does: form.does,
    ...(form.warning && { warning: form.warning }),
  }));
}

export class CommandLine {
  readonly chapters: readonly Chapter[];
  /** Of every verb under each of its names. */
  readonly usages: readonly Usage[];
  readonly #context: Context;
  readonly #verbs: ReadonlyMap<string, Verb>;

  /** /help joins the last chapter. */
  constructor(context: Context, chapters: readonly Chapter[]) {
    const help: Verb = {
      names: ['help', '?', 'commands'],
      takes: '[COMMAND]',
      does: 'Lists the commands, or explains one.',
      run: (about) => this.#help(about.replace(/^[/@]/, '').toLowerCase()),
    };
    this.#context = context;
    this.chapters = chapters.map((chapter) =>
      chapter === chapters.at(-1) ? { ...chapter, verbs: [...chapter.verbs, help] } : chapter,
    );
    const verbs = this.chapters.flatMap((chapter) => chapter.verbs);
    this.#verbs = new Map(verbs.flatMap((verb) => verb.names.map((name) => [name, verb])));
    this.usages = [...this.#verbs].flatMap(([name, verb]) => usagesOf(verb, name));
  }

  /** There is none for a line that is too long, or is for the server. */
  read(line: string): { verb: Verb; rest: string } | undefined {
    const { verb: name, rest } = splitLine(line);
    const verb = this.#verbs.get(name);
    return verb && line.trim().length <= MAX_CHAT_LENGTH ? { verb, rest } : undefined;
  }

  run(typed: string): void {
    const line = typed.trim();
    const known = this.read(line);
    if (known) return known.verb.run(known.rest);
    if (line.length > MAX_CHAT_LENGTH) {
      return this.#context.complain(
        `A line can hold ${MAX_CHAT_LENGTH} characters, and this has ${line.length}.`,
      );
    }
    this.#context.ask({ name: 'Talk', fields: { text: `@${line.slice(1)}` } });
  }

  #help(about: string): void {
    const verb = this.#verbs.get(about.split(/\s/)[0] ?? '');
    if (about && !verb) {
      return this.#context.complain(
        `/${about} is no command of ours, so it goes to the server. On ACE, try @acehelp ${about}.`,
      );
    }
    const lines = verb ? this.#explain(verb) : this.#contents();
    this.#context.say({ channel: 'system', text: lines.join('\n') });
  }

  #explain(verb: Verb): string[] {
    const aliases = verb.names.slice(1).map((name) => `/${name}`);
    return [
      ...usagesOf(verb).map(({ words, takes, does }) => `/${spell(words, takes)} \u2014 ${does}`),
      ...(aliases.length > 0 ? [`Also typed as ${aliases.join(', ')}.`] : []),
    ];
  }

  #contents(): string[] {
    return [
      ...this.chapters
        .filter(({ verbs }) => verbs.length > 0)
        .map(
          ({ title, verbs }) => `${title}: ${verbs.map(({ names }) => `/${names[0]}`).join(' ')}`,
        ),
      '/help COMMAND explains one. Any other command goes to the server: on ACE, @acecommands lists those.',
    ];
  }
}
