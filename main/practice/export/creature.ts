// The rows of a creature's body and looks.

import type { Dressing } from '../../../shared/ipc/receipts.ts';
import type { Body } from '../catalogue/index.ts';
import { ATTRIBUTE } from '../tables/skills.ts';
import type { Row } from './sql.ts';

const TRAINED = 2;

/** Head, chest, abdomen; upper arm, forearm, hand; thigh, shin, foot. Heights count down from 1. */
const BODY_PART_HEIGHTS = [1, 1, 2, 1, 2, 2, 3, 3, 3];
const STRIKING_PARTS = [5, 8];

/** Each part takes an equal share of the blows at its height, from every side. */
function bodyPart({ armorLevel, blow }: Body, height: number, key: number): Row {
  const armor = ['Slash', 'Pierce', 'Bludgeon', 'Cold', 'Fire', 'Acid', 'Electric', 'Nether'].map(
    (damage): [string, number] => [`armor_Vs_${damage}`, armorLevel],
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
    d_Type: blow.type,
    d_Val: strikes ? blow.damage : 0,
    d_Var: strikes ? blow.variance : 0,
    base_Armor: armorLevel,
    b_h: height,
    ...Object.fromEntries([...armor, ...chances]),
  };
}

const UNRAISED = { level_From_C_P: 0, c_P_Spent: 0 };
const UNUSED = { level_From_P_P: 0, p_p: 0, resistance_At_Last_Check: 0, last_Used_Time: 0 };

/** A vital's row holds only what is added to the share from its attribute. */
export function bodyRows(body: Body): Record<string, Row[]> {
  const { attributes, health, stamina, mana, skills } = body;
  const vitals = [health - attributes / 2, stamina - attributes, mana - attributes];
  return {
    attribute: Object.values(ATTRIBUTE).map((type) => ({
      type,
      init_Level: attributes,
      ...UNRAISED,
    })),
    attribute_2nd: vitals.map((extra, n) => ({
      type: 1 + 2 * n,
      init_Level: extra,
      ...UNRAISED,
      current_Level: 0,
    })),
    body_part: BODY_PART_HEIGHTS.map((height, key) => bodyPart(body, height, key)),
    skill: [...skills].map(([type, extra]) => ({
      type,
      s_a_c: TRAINED,
      init_Level: extra,
      ...UNUSED,
    })),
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
