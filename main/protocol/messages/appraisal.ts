// What examining an object reveals.

import { bool32, f32, f64, i32, i64, struct, u16, u32 } from '../../../shared/codec/index.ts';
import { action, event } from '../layout.ts';
import { serverText } from '../parts/text.ts';
import { hashTable, oneObject, u32List } from '../parts/values.ts';

/** One bit for each figure: whether a spell has changed it, and if so whether for the better. */
const highlights = struct({ changed: u16, raised: u16 });

const armor = struct({
  slash: f32,
  pierce: f32,
  bludgeon: f32,
  cold: f32,
  fire: f32,
  acid: f32,
  nether: f32,
  lightning: f32,
});

const creature = struct({ flags: u32, health: u32, maxHealth: u32 })
  .flagged('flags', 0x8, {
    attributes: struct({
      strength: u32,
      endurance: u32,
      quickness: u32,
      coordination: u32,
      focus: u32,
      self: u32,
      stamina: u32,
      mana: u32,
      maxStamina: u32,
      maxMana: u32,
    }),
  })
  .flagged('flags', 0x1, { highlights });

const weapon = struct({
  damageType: u32,
  speed: u32,
  skill: u32,
  damage: u32,
  variance: f64,
  damageModifier: f64,
  length: f64,
  maxVelocity: f64,
  offense: f64,
  maxVelocityEstimated: u32,
});

const armorLevels = struct({
  head: u32,
  chest: u32,
  abdomen: u32,
  upperArm: u32,
  lowerArm: u32,
  hand: u32,
  upperLeg: u32,
  lowerLeg: u32,
  foot: u32,
});

const appraisal = oneObject
  .and({ flags: u32, success: bool32 })
  .flagged('flags', 0x0001, { ints: hashTable(16, i32) })
  .flagged('flags', 0x2000, { int64s: hashTable(8, i64) })
  .flagged('flags', 0x0002, { bools: hashTable(8, bool32) })
  .flagged('flags', 0x0004, { floats: hashTable(8, f64) })
  .flagged('flags', 0x0008, { strings: hashTable(8, serverText) })
  .flagged('flags', 0x1000, { dataIds: hashTable(8, u32) })
  // The top bit marks a spell cast on the item, as opposed to one of its own.
  .flagged('flags', 0x0010, { spells: u32List })
  .flagged('flags', 0x0080, { armor })
  .flagged('flags', 0x0100, { creature })
  .flagged('flags', 0x0020, { weapon })
  .flagged('flags', 0x0040, { hook: struct({ flags: u32, validLocations: u32, ammoType: u32 }) })
  .flagged('flags', 0x0200, { armorHighlights: highlights })
  .flagged('flags', 0x0800, { weaponHighlights: highlights })
  .flagged('flags', 0x0400, { resistHighlights: highlights })
  .flagged('flags', 0x4000, { armorLevels });

export const server = { IdentifyObjectResponse: event(0x00c9, appraisal) };

export const client = { IdentifyObject: action(0x00c8, oneObject) };
