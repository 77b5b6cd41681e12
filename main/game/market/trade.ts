// Secure trade with another player. The server holds the table, and this mirrors it.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { TradeSide, TradeView } from '../../../shared/ipc/views/market.ts';
import { TRADE_SIDE } from '../../protocol/constants/commerce.ts';
import type { ClientMessage, ServerFields, ServerMessage } from '../../protocol/index.ts';
import { Cached } from '../cached.ts';
import { describeError } from '../error-words/index.ts';
import type { Context, Faculty } from '../faculty.ts';
import { Patience } from '../patience.ts';
import { labelOf, nameOf, type Thing } from '../items/thing.ts';
import type { Goods } from './goods.ts';

/** Far more than seven full packs and a main one hold. */
const MAX_OFFERED = 1000;
/** ACE gives up a walk after 15 s. */
const OPENING_PATIENCE_MS = 20_000;
/** The codes with which a server turns a trade down. */
const REFUSALS = { first: 0x44c, last: 0x455 } as const;

const CHANGED = 'The offer has just changed. Look it over again.';

interface Side {
  readonly guids: Set<number>;
  accepted: boolean;
}

interface Table {
  readonly partner: number;
  readonly partnerName: string;
  readonly initiator: number;
  readonly stamp: number;
  readonly own: Side;
  readonly theirs: Side;
}

export class Trade implements Faculty {
  readonly #context: Context;
  readonly #goods: Goods;
  readonly #opening = new Patience(OPENING_PATIENCE_MS);
  readonly #view = new Cached(() => this.#describe());
  #table: Table | undefined;
  #revision = 0;
  /** Creates travel in another queue than offers, and may come second. */
  readonly #undescribed = new Set<number>();
  /** The last that the player agreed to. */
  #agreed: number | undefined;
  #first: { readonly partner: number; readonly guid: number } | undefined;

