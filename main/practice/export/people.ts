// The weenies of players, of their corpses and of the townsfolk.

import type { Dressing } from '../../../shared/ipc/receipts.ts';
import { add, length, scale, subtract } from '../../../shared/space/frame.ts';
import type { Position } from '../../../shared/space/position.ts';
import { UNARMED_COMBAT } from '../tables/combat.ts';
import { ATTRIBUTE } from '../tables/skills.ts';
import { PERSON, TOWNSFOLK } from '../world/content.ts';
import type { Townsperson } from '../world/townsfolk.ts';
import type { Row } from './sql.ts';
import { positionColumns, WEENIE_TYPE, type Weenie } from './weenie.ts';

const TOWNSFOLK_WEENIE_BASE = 900_000;

const ITEM_TYPE = { creature: 0x10, container: 0x200 } as const;
const USABLE = { no: 0x1, opened: 0x30 } as const;
const STATE = {
  ethereal: 0x4,
  reportsCollisions: 0x8,
  ignoresCollisions: 0x10,
  gravity: 0x400,
  edgeSlide: 0x400000,
} as const;
const WALKER = STATE.reportsCollisions | STATE.gravity | STATE.edgeSlide;
const ALWAYS_ON_RADAR = 4;
const YELLOW = 8;
const KILLER_STATUS = { peaceful: 0x2, untouchable: 0x10 } as const;
const BLUDGEON = 0x4;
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
    d_Type: BLUDGEON,
    d_Val: strikes ? 2 : 0,
    d_Var: strikes ? 0.75 : 0,
    base_Armor: 0,
    b_h: height,
    ...Object.fromEntries([...armor, ...chances]),
  };
}

const UNRAISED = { level_From_C_P: 0, c_P_Spent: 0 };

const BODY = {
  attribute: Object.values(ATTRIBUTE).map((type) => ({ type, init_Level: 50, ...UNRAISED })),
  attribute_2nd: MAX_VITALS.map((type) => ({ type, init_Level: 0, ...UNRAISED, current_Level: 0 })),
  body_part: BODY_PART_HEIGHTS.map(bodyPart),
};

const MODEL = { setup: PERSON.setup, motionTable: PERSON.motionTable };

const LIVING = {
  ...MODEL,
  combatTable: UNARMED_COMBAT.id,
  basePalette: PERSON.basePalette,
  itemType: ITEM_TYPE.creature,
  level: 1,
  itemSlots: 102,
  packSlots: 7,
  physicsState: WALKER,
  radarBehavior: ALWAYS_ON_RADAR,
  stuck: true,
  heartbeatS: 5,
  healthRate: 0.5,
  staminaRate: 2,
  manaRate: 1,
};

function player(id: number, className: string, type: number): Weenie {
  const properties = {
    ...LIVING,
    name: 'Islander',
    usable: USABLE.no,
    attackable: true,
    playerKillerStatus: KILLER_STATUS.peaceful,
  };
  return { id, className, type, properties, details: BODY };
}

/** ACE finds these three by their class names. */
export const PLAYER_WEENIES: readonly Weenie[] = [
  player(1, 'human', WEENIE_TYPE.creature),
  player(4, 'admin', WEENIE_TYPE.admin),
  {
    id: 21,
    className: 'corpse',
    type: WEENIE_TYPE.corpse,
    properties: {
      ...MODEL,
      name: 'Corpse',
      itemType: ITEM_TYPE.container,
      itemSlots: 120,
      packSlots: 10,
      usable: USABLE.opened,
      useRadiusM: 2,
      stuck: true,
      heartbeatS: 5,
      physicsState: STATE.ethereal | STATE.ignoresCollisions | STATE.gravity,
    },
  },
];

const ON_HEARTBEAT = 5;
const ACTION = { say: 8, moveToPosition: 87 } as const;

/** ACE neither waits for a walk to end nor says when it has, so each leg is given its time. */
const STROLL_M_PER_S = 2.5;
const PAUSE_S = 4;
/** ACE's creatures run to anything that is 15 m away or more. */
const LONGEST_LEG_M = 12;

/** Equal legs along one straight walk, which stays in its landblock. */
function legs(from: Position, to: Position): { end: Position; lengthM: number }[] {
  const way = subtract(to.origin, from.origin);
  const count = Math.ceil(length(way) / LONGEST_LEG_M);
  return Array.from({ length: count }, (_, leg) => {
    const origin = add(from.origin, scale(way, (leg + 1) / count));
    return { end: leg + 1 === count ? to : { ...from, origin }, lengthM: length(way) / count };
  });
}

/** ACE works out each end's cell from its coordinates. */
function stroll(route: readonly Position[]): Row[] {
  const round = route.flatMap((from, index) =>
    legs(from, route[(index + 1) % route.length] ?? from),
  );
  return round.map(({ end }, index) => ({
    type: ACTION.moveToPosition,
    delay: Math.ceil((round.at(index - 1)?.lengthM ?? 0) / STROLL_M_PER_S) + PAUSE_S,
    ...positionColumns(end),
  }));
}

function dressingRows({ subPalettes, textureSwaps, partSwaps }: Dressing): Record<string, Row[]> {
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

function townsperson({ name, dressing, route, lines }: Townsperson, index: number): Weenie {
  // Each round opens with one of their lines. ACE would ignore a greeting during it.
  const emotes = lines.map((message, line) => ({
    category: ON_HEARTBEAT,
    threshold: (line + 1) / lines.length,
    actions: [{ type: ACTION.say, delay: PAUSE_S, extent: 0, message }, ...stroll(route)],
  }));
  return {
    id: TOWNSFOLK_WEENIE_BASE + index,
    className: `practicetownsperson${index}`,
    type: WEENIE_TYPE.creature,
    properties: {
      ...LIVING,
      name,
      usable: USABLE.no,
      attackable: false,
      radarColor: YELLOW,
      playerKillerStatus: KILLER_STATUS.untouchable,
      physicsState: WALKER | STATE.ignoresCollisions,
    },
    details: { ...BODY, ...dressingRows(dressing) },
    emotes,
  };
}

/** Each with the place where it starts. */
export function townsfolk(): { weenie: Weenie; home: Position }[] {
  return TOWNSFOLK.flatMap((person, index) =>
    person.route.slice(0, 1).map((home) => ({ weenie: townsperson(person, index), home })),
  );
}
