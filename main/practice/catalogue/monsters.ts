// The creatures of the meadow.

import { COMBAT_TABLE } from '../tables/combat.ts';
import { SKILL } from '../tables/skills.ts';
import { setupIcon } from '../world/icons/ids.ts';
import { MONSTER_BODIES, type MonsterName } from '../world/monsters/bodies.ts';
import { CREATURE, CREATURE_TYPE, TOLERANCE } from './creature.ts';
import { GOODS } from './goods.ts';
import { LOOT } from './loot.ts';
import type { Properties } from './properties.ts';
import { DAMAGE, type Body, type Drop, type Weenie } from './weenie.ts';

/** From a monster's death until another stands in its lair. */
export const RESPAWN_S = 30;

type Needed = 'level' | 'experience' | 'sightM' | 'homeRadiusM' | 'powerUpS' | 'motionTable';

export type Monster = Weenie &
  Required<Pick<Weenie, 'body' | 'loot' | 'size'>> & {
    readonly properties: Readonly<Required<Pick<Properties, Needed>>>;
  };

const drop = (weenie: Weenie, count = 1, chance = 1): Drop => ({ weenie, count, chance });

function monster(
  id: number,
  kind: MonsterName,
  own: Partial<Properties> & Required<Pick<Properties, 'name' | 'level' | 'experience'>>,
  { attack, ...body }: Omit<Body, 'skills' | 'stamina' | 'mana'> & { attack: number },
  loot: readonly Drop[],
): Monster {
  const { radiusM, heightM, ...ids } = MONSTER_BODIES[kind];
  const defences = [SKILL.meleeDefense, SKILL.missileDefense, SKILL.magicDefense, SKILL.run];
  const skills = new Map<number, number>([
    [SKILL.lightWeapons, attack],
    ...defences.map((skill) => [skill, 0] as const),
  ]);
  return {
    id,
    className: `practice${kind}`,
    type: 'creature',
    properties: {
      ...{ ...CREATURE, ...ids, combatTable: COMBAT_TABLE.id, icon: setupIcon(ids.setup) },
      ...{ attackable: true, sightM: 8, homeRadiusM: 40, powerUpS: 3, healthRate: 0.1, ...own },
    },
    size: { radiusM, heightM },
    body: { ...body, stamina: 200, mana: body.attributes, skills },
    loot,
  };
}

export const MONSTERS: Readonly<Record<MonsterName, Monster>> = {
  puffcap: monster(
    900_800,
    'puffcap',
    {
      ...{ name: 'Puffcap', level: 1, experience: 200, creatureType: CREATURE_TYPE.fungus },
      tolerance: TOLERANCE.onlyRetaliates,
    },
    {
      ...{ attributes: 10, health: 24, armorLevel: 0, attack: 40 },
      blow: { damage: 2, variance: 0.5, type: DAMAGE.bludgeon },
    },
    [drop(GOODS.coins, 15), drop(LOOT.cap), drop(LOOT.goblet, 1, 0.4), drop(GOODS.apple, 2, 0.3)],
  ),
  thistlehog: monster(
    900_801,
    'thistlehog',
    { name: 'Thistlehog', level: 3, experience: 500, creatureType: CREATURE_TYPE.armoredillo },
    {
      ...{ attributes: 20, health: 36, armorLevel: 10, attack: 45 },
      blow: { damage: 4, variance: 0.5, type: DAMAGE.pierce },
    },
    [
      ...[drop(GOODS.coins, 30), drop(LOOT.quill, 3)],
      ...[drop(LOOT.bell, 1, 0.4), drop(GOODS.healthPotion, 1, 0.4)],
    ],
  ),
  mossback: monster(
    900_802,
    'mossback',
    { name: 'Mossback', level: 6, experience: 1500, creatureType: CREATURE_TYPE.golem, sightM: 6 },
    {
      ...{ attributes: 30, health: 70, armorLevel: 20, attack: 50 },
      blow: { damage: 7, variance: 0.5, type: DAMAGE.bludgeon },
    },
    [drop(GOODS.coins, 80), drop(LOOT.heartstone), drop(GOODS.key)],
  ),
  dummy: monster(
    900_803,
    'dummy',
    {
      ...{ name: 'Sparring Dummy', level: 1, experience: 0, creatureType: CREATURE_TYPE.target },
      tolerance: TOLERANCE.neverAttacks,
    },
    {
      ...{ attributes: 10, health: 2000, armorLevel: 0, attack: 0 },
      blow: { damage: 1, variance: 0, type: DAMAGE.bludgeon },
    },
    [],
  ),
};
