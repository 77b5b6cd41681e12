// Handing a thing to another player. Nobody else in the practice world takes gifts.

import { SOUND } from '../../../../shared/sounds.ts';
import type { ClientFields } from '../../../protocol/index.ts';
import { Players } from '../player.ts';
import type { Service } from '../service.ts';
import type { Thing } from '../thing.ts';
import { BAD_AMOUNT, CANCELLED, Refusal, TOO_BUSY, type Hands } from './hands.ts';
import type { Item } from './item.ts';
import { REFUSAL } from './refusals.ts';

type Request = ClientFields<'GiveObjectRequest'>;

function giftFor(hands: Hands, { guid, amount }: Request): Item | Refusal {
  const item = hands.own(guid);
  if (item instanceof Refusal) return item;
  return amount <= 0 || amount > item.count ? BAD_AMOUNT : item;
}

function handOver(hands: Hands, request: Request, target: Thing): Refusal | undefined {
  const { player } = hands;
  const { possessions, zone } = player;
  const item = giftFor(hands, request);
  if (item instanceof Refusal) return item;
  const turnedDown = (error: number) => {
    player.status(error, target.name);
    return new Refusal();
  };
  const taker = zone.one(Players).withGuid(target.guid);
  if (!taker || taker === player) return turnedDown(REFUSAL.notWanted);
  if (!taker.sheet.hasOption('allowGive')) return turnedDown(REFUSAL.refusesGifts);
  if (taker.errand.isBusy) return turnedDown(REFUSAL.tooBusyForGifts);
  if (taker.possessions.lackFor([item])) return turnedDown(REFUSAL.cannotCarry);

  const isWhole = request.amount === item.count;
  const gift = isWhole ? item : possessions.split(item, request.amount);
  if (isWhole) possessions.release(item, 'give');
  taker.possessions.stow(gift);
  if (isWhole) player.reply(gift.containment(taker.guid));
  player.inform(`You give ${taker.name} ${gift.countedName}.`);
  if (isWhole) player.reply(gift.deletion());
  taker.inform(`${player.name} gives you ${gift.countedName}.`);
  taker.broadcast(taker.actor.sound(SOUND.receiveItem));
  return undefined;
}

export function giving(hands: Hands): Service {
  const { errand, zone, actor } = hands.player;
  return {
    handlers: {
      GiveObjectRequest(request): void {
        const refuse = (refusal: Refusal | undefined) => {
          if (refusal) hands.refuse(request.guid, refusal);
        };
        if (errand.isBusy || actor.inPortalSpace) return refuse(TOO_BUSY);
        const [gift, target] = [giftFor(hands, request), zone.find(actor, request.target)];
        if (gift instanceof Refusal) return refuse(gift);
        if (!target) return refuse(new Refusal({ text: 'There is nobody there to give it to.' }));
        errand.undertake({
          target,
          turns: true,
          missed: () => refuse(CANCELLED),
          deed() {
            refuse(handOver(hands, request, target));
          },
        });
      },
    },
  };
}
