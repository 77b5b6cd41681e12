// What the weenies of all living things share.

import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import { COMBAT_TABLE } from '../tables/combat.ts';
import { PERSON, SOUND_TABLES } from '../world/content.ts';
import { BADGES } from '../world/icons/ids.ts';
import { ALWAYS_ON_RADAR, DAMAGE, ITEM_TYPE, USABLE, type Body } from './weenie.ts';

const { edgeSlide, gravity, ignoreCollisions, reportCollisions } = PHYSICS_STATE;
const WALKER = reportCollisions | gravity | edgeSlide;
const YELLOW = 8;
const UNTOUCHABLE = 0x10;

export const CREATURE_TYPE = { golem: 13, armoredillo: 17, human: 31, target: 76, fungus: 82 };
export const TOLERANCE = { neverAttacks: 0x1, onlyRetaliates: 0x40, sparesPlayers: 0x80 } as const;

export const ORDINARY_BODY: Body = {
  ...{ attributes: 50, health: 25, stamina: 50, mana: 50, armorLevel: 0 },
  blow: { damage: 2, variance: 0.75, type: DAMAGE.bludgeon },
  skills: new Map(),
};

export const CREATURE = {
  itemType: ITEM_TYPE.creature,
  level: 1,
  itemSlots: 102,
  packSlots: 7,
  usable: USABLE.no,
  physicsState: WALKER,
  radarBehavior: ALWAYS_ON_RADAR,
  stuck: true,
  heartbeatS: 5,
  healthRate: 0.5,
  staminaRate: 2,
  manaRate: 1,
};

export const HUMAN = {
  ...CREATURE,
  setup: PERSON.setup,
  motionTable: PERSON.motionTable,
  soundTable: SOUND_TABLES.person,
  effectTable: PERSON.effectTable,
  combatTable: COMBAT_TABLE.id,
  basePalette: PERSON.basePalette,
  icon: BADGES.islander,
  creatureType: CREATURE_TYPE.human,
};

/** What makes a creature one that players can't attack. */
export const FRIENDLY = {
  attackable: false,
  radarColor: YELLOW,
  playerKillerStatus: UNTOUCHABLE,
  physicsState: WALKER | ignoreCollisions,
};
