// Putting things in containers, splitting and merging stacks, and dropping them.

import { SOUND } from '../../../../shared/sounds.ts';
import { isIndoors } from '../../../../shared/space/position.ts';
import { MOTION, type ClientFields } from '../../../protocol/index.ts';
import { MOTION_S } from '../../world/content.ts';
import type { Script } from '../agenda.ts';
import { ahead } from '../offsets.ts';
import type { Player } from '../player.ts';
import type { Service } from '../service.ts';
import { BAD_AMOUNT, Refusal, TOO_BUSY, type Hands, type Move } from './hands.ts';
import type { Item } from './item.ts';
import { REFUSAL } from './refusals.ts';

const DROP_REACH_M = 1.1;
/** As on ACE, what is left lying decays. */
const LIES_FOR_S = 300;

const noRoom = ({ name }: Item) => new Refusal({ text: `There is no room there for the ${name}.` });

function put(hands: Hands, fields: ClientFields<'PutItemInContainer'>): Move | Refusal {
  const { player } = hands;
  const [source, destination] = [hands.source(fields.guid), hands.destination(fields.container)];
  if (source instanceof Refusal) return source;
  if (destination instanceof Refusal) return destination;
  const [{ item, away: from }, { pack, away: to }] = [source, destination];
  if (item.within !== pack && !pack.hasRoomFor(item)) return noRoom(item);
  const commit = () => {
    hands.lift(source);
    pack.insert(item, fields.slot);
    player.reply(item.reportContainer(), item.containment());
    if (from) player.reply(...item.unpacking());
  };
  return hands.crossing(source, to) ?? { from, to, commit };
}

function split(hands: Hands, fields: ClientFields<'StackableSplitToContainer'>): Move | Refusal {
  const { player } = hands;
  const { amount, slot } = fields;
  const [source, destination] = [hands.source(fields.guid), hands.destination(fields.container)];
  if (source instanceof Refusal) return source;
  if (destination instanceof Refusal) return destination;
  const [{ item, away: from }, { pack, away: to }] = [source, destination];
  if (amount <= 0 || amount >= item.count) return BAD_AMOUNT;
  if (!pack.hasRoomFor(item)) return noRoom(item);
  const commit = () => {
    const part = item.likeness(player.zone, amount);
    pack.insert(part, slot);
    player.reply(part.creation(), part.containment());
    hands.resize(source, item.count - amount);
  };
  return hands.crossing(source, to, amount) ?? { from, to, commit };
}

function merge(hands: Hands, fields: ClientFields<'StackableMerge'>): Move | Refusal {
  const { amount } = fields;
  const [source, target] = [hands.source(fields.guid), hands.source(fields.target)];
  if (source instanceof Refusal) return source;
  if (target instanceof Refusal) return target;
  const [{ item, away: from }, { item: stack, away: to }] = [source, target];
  if (item === stack || item.weenie !== stack.weenie) {
    return new Refusal({ error: REFUSAL.differentStacks });
  }
  if (amount <= 0 || amount > item.count) return BAD_AMOUNT;
  if (stack.count + amount > stack.maxCount) return new Refusal();
  if (to && to !== stack) {
    const destination = hands.destination(to.guid);
    if (destination instanceof Refusal) return destination;
  }
  const commit = () => {
    if (amount < item.count) hands.resize(source, item.count - amount);
    else {
      hands.player.reply(item.removal());
      if (from === item) hands.player.zone.remove(item);
      else hands.lift(source);
    }
    hands.resize(target, stack.count + amount);
  };
  return hands.crossing(source, to, amount) ?? { from, to, commit };
}

/** It is created at the feet, and then moved out in front. We know no walls, so indoors it stays. */
function setDown({ actor, zone }: Player, item: Item): void {
  const { position } = actor;
  item.position = position;
  zone.add(item);
  const place = isIndoors(position.cell) ? position : ahead(position, [0, DROP_REACH_M, 0]);
  zone.broadcast(item, item.restAt(place));
  zone.broadcast(item, item.setState(item.state));
  zone.agenda.after(LIES_FOR_S, () => zone.remove(item), item);
}

/** The whole of it, unless an amount is named. ACE does not count a player as busy meanwhile. */
function* drop(hands: Hands, guid: number, amount?: number): Script {
  const { player } = hands;
  const { actor, possessions } = player;
  const choose = () => {
    const item = hands.own(guid);
    if (item instanceof Refusal) return item;
    if (amount !== undefined && (amount <= 0 || amount >= item.count)) return BAD_AMOUNT;
    return item;
  };
  const meant = player.errand.isBusy || actor.inPortalSpace ? TOO_BUSY : choose();
  if (meant instanceof Refusal) {
    hands.refuse(guid, meant);
    return;
  }
  player.errand.abandon();
  player.broadcast(actor.reportPosition(), actor.pose(MOTION.pickup));
  yield MOTION_S.pickup;
  const item = choose();
  if (item instanceof Refusal) hands.refuse(guid, item);
  else {
    if (amount === undefined) {
      possessions.release(item, 'drop');
      setDown(player, item);
      player.reply(item.reportContainer(), { name: 'InventoryPutObjectIn3D', fields: { guid } });
      player.reply(item.restAt(item.position));
    } else setDown(player, possessions.split(item, amount));
    player.broadcast(actor.sound(SOUND.dropItem));
  }
  player.broadcast(actor.pose(MOTION.ready));
}

export function moving(hands: Hands): Service {
  const { zone, actor } = hands.player;
  return {
    handlers: {
      PutItemInContainer: (fields) => hands.perform(fields.guid, () => put(hands, fields)),
      StackableSplitToContainer: (fields) => hands.perform(fields.guid, () => split(hands, fields)),
      StackableMerge: (fields) => hands.perform(fields.guid, () => merge(hands, fields)),
      DropItem: ({ guid }) => zone.agenda.run(drop(hands, guid), actor),
      StackableSplitTo3D: ({ guid, amount }) => zone.agenda.run(drop(hands, guid, amount), actor),
    },
  };
}
