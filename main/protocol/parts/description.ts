// The two halves of an object's description: its body, and what the game's rules know of it.

import {
  bool32,
  f32,
  f64,
  i32,
  list,
  packedId,
  position,
  sized,
  struct,
  u16,
  u32,
  u8,
  vec3,
  type Value,
} from '../../../shared/codec/index.ts';
import { movement } from './motion.ts';
import { serverText } from './text.ts';
import { datId, hashTable } from './values.ts';

const sequences = struct({
  position: u16,
  movement: u16,
  state: u16,
  vector: u16,
  teleport: u16,
  serverControl: u16,
  forcePosition: u16,
  appearance: u16,
  instance: u16,
});
/** An object's nine counters. Other messages carry a few of them, under the same names. */
export type Sequences = Value<typeof sequences>;

export const physicsDescription = struct({ flags: u32, state: u32 })
  .flagged('flags', 0x10000, { movement: sized(u32, movement), autonomous: bool32 })
  .flagged('flags', 0x20000, { placement: u32 })
  .flagged('flags', 0x08000, { position })
  .flagged('flags', 0x00002, { motionTable: u32 })
  .flagged('flags', 0x00800, { soundTable: u32 })
  .flagged('flags', 0x01000, { effectTable: u32 })
  .flagged('flags', 0x00001, { setup: u32 })
  .flagged('flags', 0x00020, { parent: struct({ guid: u32, location: u32 }) })
  .flagged('flags', 0x00040, { children: list(u32, struct({ guid: u32, location: u32 })) })
  .flagged('flags', 0x00080, { scale: f32 })
  .flagged('flags', 0x00100, { friction: f32 })
  .flagged('flags', 0x00200, { elasticity: f32 })
  .flagged('flags', 0x40000, { translucency: f32 })
  .flagged('flags', 0x00004, { velocity: vec3 })
  .flagged('flags', 0x00008, { acceleration: vec3 })
  .flagged('flags', 0x00010, { omega: vec3 })
  .flagged('flags', 0x02000, { defaultEffect: u32 })
  .flagged('flags', 0x04000, { defaultEffectIntensity: f32 })
  .and({ sequences })
  .align();
export type PhysicsDescription = Value<typeof physicsDescription>;

/** Who may enter a house. Each guest's value says whether they may also use its storage. */
export const houseRestrictions = struct({})
  .filler(u32, 0x10000002)
  .and({ open: bool32, monarch: u32, guests: hashTable(89, bool32, 0x300) });

const icon = datId(0x06000000);

export const weenieDescription = struct({
  flags: u32,
  name: serverText,
  wcid: packedId(0),
  icon,
  itemType: u32,
  descriptionFlags: u32,
})
  .align()
  .flagged('descriptionFlags', 0x04000000, { moreFlags: u32 })
  .flagged('flags', 0x00000001, { pluralName: serverText })
  .flagged('flags', 0x00000002, { itemCapacity: u8 })
  .flagged('flags', 0x00000004, { containerCapacity: u8 })
  .flagged('flags', 0x00000100, { ammoType: u16 })
  .flagged('flags', 0x00000008, { value: i32 })
  .flagged('flags', 0x00000010, { usable: u32 })
  .flagged('flags', 0x00000020, { useRadiusM: f32 })
  .flagged('flags', 0x00080000, { targetType: u32 })
  .flagged('flags', 0x00000080, { uiEffects: u32 })
  .flagged('flags', 0x00000200, { combatUse: u8 })
  .flagged('flags', 0x00000400, { structure: u16 })
  .flagged('flags', 0x00000800, { maxStructure: u16 })
  .flagged('flags', 0x00001000, { stackSize: u16 })
  .flagged('flags', 0x00002000, { maxStackSize: u16 })
  .flagged('flags', 0x00004000, { container: u32 })
  .flagged('flags', 0x00008000, { wielder: u32 })
  .flagged('flags', 0x00010000, { validLocations: u32 })
  .flagged('flags', 0x00020000, { wieldedLocation: u32 })
  .flagged('flags', 0x00040000, { coverage: u32 })
  .flagged('flags', 0x00100000, { radarColor: u8 })
  .flagged('flags', 0x00800000, { radarBehavior: u8 })
  .flagged('flags', 0x08000000, { effect: u16 })
  .flagged('flags', 0x01000000, { workmanship: f32 })
  .flagged('flags', 0x00200000, { burden: u16 })
  .flagged('flags', 0x00400000, { spell: u16 })
  .flagged('flags', 0x02000000, { houseOwner: u32 })
  .flagged('flags', 0x04000000, { houseRestrictions })
  .flagged('flags', 0x20000000, { hookItemTypes: u32 })
  .flagged('flags', 0x00000040, { monarch: u32 })
  .flagged('flags', 0x10000000, { hookType: u16 })
  .flagged('flags', 0x40000000, { iconOverlay: icon })
  .flagged('moreFlags', 0x1, { iconUnderlay: icon })
  .flagged('flags', 0x80000000, { material: u32 })
  .flagged('moreFlags', 0x2, { cooldown: i32 })
  .flagged('moreFlags', 0x4, { cooldownS: f64 })
  .flagged('moreFlags', 0x8, { petOwner: u32 })
  .align();
export type WeenieDescription = Value<typeof weenieDescription>;
