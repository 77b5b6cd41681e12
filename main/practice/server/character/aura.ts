// The spells that lie on someone, kept as ACE keeps them.

import {
  ENCHANTMENT_FLAG,
  endsAtDeath,
  isCooldown,
  isMarked,
  isVitae,
  VITAE_SPELL,
  vitaeOf,
  type Enchantment,
} from '../../../../shared/formulas/enchantments.ts';
import type { ServerFields, ServerMessage } from '../../../protocol/index.ts';

/** A duration of -1 makes it an item's, which lasts until it is dispelled. */
export type Casting = Omit<Enchantment, 'layer' | 'startS'>;

const VITAE_CATEGORY = 204;
const { skill, vital, everyStat, multiplies, vitae } = ENCHANTMENT_FLAG;
const VITAE_FLAGS = skill | vital | everyStat | multiplies | vitae;

function onWire(spell: Enchantment): ServerFields<'MagicUpdateEnchantment'> {
  return { ...spell, flags: 0, degradeModifier: 0, degradeLimit: -666, lastDegradedS: 0 };
}

/** Each method that changes it returns the messages that tell its owner. */
export class Aura {
  readonly #saved: { enchantments: Enchantment[] };

  constructor(saved: { enchantments: Enchantment[] }) {
    this.#saved = saved;
  }

  /** In the order cast. */
  get active(): readonly Enchantment[] {
    return this.#saved.enchantments;
  }

  /** 1 with no penalty. */
  get vitae(): number {
    return vitaeOf(this.active);
  }

  /** Its part of a PlayerDescription. */
  get description(): ServerFields<'PlayerDescription'>['enchantments'] {
    if (this.active.length === 0) return undefined;
    const all = this.active.map(onWire);
    const spells = all.filter((spell) => !isVitae(spell) && !isCooldown(spell));
    return {
      flags: 0,
      multiplying: spells.filter((spell) => isMarked(spell, 'multiplies')),
      adding: spells.filter((spell) => !isMarked(spell, 'multiplies')),
      cooldowns: all.filter(isCooldown),
      vitae: all.find(isVitae),
    };
  }

  /** The same spell from the same caster starts again. Any other takes its category's next layer. */
  add(casting: Casting): ServerMessage[] {
    const rivals = this.active.filter(({ category }) => category === casting.category);
    const same = rivals.find(
      ({ spell, caster }) => spell === casting.spell && caster === casting.caster,
    );
    const layer = same?.layer ?? Math.max(0, ...rivals.map((rival) => rival.layer)) + 1;
    this.#take((spell) => spell === same);
    return this.#put({ ...casting, layer, startS: 0 });
  }

  /** Silently, as when the item that cast them is taken off. */
  dispel(picks: (spell: Enchantment) => boolean): ServerMessage[] {
    return this.#take(picks).map((fields) => ({ name: 'MagicDispelEnchantment', fields }));
  }

  /** As if they had run out. */
  end(picks: (spell: Enchantment) => boolean): ServerMessage[] {
    return this.#take(picks).map((fields) => ({ name: 'MagicRemoveEnchantment', fields }));
  }

  age(seconds: number): ServerMessage[] {
    this.#saved.enchantments = this.active.map((spell) =>
      spell.durationS < 0 ? spell : { ...spell, startS: spell.startS - seconds },
    );
    return this.end(({ durationS, startS }) => durationS >= 0 && durationS + startS <= 0);
  }

  /** What death does. */
  purge(): ServerMessage[] {
    this.#take(endsAtDeath);
    return [{ name: 'MagicPurgeEnchantments', fields: {} }];
  }

  setVitae(value: number, caster: number): ServerMessage[] {
    if (value >= 1) return this.end(isVitae);
    this.#take(isVitae);
    return this.#put({
      ...{ spell: VITAE_SPELL, layer: 0, category: VITAE_CATEGORY, power: 0, caster },
      ...{ startS: 0, durationS: -1, modifier: { flags: VITAE_FLAGS, key: 0, value } },
    });
  }

  #put(spell: Enchantment): ServerMessage[] {
    this.#saved.enchantments.push(spell);
    return [{ name: 'MagicUpdateEnchantment', fields: onWire(spell) }];
  }

  #take(picks: (spell: Enchantment) => boolean): Enchantment[] {
    const taken = this.active.filter(picks);
    this.#saved.enchantments = this.active.filter((spell) => !taken.includes(spell));
    return taken;
  }
}
