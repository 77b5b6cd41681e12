// What the weenies of all living things share.

import type { Dressing } from '../../../shared/ipc/receipts.ts';
import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import { COMBAT_TABLE } from '../tables/combat.ts';
import { ATTRIBUTE } from '../tables/skills.ts';
import { PERSON } from '../world/content.ts';
import type { Row } from './sql.ts';
import { ALWAYS_ON_RADAR, DAMAGE, ITEM_TYPE, USABLE } from './weenie.ts';

const { edgeSlide, gravity, ignoreCollisions, reportCollisions } = PHYSICS_STATE;
const WALKER = reportCollisions | gravity | edgeSlide;
const YELLOW = 8;
const UNTOUCHABLE = 0x10;
const MAX_VITALS = [1, 3, 5];

/** Head, chest, abdomen; upper arm, forearm, hand; thigh, shin, foot. Heights count down from 1. */
const BODY_PART_HEIGHTS = [1, 1, 2, 1, 2, 2, 3, 3, 3];
const STRIKING_PARTS = [5, 8];

/** Each part takes an equal share of the blows at its height, from every side. */
function bodyPart(height: number, key: number): Row {
  const armor = ['Slash', 'Pierce', 'Bludgeon', 'Cold', 'Fire', 'Acid', 'Electric', 'Nether'].map(
    (damage): [string, number] => [`armor_Vs_${damage}`, 0],
  );
  const chances = ['h', 'm', 'l'].flatMap((level, index) =>
    ['l_f', 'r_f', 'l_b', 'r_b'].map((side): [string, number] => [
      `${level}_${side}`,
      index + 1 === height ? 0.33 : 0,
    ]),
  );
  const strikes = STRIKING_PARTS.includes(key);
  return {
    key,
    d_Type: DAMAGE.bludgeon,
    d_Val: strikes ? 2 : 0,
    d_Var: strikes ? 0.75 : 0,
    base_Armor: 0,
    b_h: height,
    ...Object.fromEntries([...armor, ...chances]),
  };
}

const UNRAISED = { level_From_C_P: 0, c_P_Spent: 0 };

/** `extraVitality` is added to the health, stamina and mana that its attributes give it. */
export function bodyRows(extraVitality = 0): Record<string, Row[]> {
  const vital = { init_Level: extraVitality, ...UNRAISED, current_Level: 0 };
  return {
    attribute: Object.values(ATTRIBUTE).map((type) => ({ type, init_Level: 50, ...UNRAISED })),
    attribute_2nd: MAX_VITALS.map((type) => ({ type, ...vital })),
    body_part: BODY_PART_HEIGHTS.map(bodyPart),
  };
}

export function dressingRows({
  subPalettes,
  textureSwaps,
  partSwaps,
}: Dressing): Record<string, Row[]> {
  return {
    palette: subPalettes.map(({ palette, offset, count }) => ({
      sub_Palette_Id: palette,
      offset: offset / 8,
      length: count / 8,
    })),
    texture_map: textureSwaps.map(({ part, from, to }) => ({
      index: part,
      old_Id: from,
      new_Id: to,
    })),
    anim_part: partSwaps.map(({ part, gfxObj }) => ({ index: part, animation_Id: gfxObj })),
  };
}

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
  effectTable: PERSON.effectTable,
  combatTable: COMBAT_TABLE.id,
  basePalette: PERSON.basePalette,
};

/** What makes a creature one that players can't attack. */
export const FRIENDLY = {
  attackable: false,
  radarColor: YELLOW,
  playerKillerStatus: UNTOUCHABLE,
  physicsState: WALKER | ignoreCollisions,
};
