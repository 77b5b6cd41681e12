// How fast the player runs and how high they jump, from what the server says of their character.

import type { SkillRule, SkillRules } from '../../../shared/assets/skills.ts';
import { burdenOf, carryingCapacity, runRate } from '../../../shared/formulas/movement.ts';
import type { ServerFields, ServerMessage } from '../../protocol/index.ts';
import type { Abilities } from '../../world/pilot.ts';
import type { AssetArrival } from '../outlets.ts';
import { Enchantments } from './enchantments.ts';

/** In the order of their ids, from 1. */
const ATTRIBUTES = ['strength', 'endurance', 'quickness', 'coordination', 'focus', 'self'] as const;
const attributeId = (name: (typeof ATTRIBUTES)[number]) => ATTRIBUTES.indexOf(name) + 1;

const SKILL = { jump: 22, run: 24 } as const;
const TRAINING = { untrained: 1, trained: 2, specialised: 3 } as const;
/** Its maximum and its level each have an id. The messages of both carry the level. */
const STAMINA_IDS = [3, 4];
const PROPERTY = {
  load: 5,
  carryingAugmentations: 230,
  jackOfAllTrades: 326,
  specialisedAura: 344,
  allSkillsAura: 365,
  enlightenment: 390,
} as const;
/** Spells take an attribute no lower than this, unless it began lower. */
const WEAKEST_ATTRIBUTE = 10;

function sumOver(divisor: number, attribute1: number, attribute2 = 0): SkillRule {
  const formula = { bonus: 0, weight1: 1, weight2: 1, divisor, attribute1, attribute2 };
  return { formula, usableUntrained: true };
}

/** Retail's, for as long as the SkillTable has not loaded. */
const USUAL_RULES: SkillRules = new Map([
  [SKILL.run, sumOver(1, attributeId('quickness'))],
  [SKILL.jump, sumOver(2, attributeId('strength'), attributeId('coordination'))],
]);

export class Physique {
  readonly #enchantments = new Enchantments();
  #rules = USUAL_RULES;
  #attributes: Record<number, ServerFields<'PrivateUpdateAttribute'>['value'] | undefined> = {};
  #skills: Record<number, ServerFields<'PrivateUpdateSkill'>['value'] | undefined> = {};
  #ints: Record<number, number | undefined> = {};
  #exhausted = false;
  #abilities: Abilities | undefined;

  get abilities(): Abilities {
    return (this.#abilities ??= this.#reckon());
  }

  /** Says whether the message changed anything. */
  receive(message: ServerMessage): boolean {
    const changed = [this.#enchantments.receive(message), this.#note(message)].includes(true);
    if (changed) this.#abilities = undefined;
    return changed;
  }

  takeAsset({ kind, outcome }: AssetArrival): void {
    if (kind !== 'skills' || !outcome.ok) return;
    this.#rules = outcome.asset;
    this.#abilities = undefined;
  }

  #note({ name, fields }: ServerMessage): boolean {
    switch (name) {
      case 'PlayerDescription':
        this.#attributes = Object.fromEntries(
          ATTRIBUTES.map((attribute) => [attributeId(attribute), fields.attributes?.[attribute]]),
        );
        this.#skills = { ...fields.skills };
        this.#ints = { ...fields.properties.ints };
        this.#exhausted = fields.attributes?.stamina?.current === 0;
        return true;
      case 'PrivateUpdateAttribute':
        this.#attributes[fields.property] = fields.value;
        return true;
      case 'PrivateUpdateSkill':
        this.#skills[fields.property] = fields.value;
        return true;
      case 'PrivateUpdatePropertyInt':
        this.#ints[fields.property] = fields.value;
        return true;
      case 'PrivateUpdateVital':
        return this.#noteVital(fields.property, fields.value.current);
      case 'PrivateUpdateAttribute2ndLevel':
        return this.#noteVital(fields.property, fields.value);
      default:
        return false;
    }
  }

  #noteVital(id: number, level: number): boolean {
    if (!STAMINA_IDS.includes(id)) return false;
    this.#exhausted = level === 0;
    return true;
  }

  #reckon(): Abilities {
    const strength = this.#attribute(attributeId('strength'));
    const capacity = carryingCapacity(strength, this.#int('carryingAugmentations'));
    // Until the server has described them, the player carries nothing.
    const burden = this.#int('load') === 0 ? 0 : burdenOf(this.#int('load'), capacity);
    const usable = (id: number) => (this.#exhausted ? 0 : this.#skill(id));
    return { runRate: runRate(usable(SKILL.run), burden), jumpSkill: usable(SKILL.jump), burden };
  }

  #int(name: keyof typeof PROPERTY): number {
    return this.#ints[PROPERTY[name]] ?? 0;
  }

  #attribute(id: number): number {
    const attribute = this.#attributes[id];
    if (!attribute) return 0;
    const own = attribute.base + attribute.ranks;
    const enchanted = Math.round(this.#enchantments.apply('attribute', id, own));
    return Math.max(own < WEAKEST_ATTRIBUTE ? 1 : WEAKEST_ATTRIBUTE, enchanted);
  }

  #fromAttributes({ formula }: SkillRule): number {
    const { bonus, weight1, attribute1, weight2, attribute2, divisor } = formula;
    const sum =
      bonus + weight1 * this.#attribute(attribute1) + weight2 * this.#attribute(attribute2);
    return divisor === 0 ? 0 : Math.round(sum / divisor);
  }

  #skill(id: number): number {
    const { training = TRAINING.untrained, base = 0, ranks = 0 } = this.#skills[id] ?? {};
    const rule = this.#rules.get(id);
    const trained = training >= TRAINING.trained;
    const innate = rule && (trained || rule.usableUntrained) ? this.#fromAttributes(rule) : 0;
    const boons = this.#int('allSkillsAura') + (trained ? this.#int('enlightenment') : 0);
    // These two come after the spells that multiply, so the penalty for dying spares them.
    const spared =
      5 * this.#int('jackOfAllTrades') +
      (training === TRAINING.specialised ? 2 * this.#int('specialisedAura') : 0);
    const enchanted = this.#enchantments.apply('skill', id, innate + base + ranks + boons);
    return Number.isFinite(enchanted) ? Math.max(0, Math.round(enchanted + spared)) : 0;
  }
}
