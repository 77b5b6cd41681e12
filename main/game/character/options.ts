// The character's options. The server keeps them, and does not answer a change.

import {
  CHARACTER_OPTIONS,
  DEFAULT_OPTION_WORDS,
  hasOption,
  withOption,
  type CharacterOption,
} from '../../../shared/character-options.ts';
import { byName } from '../../../shared/formulas/stats.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { ServerMessage } from '../../protocol/index.ts';
import { Cached } from '../cached.ts';
import type { Context, Faculty } from '../faculty.ts';

export class Options implements Faculty {
  readonly #context: Context;
  #words = DEFAULT_OPTION_WORDS;
  readonly #view = new Cached(() => byName(CHARACTER_OPTIONS, (option) => this.has(option)));

  constructor(context: Context) {
    this.#context = context;
  }

  get view(): Readonly<Record<CharacterOption, boolean>> {
    return this.#view.value;
  }

  has(option: CharacterOption): boolean {
    return hasOption(this.#words, option);
  }

  set(option: CharacterOption, on: boolean): void {
    if (this.has(option) === on) return;
    this.#words = withOption(this.#words, option, on);
    this.#view.expire();
    const fields = { option: CHARACTER_OPTIONS.indexOf(option), on };
    this.#context.ask({ name: 'SetSingleCharacterOption', fields });
    // ACE lets these two stand together, and then ignores what it was told to accept.
    if (on && option === 'acceptFellowship') this.set('ignoreFellowship', false);
    if (on && option === 'ignoreFellowship') this.set('acceptFellowship', false);
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name !== 'PlayerDescription') return false;
    this.#words = [fields.options.options, fields.options.moreOptions ?? DEFAULT_OPTION_WORDS[1]];
    this.#view.expire();
    return true;
  }

  command(command: PlayerCommand): void {
    if (command.name === 'set-option') this.set(command.option, command.on);
  }
}
