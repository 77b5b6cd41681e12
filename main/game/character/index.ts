import { NO_SPELLCRAFT } from '../../../shared/assets/spells.ts';
import { byName, VITAL_NAMES } from '../../../shared/formulas/stats.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { CharacterViews } from '../../../shared/ipc/views/character.ts';
import type { Abilities } from '../../world/pilot.ts';
import { Cached } from '../cached.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import { Advancement } from './advancement.ts';
import { enchantmentViews } from './enchantment-view.ts';
import { Options } from './options.ts';
import { sheetView } from './sheet-view.ts';
import { Sheet } from './sheet.ts';
import { Titles } from './titles.ts';
import { characterVerbs } from './verbs.ts';

export class Character implements Domain<CharacterViews> {
  readonly faculties: readonly Faculty[];
  readonly sheet = new Sheet();
  readonly options: Options;
  readonly titles: Titles;
  #spellcraft = NO_SPELLCRAFT;
  #derivedAtRevision = 0;
  readonly #derived = new Cached(() => ({
    sheet: sheetView(this.sheet),
    enchantments: enchantmentViews(this.sheet.enchantments.active, this.#spellcraft),
  }));

  constructor(context: Context) {
    const { sheet } = this;
    context.request({ kind: 'skills' });
    this.options = new Options(context);
    this.titles = new Titles(context, sheet);
    const own: Faculty = {
      verbs: characterVerbs(context, this),
      takeAsset: ({ kind, outcome }) => {
        if (kind !== 'spells' || !outcome.ok) return;
        this.#spellcraft = outcome.asset;
        this.#derived.expire();
      },
    };
    this.faculties = [sheet, this.options, this.titles, new Advancement(context, sheet), own];
  }

  get abilities(): Abilities {
    return this.sheet.abilities;
  }

  get views(): CharacterViews {
    if (this.#derivedAtRevision !== this.sheet.revision) this.#derived.expire();
    this.#derivedAtRevision = this.sheet.revision;
    const { sheet, enchantments } = this.#derived.value;
    const vitals = byName(VITAL_NAMES, (name) => {
      const most = sheet.vitals[name].current;
      return { current: Math.min(most, this.sheet.vital(name)), most };
    });
    const timed = enchantments.some(({ endsAtS }) => endsAtS !== null);
    return {
      sheet,
      vitals,
      enchantments,
      enchantmentClockS: timed ? Math.floor(this.sheet.enchantments.nowS) : 0,
      titles: this.titles.view,
      options: this.options.view,
    };
  }

  /** For a slash command that does what one of the page's does. */
  obey(command: PlayerCommand): void {
    for (const faculty of this.faculties) faculty.command?.(command);
  }
}
