import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { TitlesView } from '../../../shared/ipc/views/character.ts';
import type { ServerMessage } from '../../protocol/index.ts';
import { Cached } from '../cached.ts';
import type { Context, Faculty } from '../faculty.ts';
import type { AssetArrival } from '../outlets.ts';
import type { Sheet } from './sheet.ts';

export class Titles implements Faculty {
  readonly #context: Context;
  readonly #sheet: Sheet;
  #earned = new Set<number>();
  #shown = 0;
  readonly #view = new Cached(() => {
    const earned = [...this.#earned].map((id) => ({ id, name: this.nameOf(id) }));
    return { shown: this.#shown, earned: earned.sort((a, b) => (a.name < b.name ? -1 : 1)) };
  });

  constructor(context: Context, sheet: Sheet) {
    this.#context = context;
    this.#sheet = sheet;
  }

  get view(): TitlesView {
    return this.#view.value;
  }

  nameOf(id: number): string {
    return this.#sheet.rules.titles.get(id) ?? `Title ${id}`;
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name === 'CharacterTitle') {
      this.#earned = new Set(fields.titles);
      this.#shown = fields.shown;
    } else if (name === 'UpdateTitle') {
      this.#earned.add(fields.title);
      if (fields.show) this.#shown = fields.title;
    } else {
      return false;
    }
    this.#view.expire();
    return true;
  }

  takeAsset({ kind }: AssetArrival): void {
    if (kind === 'skills') this.#view.expire();
  }

  command(command: PlayerCommand): void {
    if (command.name !== 'show-title') return;
    const { title } = command;
    if (this.#earned.has(title)) this.#context.ask({ name: 'TitleSet', fields: { title } });
    else this.#context.complain('You have not earned that title.');
  }
}