  constructor(context: Context, goods: Goods) {
    this.#context = context;
    this.#goods = goods;
    goods.onChange(() => this.#view.expire());
  }

  get busy(): boolean {
    return this.#opening.busy;
  }

  get view(): TradeView | null {
    return this.#view.value;
  }

  get partner(): number | undefined {
    return this.#table?.partner;
  }

  /** ACE is silent about anyone who is not a player. `first` is offered once the trade is open. */
  open(partner: number, first?: number): void {
    const context = this.#context;
    const { entities, player } = context.world;
    const entity = entities.get(partner);
    if (entity?.role !== 'player' || entity === player) {
      return context.complain('You can trade only with another player.');
    }
    if (this.#table) return context.complain('Finish your present trade first.');
    context.send({ name: 'OpenTradeNegotiations', fields: { partner } });
    this.#opening.wait();
    this.#first = first === undefined ? undefined : { partner, guid: first };
  }

  tick(): void {
    this.#opening.tick();
  }

  receive(message: ServerMessage): boolean {
    const { name, fields } = message;
    if (name === 'WeenieError' && fields.error >= REFUSALS.first && fields.error <= REFUSALS.last) {
      this.#opening.finish();
    }
    if (name === 'CreateObject' && this.#table && this.#undescribed.delete(fields.guid)) {
      this.#goods.keep(fields.guid);
      this.#announce(fields.guid, this.#table);
    } else if (name === 'RegisterTrade') this.#register(fields);
    else if (!this.#table || !this.#follow(message, this.#table)) return false;
    this.#view.expire();
    return true;
  }

  command(command: PlayerCommand): void {
    const context = this.#context;
    const table = this.#table;
    if (!table) return;
    switch (command.name) {
      case 'offer':
        return this.#offer(command.guid, table);
      case 'accept-trade':
        if (command.revision !== this.#revision) return context.complain(CHANGED);
        this.#agreed = command.revision;
        return context.ask(acceptanceOf(table));
      case 'decline-trade':
        return context.ask({ name: 'DeclineTrade', fields: {} });
      case 'reset-trade':
        return context.ask({ name: 'ResetTrade', fields: {} });
      case 'close-trade':
        // ACE does not answer this if the partner has gone.
        context.ask({ name: 'CloseTradeNegotiations', fields: {} });
        return this.#end();
      default:
    }
  }

  #offer(guid: number, { own }: Table): void {
    const context = this.#context;
    const good = this.#goods.owned(guid);
    if (!good) return context.complain('You can offer only what you carry.');
    if (own.guids.has(guid)) return context.complain(`The ${nameOf(good)} is on offer already.`);
    context.ask({ name: 'AddToTrade', fields: { guid, slot: own.guids.size } });
  }

  /** To the one who was asked, ACE names the asker in both places. */
  #register({ initiator, partner: asked, stamp }: ServerFields<'RegisterTrade'>): void {
    const { entities } = this.#context.world;
    const partner = initiator === entities.playerGuid ? asked : initiator;
    const partnerName = entities.get(partner)?.weenie.name ?? 'Someone';
    const side = () => ({ guids: new Set<number>(), accepted: false });
    const table = { partner, partnerName, initiator, stamp, own: side(), theirs: side() };
    this.#table = table;
    const first = this.#opening.busy && this.#first?.partner === partner && this.#first;
    this.#opening.finish();
    this.#changed(table);
    this.#say(`You are trading with ${partnerName}.`);
    if (first) this.#offer(first.guid, table);
  }

  #follow({ name, fields }: ServerMessage, table: Table): boolean {
    const { own, theirs } = table;
    const sideOf = (player: number) => (player === table.partner ? theirs : own);
    switch (name) {
      case 'AddToTrade':
        this.#add(fields, table);
        break;
      case 'AcceptTrade':
        sideOf(fields.player).accepted = fields.player !== 0;
        if (own.accepted && this.#agreed !== this.#revision) this.#retract(own);
        break;
      case 'DeclineTrade':
        sideOf(fields.player).accepted = false;
        break;
      case 'ResetTrade':
        if (fields.player === table.partner)
          this.#say(`${table.partnerName} has cleared the table.`);
        this.#clear(table);
        break;
      case 'ClearTradeAcceptance':
        // Sent when an agreed trade falls through, ACE has also cleared the table without a word.
        if (own.accepted && theirs.accepted) this.#clear(table);
        else this.#changed(table);
        break;
      case 'TradeFailure': {
        const thing = this.#goods.owned(fields.guid)?.weenie.name ?? 'item';
        own.guids.delete(fields.guid);
        this.#changed(table);
        const reason = describeError(fields.error) ?? '';
        this.#context.complain(`The ${thing} cannot be traded. ${reason}`.trim());
        break;
      }
      case 'CloseTrade':
        this.#end();
        break;
      default:
        return false;
    }
    return true;
  }

  #add({ guid, side }: ServerFields<'AddToTrade'>, table: Table): void {
    const isOwn = side === TRADE_SIDE.own;
    const { guids } = isOwn ? table.own : table.theirs;
    if ((!isOwn && side !== TRADE_SIDE.partner) || guids.size >= MAX_OFFERED) return;
    guids.add(guid);
    this.#changed(table);
    this.#announce(guid, table);
  }

  #announce(guid: number, { own, partnerName }: Table): void {
    const thing = this.#goods.described(guid);
    const subject = own.guids.has(guid) ? 'You offer' : `${partnerName} offers`;
    if (thing) this.#say(`${subject} ${labelOf(thing)}.`);
    else this.#undescribed.add(guid);
  }

  /** An acceptance crossed with a change, and the server has taken it as one of the new offer. */
  #retract(own: Side): void {
    own.accepted = false;
    this.#context.ask({ name: 'DeclineTrade', fields: {} });
    this.#context.complain(CHANGED);
  }

  #clear(table: Table): void {
    table.own.guids.clear();
    table.theirs.guids.clear();
    this.#undescribed.clear();
    this.#changed(table);
  }

  /** Any change withdraws both acceptances. ACE does so without saying. */
  #changed({ own, theirs }: Table): void {
    own.accepted = theirs.accepted = false;
    this.#revision++;
    this.#goods.reserve(own.guids, theirs.guids);
  }

  #end(): void {
    if (this.#table) this.#clear(this.#table);
    this.#table = undefined;
    this.#view.expire();
  }

  #describe(): TradeView | null {
    const [table, goods] = [this.#table, this.#goods];
    if (!table) return null;
    const side = ({ guids, accepted }: Side): TradeSide => {
      const offered: Thing[] = [...guids].flatMap((guid) => goods.described(guid) ?? []);
      const value = offered.reduce((sum, { weenie }) => sum + (weenie.value ?? 0), 0);
      return { items: offered.map((good) => goods.viewOf(good)), value, accepted };
    };
    const { partnerName, own, theirs } = table;
    return { partnerName, own: side(own), theirs: side(theirs), revision: this.#revision };
  }

  #say(text: string): void {
    this.#context.say({ channel: 'system', text });
  }
}

function acceptanceOf({ partner, stamp, initiator, theirs }: Table): ClientMessage {
  const agreement = { initiatorAccepts: true, partnerAccepts: theirs.accepted };
  return { name: 'AcceptTrade', fields: { partner, stamp, status: 0, initiator, ...agreement } };
}
