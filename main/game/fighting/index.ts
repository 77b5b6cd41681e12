import type { FightingViews } from '../../../shared/ipc/views/fighting.ts';
import type { Character } from '../character/index.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import type { Items } from '../items/index.ts';
import { Arms } from './arms.ts';
import { AttackVerbs } from './attack-verbs.ts';
import { Attacking } from './attacking.ts';
import { Casting } from './casting.ts';
import { Components, type FillBasket } from './components.ts';
import { notices } from './notices.ts';
import { spellVerbs } from './spell-verbs.ts';
import { Spellbook } from './spellbook.ts';
import { Stance } from './stance.ts';
import { Targeting } from './targeting.ts';

export class Fighting implements Domain<FightingViews> {
  readonly faculties: readonly Faculty[];
  readonly #parts;

  constructor(context: Context, character: Character, items: Items, fillBasket: FillBasket) {
    const arms = new Arms(items.inventory);
    const stance = new Stance(context, arms);
    const targeting = new Targeting(context, items, stance, character);
    const book = new Spellbook(context);
    const attacking = new Attacking(context, { stance, arms, targeting }, character);
    const casting = new Casting(context, { stance, arms, targeting }, book);
    const components = new Components(context, book, items.inventory, fillBasket);
    this.#parts = { arms, stance, targeting, book, attacking, casting, components };
    this.faculties = [
      ...[stance, targeting, book, attacking, casting, components],
      notices(context),
      new AttackVerbs(context, attacking, targeting),
      { verbs: spellVerbs(context, book, casting, targeting) },
    ];
  }

  get views(): FightingViews {
    const { arms, stance, targeting, book, attacking, casting, components } = this.#parts;
    return {
      combatMode: stance.mode,
      attack: attacking.view,
      powerLevel: attacking.level,
      armament: arms.view,
      targetHealth: targeting.health,
      casting: casting.view,
      knownSpells: book.known,
      spellFilters: book.filters,
      spellBars: book.bars,
      components: components.view,
    };
  }
}
