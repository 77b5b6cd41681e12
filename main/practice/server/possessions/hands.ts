// How a request to move a thing is carried out. It is planned when it is made, and planned afresh
// at the moment of the deed, so whatever happened on the way there can lose or double nothing.

import { SOUND } from '../../../../shared/sounds.ts';
import { MOTION, WEENIE_ERROR } from '../../../protocol/index.ts';
import { MOTION_S } from '../../world/content.ts';
import type { Script } from '../agenda.ts';
import type { Player } from '../player.ts';
import type { Thing } from '../thing.ts';
import { GroundContainer } from './ground-container.ts';
import { Item, type Pack } from './item.ts';
import { REFUSAL } from './refusals.ts';

/** InventoryServerSaveFailed carries `error`. A status or a line of text may go before it. */
export class Refusal {
  readonly error: number;
  readonly status: number | undefined;
  readonly text: string | undefined;

  constructor(why: { error?: number; status?: number; text?: string } = {}) {
    this.error = why.error ?? 0;
    this.status = why.status;
    this.text = why.text;
  }
}

export const TOO_BUSY = new Refusal({ status: WEENIE_ERROR.tooBusy });
export const CANCELLED = new Refusal({ error: REFUSAL.cancelled });
const ON_OFFER = new Refusal({ error: REFUSAL.onOffer });
const TOO_HEAVY = new Refusal({ text: 'That is more than you can lift.' });
export const BAD_AMOUNT = new Refusal({ text: 'The stack cannot be divided like that.' });

/** `away` is the thing on the ground that it is, or is in. The player's own have none. */
export interface Source {
  readonly item: Item;
  readonly away: Thing | undefined;
}

export interface Destination {
  readonly pack: Pack;
  readonly away: Thing | undefined;
}

export interface Move {
  /** What the player must go and stoop to, to take from it or to put into it. */
  readonly from?: Thing | undefined;
  readonly to?: Thing | undefined;
  commit(): void;
}

export type Plan = () => Move | Refusal;

export class Hands {
  readonly player: Player;
  /** While a player straightens up, ACE keeps one more request waiting. */
  #rising: { next?: () => void } | undefined;

  constructor(player: Player) {
    this.player = player;
  }

  source(guid: number): Source | Refusal {
    const { possessions, zone, actor } = this.player;
    const own = possessions.find(guid);
    if (own) return possessions.isOnOffer(own) ? ON_OFFER : { item: own, away: undefined };
    const container = this.#openContainer;
    const stored = container?.pack.find(guid);
    if (stored) return { item: stored, away: container };
    const thing = zone.find(actor, guid);
    if (!thing) return new Refusal({ text: 'That is not there any more.' });
    if (thing instanceof Item && !thing.properties.stuck) return { item: thing, away: thing };
    return new Refusal({ status: REFUSAL.stuck });
  }

  own(guid: number): Item | Refusal {
    const source = this.source(guid);
    if (source instanceof Refusal) return source;
    return source.away ? new Refusal({ text: 'You are not carrying that.' }) : source.item;
  }

  destination(guid: number): Destination | Refusal {
    const { possessions, zone, actor } = this.player;
    if (guid === actor.guid) return { pack: possessions.pack, away: undefined };
    const own = possessions.find(guid);
    if (own?.contents) {
      return possessions.offers?.has(own) ? ON_OFFER : { pack: own.contents, away: undefined };
    }
    const container = this.#openContainer;
    const stored = container?.pack.find(guid)?.contents;
    const thing = stored ? container : zone.find(actor, guid);
    if (!(thing instanceof GroundContainer)) return new Refusal({ text: 'That holds nothing.' });
    if (thing.isCorpse) return new Refusal({ text: 'Nothing can be put on a corpse.' });
    if (thing !== container) return new Refusal({ error: REFUSAL.containerClosed });
    return { pack: stored ?? thing.pack, away: thing };
  }

  /** Whether that much of a thing may pass from where it is to the player, or from them. */
  crossing(
    { item, away }: Source,
    to: Thing | undefined,
    amount = item.count,
  ): Refusal | undefined {
    if (away && to) {
      return away === to ? undefined : new Refusal({ text: `Pick up the ${item.name} first.` });
    }
    const burden = (item.burden * amount) / item.count;
    return away && !this.player.possessions.canLift(burden) ? TOO_HEAVY : undefined;
  }

  /** Takes it out of wherever it is. */
  lift({ item, away }: Source): void {
    const { zone, possessions } = this.player;
    if (away === item) zone.remove(item, item.pickup());
    else if (item.wielder) possessions.takeOff(item);
    else item.within?.remove(item);
  }

  resize({ item, away }: Source, count: number): void {
    const notice = item.resize(count);
    if (away === item) this.player.zone.broadcast(item, notice);
    else this.player.reply(notice);
  }

  refuse(guid: number, { error, status, text }: Refusal): void {
    const { player } = this;
    if (status !== undefined) player.status(status);
    if (text !== undefined) player.warn(text);
    player.reply({ name: 'InventoryServerSaveFailed', fields: { guid, error } });
  }

  /** ACE lets a busy player wield what they carry, but not rearrange it. */
  perform(guid: number, plan: Plan, { evenIfBusy = false } = {}): void {
    const { errand, possessions, actor } = this.player;
    if (this.#rising && !this.#rising.next) {
      this.#rising.next = () => this.perform(guid, plan, { evenIfBusy });
      return;
    }
    const move = plan();
    if (move instanceof Refusal) return this.refuse(guid, move);
    if (move.from === move.to && (evenIfBusy || !errand.isBusy)) {
      move.commit();
      return possessions.keep();
    }
    if (errand.isBusy || actor.inPortalSpace) return this.refuse(guid, TOO_BUSY);
    errand.undertake({
      target: move.from ?? move.to,
      missed: () => this.refuse(guid, CANCELLED),
      deed: () => this.#stoop(guid, move, plan),
    });
  }

  get #openContainer(): GroundContainer | undefined {
    return GroundContainer.viewedBy(this.player);
  }

  *#stoop(guid: number, meant: Move, plan: Plan): Script {
    const { player } = this;
    const { actor, zone } = player;
    player.broadcast(actor.reportPosition(), actor.pose(MOTION.pickup));
    yield MOTION_S.pickup;
    const move = plan();
    if (move instanceof Refusal) this.refuse(guid, move);
    else if (move.from !== meant.from || move.to !== meant.to) this.refuse(guid, CANCELLED);
    else {
      move.commit();
      player.possessions.tally();
      player.broadcast(actor.sound(move.from ? SOUND.pickUpItem : SOUND.dropItem));
    }
    player.broadcast(actor.pose(MOTION.ready));
    const rising: { next?: () => void } = (this.#rising = {});
    yield MOTION_S.pickup;
    this.#rising = undefined;
    if (rising.next) zone.agenda.after(0, rising.next, actor);
  }
}
