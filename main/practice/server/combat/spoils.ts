// What a monster's death is worth.

import type { Monster } from '../../catalogue/index.ts';
import { grantExperience } from '../character/advancement.ts';
import { Fellowships } from '../company/fellowships.ts';
import { Players } from '../player.ts';
import { makeItem } from '../possessions/item.ts';
import type { Thing } from '../thing.ts';
import type { Zone } from '../zone.ts';
import { leaveCorpse } from './corpse.ts';
import { Dice } from './dice.ts';

const CORPSE_LASTS_S = 300;

/** Each earns the share of the experience that they did of the damage. */
export function rewardKillers(
  kind: Monster,
  wounds: ReadonlyMap<number, number>,
  zone: Zone,
): void {
  for (const [guid, damage] of wounds) {
    const killer = zone.one(Players).withGuid(guid);
    const earned = Math.round((kind.properties.experience * damage) / kind.body.health);
    if (!killer || earned === 0) continue;
    for (const [player, amount] of zone.one(Fellowships).shares(killer, earned)) {
      grantExperience(player, amount);
    }
  }
}

export function leaveSpoils(body: Thing, { properties, loot }: Monster, zone: Zone): void {
  const { setup, motionTable, soundTable, effectTable, icon } = properties;
  const items = loot
    .filter(({ chance }) => zone.one(Dice).chance(chance))
    .map(({ weenie, count }) => makeItem(zone, weenie.id, count));
  const model = { setup, motionTable, soundTable, effectTable };
  leaveCorpse(body, { model, icon, items, lastsS: CORPSE_LASTS_S, mayLoot: () => true }, zone);
}
