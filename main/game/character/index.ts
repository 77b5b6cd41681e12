import { byName, VITAL_NAMES } from '../../../shared/formulas/stats.ts';
import { NO_CHARACTER_VIEWS, type CharacterViews } from '../../../shared/ipc/views/character.ts';
import type { Abilities } from '../../world/pilot.ts';
import { Cached } from '../cached.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import { Options } from './options.ts';
import { sheetView } from './sheet-view.ts';
import { Sheet } from './sheet.ts';

export class Character implements Domain<CharacterViews> {
  readonly faculties: readonly Faculty[];
  readonly sheet = new Sheet();
  readonly options: Options;
  readonly #sheetView = new Cached(() => sheetView(this.sheet));
  #shownRevision = 0;

  constructor(context: Context) {
    context.request({ kind: 'skills' });
    this.options = new Options(context);
    this.faculties = [this.sheet, this.options];
  }

  get abilities(): Abilities {
    return this.sheet.abilities;
  }

  get views(): CharacterViews {
    if (this.#shownRevision !== this.sheet.revision) this.#sheetView.expire();
    this.#shownRevision = this.sheet.revision;
    const sheet = this.#sheetView.value;
    const vitals = byName(VITAL_NAMES, (name) => {
      const most = sheet.vitals[name].current;
      return { current: Math.min(most, this.sheet.vital(name)), most };
    });
    return { ...NO_CHARACTER_VIEWS, sheet, vitals, options: this.options.view };
  }
}
