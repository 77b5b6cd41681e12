import { bool32, f64, i32, struct, u32, type Value } from '../codec/index.ts';
import { table, text } from './primitives.ts';

export const VITAL_TABLE_ID = 0x0e000003;
export const SKILL_TABLE_ID = 0x0e000004;

/** (bonus + weight1 × attribute1 + weight2 × attribute2) / divisor. */
const formula = struct({
  bonus: i32,
  weight1: i32,
  weight2: i32,
  divisor: i32,
  attribute1: u32,
  attribute2: u32,
});
export type AttributeFormula = Value<typeof formula>;

export const vitalTable = struct({ id: u32, health: formula, stamina: formula, mana: formula });
export type VitalTable = Value<typeof vitalTable>;

const skill = struct({
  description: text,
  name: text,
  icon: u32,
  trainedCost: i32,
  /** Includes `trainedCost`. */
  specializedCost: i32,
  category: u32,
  offeredAtCreation: bool32,
  /** 1 if it can be used untrained, 2 if not. */
  minimumTraining: u32,
  formula,
  upperBound: f64,
  lowerBound: f64,
  learnRate: f64,
});
export type Skill = Value<typeof skill>;

export const skillTable = struct({ id: u32, skills: table(u32, skill) });
export type SkillTable = Value<typeof skillTable>;
