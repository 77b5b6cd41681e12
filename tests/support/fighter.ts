// Setting up a fight, in ways that the practice server and ACE both take.

import { expect } from 'vitest';
import { ITEMS, type Weenie } from '../../main/practice/catalogue/index.ts';
import { MEADOW_SPOTS, ofMeadow, onTheMeadow } from '../../main/practice/world/outing.ts';
import type { Player } from './player.ts';

/** Level ground at the meadow's southern edge, out of every monster's sight, facing north. */
export const clearing = (east: number) => onTheMeadow({ at: ofMeadow([east, -44]), headingDeg: 0 });

const [chestX, chestY] = MEADOW_SPOTS.chest.at;
/** On the side away from its guard, and turned so as not to hide it. */
export const BY_THE_CHEST = onTheMeadow({ at: [chestX, chestY + 1.6], headingDeg: 235 });

export function complaints(player: Player) {
  return player.reports.flatMap((report) => (report.event === 'error' ? report.message : []));
}

export function carried(player: Player) {
  const { main, side } = player.views.packs;
  return [main, ...side].flatMap(({ items }) => items);
}

export async function equip(player: Player, weenie: Weenie, count = 1) {
  await player.type(`@ci ${weenie.id} ${count}`, `/wield ${weenie.properties.name}`);
  const worn = () => Object.values(player.views.equipment).map(({ name }) => name);
  await player.until(() => worn().includes(weenie.properties.name));
}

export async function equipBow(player: Player, arrows: number) {
  await equip(player, ITEMS.bow);
  await equip(player, ITEMS.arrow, arrows);
}

/** Makes a monster 5 m ahead, selects it, and gives its guid. */
export async function summon(player: Player, monster: Weenie) {
  const before = new Set(player.shown.keys());
  await player.type(`@create ${monster.id}`);
  const fresh = () =>
    player
      .named(monster.properties.name)
      .find(({ guid }) => !before.has(guid) && player.isNear(player.positionOf(), guid, 8));
  const { guid } = await player.until(fresh);
  await player.do({ name: 'select', guid });
  return guid;
}

/** The commands of the blows that the player's body plays, up to a count. */
export async function swings(player: Player, count: number) {
  const played: number[] = [];
  const { mover, stamps } = player.client.world.player;
  let stamp = stamps.serverControl;
  await player.until(() => {
    const { command } = mover.bearing.pose;
    const fresh = stamps.serverControl !== stamp;
    stamp = stamps.serverControl;
    if (fresh && mover.actions.includes(command)) played.push(command);
    return played.length >= count;
  });
  return played;
}

/** A cast may fizzle, or be resisted. */
export async function castUntil(player: Player, spell: string, done: () => unknown) {
  for (let casts = 0; !done(); casts++) {
    expect(casts, player.chat.slice(-6).join(' | ')).toBeLessThan(15);
    await player.type(`/cast ${spell}`);
  }
}

/** The server led the body a moment ago, and the keys must have it back. */
export async function expectFreeToRun(player: Player) {
  const start = player.positionOf();
  player.steer({ forward: -1 });
  await player.until(() => !player.isNear(start, player.guid, 2), 10);
  player.steer();
}

export const stanceOf = (viewer: Player, guid = viewer.guid) =>
  viewer.client.world.entities.get(guid)?.mover.bearing.stance;
