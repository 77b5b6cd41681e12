import {
  array,
  EncodeError,
  encodeWindows1252,
  f32,
  f64,
  mapped,
  struct,
  u32,
  type Codec,
  type Value,
} from '../codec/index.ts';
import { ids, obfuscatedText, table } from './primitives.ts';

export const SPELL_TABLE_ID = 0x0e00000e;
export const SPELL_COMPONENT_TABLE_ID = 0x0e00000f;

export const SPELL_TYPE = {
  enchantment: 1,
  portalLink: 5,
  portalRecall: 6,
  portalSummon: 7,
  fellowEnchantment: 12,
} as const;

const FORMULA_SLOTS = 8;

/** The PJW string hash, over signed bytes. */
export function hashText(text: string): number {
  let hash = 0;
  for (const byte of Int8Array.from(encodeWindows1252(text))) {
    hash = (hash << 4) + byte;
    hash = (hash ^ ((hash >>> 28) << 4)) & 0x0fffffff;
  }
  return hash;
}

/** Component ids. Each is stored plus a key made from the spell's text; an empty slot is 0. */
function formula(name: string, description: string): Codec<readonly number[]> {
  const key = (hashText(name) % 0x12107680) + (hashText(description) % 0xbeadcf45);
  return mapped(
    array(u32, FORMULA_SLOTS),
    // ACE finds that only the low byte is right in some retail spells with accented text.
    (slots): readonly number[] =>
      slots.filter((slot) => slot !== 0).map((slot) => (slot - key) & 0xff),
    (components) => {
      if (components.length > FORMULA_SLOTS || components.some((id) => id > 0xff)) {
        throw new EncodeError(
          `a formula holds up to ${FORMULA_SLOTS} components, with ids below 256`,
        );
      }
      const slots = components.map((id) => (id + key) >>> 0);
      return Array.from({ length: FORMULA_SLOTS }, (_, index) => slots[index] ?? 0);
    },
  );
}

const spell = struct({
  name: obfuscatedText,
  description: obfuscatedText,
  school: u32,
  icon: u32,
  category: u32,
  flags: u32,
  baseMana: u32,
  baseRangeM: f32,
  rangePerSkillM: f32,
  power: u32,
  economyMod: f32,
  formulaVersion: u32,
  componentLoss: f32,
  type: u32,
  spell: u32,
})
  .when(({ type }) => type === SPELL_TYPE.enchantment || type === SPELL_TYPE.fellowEnchantment, {
    durationS: f64,
    degradeModifier: f32,
    degradeLimit: f32,
  })
  .when(({ type }) => type === SPELL_TYPE.portalSummon, { portalLifetimeS: f64 })
  .using(({ name, description }) => ({ formula: formula(name, description) }))
  .and({
    casterEffect: u32,
    targetEffect: u32,
    fizzleEffect: u32,
    recoveryIntervalS: f64,
    recoveryAmount: f32,
    displayOrder: u32,
    targetItemTypes: u32,
    manaPerTarget: u32,
  });
export type Spell = Value<typeof spell>;

/** `sets` is by equipment set, then by the pieces worn. Files from 2006 and earlier have none. */
export const spellTable = struct({ id: u32, spells: table(u32, spell) }).trailing({
  sets: table(u32, table(u32, ids)),
});
export type SpellTable = Value<typeof spellTable>;

const component = struct({
  name: obfuscatedText,
  category: u32,
  icon: u32,
  type: u32,
  gesture: u32,
  gestureS: f32,
  word: obfuscatedText,
  burnRate: f32,
});

export const spellComponentTable = struct({ id: u32, components: table(u32, component) });
export type SpellComponentTable = Value<typeof spellComponentTable>;
