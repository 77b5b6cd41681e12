// How skill and load decide speed and jumps. A burden of 1 is a load of 100%.

export const GRAVITY_MPS2 = 9.8;
const LOWEST_JUMP_M = 0.35;

export function carryingCapacity(strength: number, augmentations: number): number {
  return Math.max(0, strength) * (150 + 30 * Math.min(5, Math.max(0, augmentations)));
}

export function burdenOf(load: number, capacity: number): number {
  return capacity > 0 ? Math.max(0, load) / capacity : 3;
}

/** The share of a skill's effect that a burden leaves. */
export function loadFactor(burden: number): number {
  return Math.min(1, Math.max(0, 2 - burden));
}

export function runRate(skill: number, burden: number): number {
  // The retail client has this one exception to its own curve.
  if (skill === 800) return 4.5;
  return 1 + (2.75 * loadFactor(burden) * skill) / (skill + 200);
}

/** `power` runs from 0 to 1. */
export function jumpHeightM(skill: number, burden: number, power: number): number {
  const full = (22.2 * skill) / (skill + 1300) + 0.05;
  return Math.max(LOWEST_JUMP_M, loadFactor(burden) * Math.min(1, Math.max(0, power)) * full);
}

/** `fighting` holds for 20 s after a player killer's attack. */
export function jumpStamina(power: number, burden: number, fighting: boolean): number {
  // The cost is rounded from single precision, which decides it at whole numbers.
  const { fround } = Math;
  if (fighting) return Math.trunc(fround(fround(fround(power) + 1) * 100));
  const effort = fround(fround(fround(burden) + 0.5) * fround(power));
  return Math.ceil(fround(effort * 8 + 2));
}

export function launchSpeedMps(heightM: number): number {
  return Math.sqrt(2 * GRAVITY_MPS2 * heightM);
}
