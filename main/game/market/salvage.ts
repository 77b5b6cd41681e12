// Breaking things down for their materials. Using the tool only opens a list: the server hears
// nothing until the list is sent.

import { figure } from '../../../shared/figure.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { SalvageView } from '../../../shared/ipc/views/market.ts';
import { SALVAGE_TOOL_WCID } from '../../protocol/constants/commerce.ts';
import type { ServerFields, ServerMessage } from '../../protocol/index.ts';
import { Cached } from '../cached.ts';
import type { Context, Faculty } from '../faculty.ts';
import { materialName } from '../items/words/materials.ts';
import { hasFlag, nameOf, type Thing } from '../items/thing.ts';
import type { Goods } from './goods.ts';
import { ItemList } from './item-list.ts';

export class Salvage implements Faculty {
  readonly #context: Context;
  readonly #goods: Goods;
  readonly #list: ItemList;
  readonly #view = new Cached(() => this.#describe());
  #isOpen = false;

  constructor(context: Context, goods: Goods) {
    this.#context = context;
    this.#goods = goods;
    this.#list = new ItemList(goods, (good) => this.objectionTo(good));
    goods.onChange(() => {
      if (this.#isOpen && !this.#tool) this.#close();
      this.#list.prune();
      this.#view.expire();
    });
  }

  get view(): SalvageView | null {
    return this.#view.value;
  }

  open(): void {
    if (!this.#requireTool()) return;
    this.#isOpen = true;
    this.#view.expire();
  }

  objectionTo(good: Thing): string | undefined {
    const { weenie } = good;
    if (!weenie.material || weenie.workmanship === undefined) {
      return `Nothing can be salvaged from the ${nameOf(good)}.`;
    }
    if (hasFlag(good, 'retained'))
      return `The ${nameOf(good)} is retained, so it cannot be salvaged.`;
    if (!this.#goods.isPacked(good)) return `Take off the ${nameOf(good)} first.`;
    return this.#goods.objectionToParting(good);
  }

  salvage(goods: readonly Thing[]): void {
    const tool = this.#requireTool();
    if (!tool) return;
    if (goods.length === 0) return this.#context.complain('There is nothing on the salvage list.');
    const items = goods.map(({ guid }) => guid);
    this.#context.ask({ name: 'CreateTinkeringTool', fields: { tool: tool.guid, items } });
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name === 'SalvageOperationsResult') this.#report(fields);
    return name === 'SalvageOperationsResult';
  }

  command(command: PlayerCommand): void {
    if (!this.#isOpen) return;
    if (command.name === 'salvage-listed') this.salvage(this.#list.listed);
    else if (command.name === 'close-salvage') this.#close();
    else if ('list' in command && command.list === 'salvage') {
      const problem = this.#list.edit(command);
      if (problem) this.#context.complain(problem);
      this.#view.expire();
    }
  }

  get #tool(): Thing | undefined {
    return this.#goods.packed.find(({ weenie }) => weenie.wcid === SALVAGE_TOOL_WCID);
  }

  #requireTool(): Thing | undefined {
    const tool = this.#tool;
    if (!tool) this.#context.complain('You carry no salvaging tool.');
    return tool;
  }

  #close(): void {
    this.#isOpen = false;
    this.#list.edit({ name: 'clear-list', list: 'salvage' });
    this.#view.expire();
  }

  #report({ results, refused, bonusPercent }: ServerFields<'SalvageOperationsResult'>): void {
    const say = (text: string) => this.#context.say({ channel: 'craft', text });
    for (const { material, workmanship, units } of results) {
      const amount = `${figure(units)} ${units === 1 ? 'unit' : 'units'}`;
      say(
        `You salvage ${amount} of ${materialName(material) ?? 'something'} (workmanship ${workmanship.toFixed(2)}).`,
      );
    }
    if (bonusPercent > 0) say(`Your augmentation added ${bonusPercent}%.`);
    const names = refused
      .flatMap((guid) => this.#goods.owned(guid) ?? [])
      .map((good) => nameOf(good));
    if (names.length > 0) say(`Nothing could be salvaged from: ${names.join(', ')}.`);
  }

  #describe(): SalvageView | null {
    const tool = this.#isOpen && this.#tool;
    if (!tool) return null;
    const line = (good: Thing) => ({
      item: this.#goods.viewOf(good),
      workmanship: good.weenie.workmanship ?? 0,
    });
    const { listed, candidates } = this.#list;
    return { toolName: tool.weenie.name, listed: listed.map(line), suitable: candidates.map(line) };
  }
}
