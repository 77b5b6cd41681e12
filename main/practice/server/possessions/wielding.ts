// Putting things on. As on ACE, nothing is taken off to make way: that is the client's work.

import { SOUND } from '../../../../shared/sounds.ts';
import { EQUIP, type ClientFields } from '../../../protocol/index.ts';
import type { Service } from '../service.ts';
import { BAD_AMOUNT, Refusal, type Hands, type Move } from './hands.ts';
import type { Item } from './item.ts';
import { REFUSAL } from './refusals.ts';

const BOTH_HANDS = EQUIP.missile | EQUIP.held | EQUIP.twoHanded;

/** Clothes clash by the layers that they cover, and all else by where it goes. */
function clashes(item: Item, location: number, worn: Item): boolean {
  const { clothingPriority } = item.properties;
  if (clothingPriority) return (clothingPriority & (worn.properties.clothingPriority ?? 0)) !== 0;
  const both = location | worn.location;
  if (location & EQUIP.mainHand && worn.location & EQUIP.mainHand) return true;
  return (location & worn.location) !== 0 || ((both & EQUIP.shield) !== 0 && !!(both & BOTH_HANDS));
}

function placeFor(hands: Hands, item: Item, wanted: number): number | Refusal {
  const { validLocations = 0, clothingPriority } = item.properties;
  if (validLocations === 0) return new Refusal({ status: REFUSAL.wrongPlace });
  // A one-handed weapon goes in either hand.
  const fitting = (validLocations | (validLocations === EQUIP.melee ? EQUIP.shield : 0)) & wanted;
  if (fitting === 0) return new Refusal();
  const location = clothingPriority ? validLocations : fitting & -fitting;
  const rival = hands.player.possessions.wielded.find(
    (worn) => worn !== item && clashes(item, location, worn),
  );
  return rival ? new Refusal({ text: `The ${rival.name} is in the way.` }) : location;
}

function wield(hands: Hands, fields: ClientFields<'GetAndWieldItem'>): Move | Refusal {
  const { player } = hands;
  const source = hands.source(fields.guid);
  if (source instanceof Refusal) return source;
  const { item, away: from } = source;
  const location = placeFor(hands, item, fields.location);
  if (location instanceof Refusal) return location;
  const commit = () => {
    if (item.wielder) {
      item.location = location;
      player.reply(item.reportLocation(location), item.wielding(), player.actor.sound(SOUND.wield));
    } else {
      hands.lift(source);
      player.possessions.putOn(item, location);
    }
  };
  return hands.crossing(source, undefined) ?? { from, commit };
}

/** ACE says that the part is wielded before it creates it. */
function wieldPart(hands: Hands, fields: ClientFields<'StackableSplitToWield'>): Move | Refusal {
  const { player } = hands;
  const { amount } = fields;
  const source = hands.source(fields.guid);
  if (source instanceof Refusal) return source;
  const { item, away: from } = source;
  if (amount <= 0 || amount >= item.count || item.wielder) return BAD_AMOUNT;
  const location = placeFor(hands, item, fields.location);
  if (location instanceof Refusal) return location;
  const commit = () => {
    const part = item.likeness(player.zone, amount);
    hands.resize(source, item.count - amount);
    player.possessions.putOn(part, location);
    player.reply(part.creation());
  };
  return hands.crossing(source, undefined, amount) ?? { from, commit };
}

export function wielding(hands: Hands): Service {
  return {
    handlers: {
      GetAndWieldItem: (fields) =>
        hands.perform(fields.guid, () => wield(hands, fields), { evenIfBusy: true }),
      StackableSplitToWield: (fields) => hands.perform(fields.guid, () => wieldPart(hands, fields)),
    },
  };
}
