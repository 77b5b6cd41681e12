import type { MarketViews } from '../../../shared/ipc/views/market.ts';
import { SALVAGE_TOOL_WCID } from '../../protocol/constants/commerce.ts';
import type { Character } from '../character/index.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import type { Items } from '../items/index.ts';
import { hasFlag, type Thing } from '../items/thing.ts';
import { Goods } from './goods.ts';
import { Questions } from './questions.ts';
import { Salvage } from './salvage.ts';
import { Shopping } from './shopping.ts';
import { Trade } from './trade.ts';
import { barterVerb, salvageVerb, shopVerbs } from './verbs.ts';

/** ACE leaves it to the client to ask before these are used. */
const ALTARS = [
  ['makesKiller', 'This makes you a player killer, whom others can attack and loot. Go ahead?'],
  ['unmakesKiller', 'This ends your time as a player killer. Go ahead?'],
] as const;

export class Market implements Domain<MarketViews> {
  readonly faculties: readonly Faculty[];
  readonly shopping: Shopping;
  readonly #questions: Questions;
  readonly #trade: Trade;
  readonly #salvage: Salvage;
  readonly #items: Items;
  readonly #character: Character;

  constructor(context: Context, character: Character, items: Items) {
    const goods = new Goods(items, context.world.entities);
    this.#items = items;
    this.#character = character;
    this.#questions = new Questions(context);
    this.shopping = new Shopping(context, goods);
    this.#trade = new Trade(context, goods);
    this.#salvage = new Salvage(context, goods);
    const verbs = [
      ...shopVerbs(context, items, this.shopping),
      barterVerb(context, items, this.#trade),
      salvageVerb(context, items, this.#salvage),
    ];
    this.faculties = [this.#questions, this.shopping, this.#trade, this.#salvage, { verbs }];
    items.using.divert({
      use: (thing) => this.#use(thing),
      give: (thing, receiver) => this.#give(thing, receiver),
    });
  }

  get views(): MarketViews {
    return {
      question: this.#questions.view,
      ...this.shopping.views,
      trade: this.#trade.view,
      salvage: this.#salvage.view,
    };
  }

  #use(thing: Thing): boolean {
    const standing = this.#items.things.standingOf(thing);
    const [, warning] = ALTARS.find(([flag]) => hasFlag(thing, flag)) ?? [];
    if (warning)
      this.#questions.confirm(thing.guid, warning, () => this.#items.using.activate(thing));
    else if (standing === 'about' && hasFlag(thing, 'vendor')) this.#visit(thing);
    else if (standing === 'about' && hasFlag(thing, 'player')) this.#trade.open(thing.guid);
    else if (standing === 'packed' && thing.weenie.wcid === SALVAGE_TOOL_WCID) this.#salvage.open();
    else return false;
    return true;
  }

  /** Some vendors take gifts for quests, so only one whose shop is open takes it for a sale. */
  #give({ guid }: Thing, receiver: Thing): boolean {
    const opensTrade = hasFlag(receiver, 'player') && this.#character.options.has('dragOpensTrade');
    if (receiver.guid === this.shopping.shop?.terms.vendor) {
      this.shopping.command({ name: 'list-item', list: 'sell', guid });
    } else if (receiver.guid === this.#trade.partner) this.#trade.command({ name: 'offer', guid });
    else if (opensTrade) this.#trade.open(receiver.guid, guid);
    else return false;
    return true;
  }

  #visit(vendor: Thing): void {
    this.shopping.approach();
    this.#items.using.activate(vendor);
  }
}
