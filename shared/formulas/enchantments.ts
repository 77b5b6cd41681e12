// How the spells that lie on someone stack.

export const ENCHANTMENT_FLAG = {
  attribute: 0x1,
  vital: 0x2,
  int: 0x4,
  float: 0x8,
  skill: 0x10,
  bodyArmour: 0x80,
  oneStat: 0x1000,
  everyStat: 0x2000,
  multiplies: 0x4000,
  adds: 0x8000,
  attackSkills: 0x10000,
  defenceSkills: 0x20000,
  vitae: 0x800000,
  cooldown: 0x1000000,
  beneficial: 0x2000000,
} as const;
type Flag = keyof typeof ENCHANTMENT_FLAG;

export const VITAE_SPELL = 666;
/** An item's cooldown is an enchantment whose spell is this plus the item's cooldown id. */
export const COOLDOWN_SPELLS = 0x8000;

export interface Enchantment {
  readonly spell: number;
  readonly layer: number;
  readonly category: number;
  readonly power: number;
  /** Counts down from 0 as the spell ages. */
  readonly startS: number;
  /** Negative for a spell that never runs out, such as an item's. */
  readonly durationS: number;
  readonly caster: number;
  readonly modifier: { readonly flags: number; readonly key: number; readonly value: number };
}

export function isMarked({ modifier }: Pick<Enchantment, 'modifier'>, flag: Flag): boolean {
  return (modifier.flags & ENCHANTMENT_FLAG[flag]) !== 0;
}

export function isVitae(enchantment: Enchantment): boolean {
  return enchantment.spell === VITAE_SPELL || isMarked(enchantment, 'vitae');
}

export function isCooldown({ spell }: Enchantment): boolean {
  return spell >= COOLDOWN_SPELLS;
}

/** Death ends these, and spares an item's spells, cooldowns and the penalty for dying. */
export function endsAtDeath(enchantment: Enchantment): boolean {
  return enchantment.durationS >= 0 && !isVitae(enchantment) && !isCooldown(enchantment);
}

/** Of each category only the strongest counts, or of equals the last in the order cast. */
export function inEffect<Spell extends Enchantment>(spells: readonly Spell[]): Spell[] {
  const strongest = new Map<number, Spell>();
  for (const spell of spells) {
    const rival = strongest.get(spell.category);
    if (!rival || spell.power >= rival.power) strongest.set(spell.category, spell);
  }
  return [...strongest.values()];
}

export interface Modifiers {
  readonly factor: number;
  readonly addend: number;
}

/** What those of `spells` that `applies` picks do together. Sums are in single precision. */
export function modifiersOf(
  spells: readonly Enchantment[],
  applies: (spell: Enchantment) => boolean,
): Modifiers {
  const picked = spells.filter(
    (spell) => !isVitae(spell) && Number.isFinite(spell.modifier.value) && applies(spell),
  );
  const values = (flag: Flag) =>
    inEffect(picked.filter((spell) => isMarked(spell, flag))).map(({ modifier }) => modifier.value);
  return {
    factor: values('multiplies').reduce((total, value) => Math.fround(total * value), 1),
    addend: values('adds').reduce((total, value) => Math.fround(total + value), 0),
  };
}

/** Picks the spells on one attribute, vital, skill or property. */
export function onStat(kind: Flag, id: number): (spell: Enchantment) => boolean {
  return (spell) =>
    isMarked(spell, kind) && spell.modifier.key === (isMarked(spell, 'everyStat') ? 0 : id);
}

/** What dying has left of vitals and skills: 1 with no penalty. */
export function vitaeOf(spells: readonly Enchantment[]): number {
  const value = spells.find(isVitae)?.modifier.value ?? 1;
  return value > 0 && value < 1 ? value : 1;
}
