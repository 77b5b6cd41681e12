// A character's attributes, skills and enchantments.

import { f32, f64, list, struct, u16, u32 } from '../../../shared/codec/index.ts';

export const attribute = struct({ ranks: u32, base: u32, experienceSpent: u32 });

export const vital = attribute.and({ current: u32 });

export const skill = struct({ ranks: u16 }).filler(u16, 1).and({
  training: u32,
  experienceSpent: u32,
  base: u32,
  lastDifficulty: u32,
  lastUsedS: f64,
});

export const enchantment = struct({
  spell: u16,
  layer: u16,
  category: u16,
  flags: u16,
  power: u32,
  /** Counts down from 0 as the spell ages. */
  startS: f64,
  /** Negative for a spell that never runs out. */
  durationS: f64,
  caster: u32,
  degradeModifier: f32,
  degradeLimit: f32,
  lastDegradedS: f64,
  modifier: struct({ flags: u32, key: u32, value: f32 }),
}).flagged('flags', 0x1, { spellSet: u32 });

export const enchantments = list(u32, enchantment);
