// A weenie is a server's template for one kind of object. This turns one into ACE's rows.

import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import type { Position } from '../../../shared/space/position.ts';
import { insert, literal, type Row, type SqlValue } from './sql.ts';

export const WEENIE_TYPE = {
  generic: 1,
  clothing: 2,
  launcher: 3,
  ammunition: 5,
  meleeWeapon: 6,
  portal: 7,
  coin: 9,
  creature: 10,
  admin: 11,
  corpse: 14,
  door: 19,
  lifestone: 25,
  spellComponent: 32,
  spellProjectile: 33,
  caster: 35,
} as const;

export const ITEM_TYPE = {
  clothing: 0x4,
  creature: 0x10,
  money: 0x40,
  container: 0x200,
  spellComponent: 0x1000,
} as const;

export const ALWAYS_ON_RADAR = 4;
export const USABLE = { no: 0x1, opened: 0x30 } as const;
export const DAMAGE = { slash: 0x1, pierce: 0x2, bludgeon: 0x4, fire: 0x10, health: 0x80 } as const;

const { ethereal, gravity, ignoreCollisions } = PHYSICS_STATE;

/** A thing that lies where it is dropped, and is walked through. */
export const LOOSE = { usable: USABLE.no, physicsState: ethereal | ignoreCollisions | gravity };

/** Each property's number, under the table that holds it. */
const PROPERTIES = {
  int: {
    itemType: 1,
    creatureType: 2,
    clothingPriority: 4,
    burden: 5,
    itemSlots: 6,
    packSlots: 7,
    validLocations: 9,
    maxStackSize: 11,
    stackSize: 12,
    unitBurden: 13,
    unitValue: 15,
    usable: 16,
    value: 19,
    level: 25,
    damage: 44,
    damageType: 45,
    combatStyle: 46,
    attackType: 47,
    weaponSkill: 48,
    weaponTime: 49,
    ammoType: 50,
    combatUse: 51,
    tolerance: 67,
    targeting: 68,
    foeType: 73,
    physicsState: 93,
    radarColor: 95,
    allowedCombatStyles: 101,
    portalRestrictions: 111,
    radarBehavior: 133,
    playerKillerStatus: 134,
  },
  bool: {
    stuck: 1,
    spendsMana: 6,
    castsLikeAPlayer: 7,
    attackable: 19,
    immobile: 52,
    invincible: 98,
  },
  float: {
    heartbeatS: 1,
    healthRate: 3,
    staminaRate: 4,
    manaRate: 5,
    resetS: 11,
    damageVariance: 22,
    speedMPerS: 26,
    sightM: 31,
    useRadiusM: 54,
    translucency: 76,
  },
  string: { name: 1, useMessage: 18 },
  d_i_d: {
    setup: 1,
    motionTable: 2,
    combatTable: 4,
    basePalette: 6,
    clothingTable: 7,
    effectTable: 22,
  },
} as const;

type Named<Table extends keyof typeof PROPERTIES, V> = Partial<
  Record<keyof (typeof PROPERTIES)[Table], V>
>;

export type Properties = Named<'int', number> &
  Named<'float', number> &
  Named<'d_i_d', number> &
  Named<'bool', boolean> &
  Named<'string', string> & { name: string };

interface Emote {
  readonly category: number;
  /** Of the emotes in a category, ACE plays the first whose threshold is above its roll. */
  readonly threshold: number;
  readonly actions: readonly Row[];
}

export interface Weenie {
  readonly id: number;
  readonly className: string;
  readonly type: number;
  readonly properties: Readonly<Properties>;
  /** Rows of other `weenie_properties_` tables, by the rest of the table's name. */
  readonly details?: Readonly<Record<string, readonly Row[]>>;
  readonly emotes?: readonly Emote[];
}

/** One of a weenie's objects, with the place where it starts. */
export interface Resident {
  readonly weenie: Weenie;
  readonly home: Position;
}

export function positionColumns({ cell, origin, rotation }: Position): Row {
  const [x, y, z, w] = rotation;
  return {
    obj_Cell_Id: cell,
    origin_X: origin[0],
    origin_Y: origin[1],
    origin_Z: origin[2],
    angles_W: w,
    angles_X: x,
    angles_Y: y,
    angles_Z: z,
  };
}

function propertyRows(
  properties: Readonly<Partial<Record<string, SqlValue>>>,
): Record<string, Row[]> {
  const rowsFor = (numbers: Readonly<Record<string, number>>) =>
    Object.entries(numbers).flatMap(([name, type]) => {
      const value = properties[name];
      return value === undefined ? [] : [{ type, value }];
    });
  return Object.fromEntries(
    Object.entries(PROPERTIES).map(([table, numbers]) => [table, rowsFor(numbers)]),
  );
}

function emoteStatements(weenie: number, { category, threshold, actions }: Emote): string[] {
  const emote = { variable: 'emote' };
  return [
    ...insert('weenie_properties_emote', [{ object_Id: weenie, category, probability: threshold }]),
    `SET ${literal(emote)} = LAST_INSERT_ID();`,
    ...insert(
      'weenie_properties_emote_action',
      actions.map((action, order) => ({ emote_Id: emote, order, ...action })),
    ),
  ];
}

export function weenieStatements({
  id,
  className,
  type,
  properties,
  details,
  emotes = [],
}: Weenie): string[] {
  return [
    ...insert('weenie', [{ class_Id: id, class_Name: className, type }]),
    ...Object.entries({ ...propertyRows(properties), ...details }).flatMap(([table, rows]) =>
      insert(
        `weenie_properties_${table}`,
        rows.map((row) => ({ object_Id: id, ...row })),
      ),
    ),
    ...emotes.flatMap((emote) => emoteStatements(id, emote)),
  ];
}
