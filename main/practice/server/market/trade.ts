// Secure trade between two players. Nothing changes hands until the instant when all of it does.

import { COMBAT_MODE } from '../../../protocol/constants/combat.ts';
import { TRADE_END, TRADE_SIDE } from '../../../protocol/constants/commerce.ts';
import { STANCE, type ServerMessage } from '../../../protocol/index.ts';
import { Players, type Player } from '../player.ts';
import type { Item } from '../possessions/item.ts';
import { REFUSAL } from '../possessions/refusals.ts';
import type { Service } from '../service.ts';

const NEWS = { closed: 0x451, complete: 0x529 } as const;

/** One player's side of the table. What they offer is in `possessions.offers`. */
interface Seat {
  readonly player: Player;
  accepted: boolean;
  opposite: Seat | undefined;
}

class Seats {
  readonly byPlayer = new Map<Player | undefined, Seat>();
}

function tellBoth(seats: readonly Seat[], message: (seat: Seat) => ServerMessage): void {
  for (const seat of seats) seat.player.reply(message(seat));
}

function clear(seats: readonly Seat[]): void {
  for (const seat of seats) {
    seat.accepted = false;
    seat.player.possessions.offers?.clear();
  }
}

function obstacle(one: Seat, other: Seat): number | undefined {
  if (other.player.sheet.hasOption('ignoreTrade')) return REFUSAL.ignoresTrades;
  if (one.opposite ?? other.opposite) return REFUSAL.alreadyTrading;
  const atPeace = [one, other].every(({ player }) => player.actor.stance === STANCE.nonCombat);
  return atPeace ? undefined : REFUSAL.tradeInCombat;
}

function open(asker: Seat, asked: Seat): void {
  const { player } = asker;
  const error = obstacle(asker, asked);
  if (error !== undefined) return player.status(error);
  [asker.opposite, asked.opposite] = [asked, asker];
  for (const seat of [asker, asked]) seat.player.possessions.offers = new Map();
  // ACE tells the one who was asked the asker's guid twice over.
  tellBoth([asker, asked], ({ opposite }) => ({
    name: 'RegisterTrade',
    fields: { initiator: player.guid, partner: opposite?.player.guid ?? 0, stamp: 0 },
  }));
}

function close(seats: readonly Seat[], reason: number): void {
  clear(seats);
  for (const seat of seats) {
    const { player } = seat;
    seat.opposite = player.possessions.offers = undefined;
    if (reason === TRADE_END.combat) player.status(REFUSAL.tradeInCombat);
    player.reply({ name: 'CloseTrade', fields: { reason } });
    player.status(NEWS.closed);
  }
}

/** ACE withdraws both acceptances here, and tells neither player so. */
function add(own: Seat, other: Seat, guid: number): void {
  const { player } = own;
  const item = player.possessions.find(guid);
  own.accepted = other.accepted = false;
  if (!item) return;
  player.possessions.offers?.set(item, tallyOf(item));
  other.player.reply(item.creation());
  tellBoth([own, other], (seat) => ({
    name: 'AddToTrade',
    fields: { guid, side: seat === own ? TRADE_SIDE.own : TRADE_SIDE.partner, slot: 0 },
  }));
}

/** It falls when arrows are shot or components burned, from a pack as well. */
function tallyOf(item: Item): number {
  return [item, ...(item.contents?.items ?? [])].reduce((sum, { count }) => sum + count, 0);
}

function decline(own: Seat, other: Seat): void {
  own.accepted = false;
  tellBoth([own, other], () => ({ name: 'DeclineTrade', fields: { player: own.player.guid } }));
}

function isIntact({ player: { possessions } }: Seat): boolean {
  return [...(possessions.offers ?? [])].every(
    ([item, tally]) => possessions.find(item.guid) === item && tallyOf(item) === tally,
  );
}

/** What is inside an offered pack goes with the pack. */
function goodsOf({ player: { possessions } }: Seat): Item[] {
  const offered = [...(possessions.offers?.keys() ?? [])];
  return offered.filter(
    ({ within }) => !offered.some(({ contents }) => within && contents === within),
  );
}

function hindrance({ player }: Seat, incoming: readonly Item[]): string | undefined {
  if (player.errand.isBusy) return `${player.name} is too busy to finish the trade.`;
  const lack = player.possessions.lackFor(incoming);
  return lack && `${player.name} has too little ${lack} to finish the trade.`;
}

function finish(own: Seat, other: Seat): void {
  const seats = [own, other];
  if (!isIntact(own)) return decline(own, other);
  if (!isIntact(other)) return decline(other, own);
  const [given, taken] = [goodsOf(own), goodsOf(other)];
  const problem = hindrance(own, taken) ?? hindrance(other, given);
  clear(seats);
  if (problem) {
    for (const { player } of seats) player.warn(problem);
    return tellBoth(seats, () => ({ name: 'ClearTradeAcceptance', fields: {} }));
  }
  for (const item of given) own.player.possessions.release(item, 'trade');
  for (const item of taken) other.player.possessions.release(item, 'trade');
  for (const item of taken) own.player.possessions.stow(item);
  for (const item of given) other.player.possessions.stow(item);
  for (const { player } of seats) player.status(NEWS.complete);
  tellBoth(seats, ({ player }) => ({ name: 'ResetTrade', fields: { player: player.guid } }));
}

export function trading(player: Player): Service {
  const { zone, errand } = player;
  const { byPlayer } = zone.one(Seats);
  const own: Seat = { player, accepted: false, opposite: undefined };
  const whileOpen = (act: (other: Seat) => void) => {
    if (own.opposite) act(own.opposite);
  };
  return {
    enter: () => byPlayer.set(player, own),
    leave() {
      byPlayer.delete(player);
      whileOpen((other) => close([own, other], TRADE_END.normal));
    },
    handlers: {
      OpenTradeNegotiations({ partner }): void {
        const other = byPlayer.get(zone.one(Players).withGuid(partner));
        if (other === own) return;
        // The people who only seem to be players have no client to ask.
        if (!other) return player.status(REFUSAL.ignoresTrades);
        const error = errand.isBusy ? REFUSAL.tradeBusy : obstacle(own, other);
        if (error !== undefined) return player.status(error);
        errand.undertake({
          target: other.player.actor,
          turns: true,
          missed: () => player.status(REFUSAL.tooFarToTrade),
          deed() {
            open(own, other);
          },
        });
      },
      CloseTradeNegotiations: () => whileOpen((other) => close([own, other], TRADE_END.normal)),
      ChangeCombatMode({ mode }) {
        if (mode === COMBAT_MODE.peace) return;
        whileOpen((other) => close([own, other], TRADE_END.combat));
      },
      AddToTrade: ({ guid }) => whileOpen((other) => add(own, other, guid)),
      DeclineTrade: () => whileOpen((other) => decline(own, other)),
      ResetTrade: () =>
        whileOpen((other) => {
          clear([own, other]);
          tellBoth([own, other], () => ({ name: 'ResetTrade', fields: { player: player.guid } }));
        }),
      AcceptTrade: () =>
        whileOpen((other) => {
          own.accepted = true;
          tellBoth([own, other], () => ({ name: 'AcceptTrade', fields: { player: player.guid } }));
          if (other.accepted) finish(own, other);
        }),
    },
  };
}
