// What the server has said of the player's character, and the levels that follow from it.

import type { SkillRules } from '../../../shared/assets/skills.ts';
import { vitaeOf } from '../../../shared/formulas/enchantments.ts';
import {
  attributeLevel,
  attributeNamed,
  burdenOn,
  skillLevel,
  sumOver,
  UNRAISED,
  UNTRAINED,
  vitalLevel,
  type Burden,
  type Level,
  type SkillTrait,
  type Trait,
  type Traits,
} from '../../../shared/formulas/levels.ts';
import { runRate } from '../../../shared/formulas/movement.ts';
import {
  ATTRIBUTE,
  ATTRIBUTE_NAMES,
  byName,
  OWN_INT,
  OWN_INT64,
  SKILL,
  VITAL,
  VITAL_NAMES,
  type AttributeName,
  type OwnInt,
  type VitalName,
} from '../../../shared/formulas/stats.ts';
import type { AttributeFormula } from '../../../shared/records/skill-table.ts';
import type { ServerMessage } from '../../protocol/index.ts';
import type { Abilities } from '../../world/pilot.ts';
import { Cached } from '../cached.ts';
import type { Faculty } from '../faculty.ts';
import type { AssetArrival } from '../outlets.ts';
import { Enchantments } from './enchantments.ts';
import { Properties } from './properties.ts';

const { strength, endurance, quickness, coordination, self } = ATTRIBUTE;

function usual(name: string, formula: AttributeFormula) {
  return { name, description: '', icon: 0, trainedCost: 0, formula, usableUntrained: true };
}

/** Retail's formulas for moving and living, for as long as the tables have not loaded. */
const USUAL_RULES: SkillRules = {
  skills: new Map([
    [SKILL.run, usual('Run', sumOver(1, quickness))],
    [SKILL.jump, usual('Jump', sumOver(2, strength, coordination))],
  ]),
  vitals: { health: sumOver(2, endurance), stamina: sumOver(1, endurance), mana: sumOver(1, self) },
  experience: undefined,
  titles: new Map(),
  peoples: new Map(),
};

/** A vital's maximum and its level each have an id, and messages use both for the level. */
const vitalNamed = (id: number) => VITAL_NAMES.find((name) => [0, 1].includes(id - VITAL[name]));

export class Sheet implements Faculty {
  readonly properties = new Properties();
  readonly enchantments = new Enchantments();
  #rules = USUAL_RULES;
  #attributes = byName(ATTRIBUTE_NAMES, (): Trait => UNRAISED);
  #vitals = byName(VITAL_NAMES, (): Trait => UNRAISED);
  #skills: Record<number, SkillTrait | undefined> = {};
  #levels: Partial<Record<VitalName, number | undefined>> = {};
  #revision = 0;
  readonly #abilities = new Cached(() => this.#reckonAbilities());

  /** It rises whenever anything here changes, but for the present levels of the vitals. */
  get revision(): number {
    return this.#revision;
  }

  get rules(): SkillRules {
    return this.#rules;
  }

  get traits(): Traits {
    return {
      attributes: this.#attributes,
      vitals: this.#vitals,
      skills: this.#skills,
      ints: this.properties.ints,
      enchantments: this.enchantments.active,
    };
  }

  get abilities(): Abilities {
    return this.#abilities.value;
  }

  get burden(): Burden {
    return burdenOn(this.traits);
  }

  /** 1 with no penalty, and 0.95 after one death. */
  get vitae(): number {
    return vitaeOf(this.enchantments.active);
  }

  /** 0 if the server has not given it. */
  int(name: OwnInt): number {
    return this.properties.ints[OWN_INT[name]] ?? 0;
  }

  int64(name: keyof typeof OWN_INT64): number {
    return this.properties.int64s[OWN_INT64[name]] ?? 0;
  }

  attribute(name: AttributeName): Level {
    return attributeLevel(this.traits, name);
  }

  skill(id: number): Level {
    return skillLevel(this.traits, this.#rules, id);
  }

  /** One of `TRAINING`. */
  training(id: number): number {
    return (this.#skills[id] ?? UNTRAINED).training;
  }

  /** The most that the vital can be. */
  maximum(name: VitalName): Level {
    return vitalLevel(this.traits, this.#rules, name);
  }

  /** What is left of it, as the server last said. */
  vital(name: VitalName): number {
    return this.#levels[name] ?? 0;
  }

  receive(message: ServerMessage): boolean {
    if (message.name === 'PrivateUpdateAttribute2ndLevel') {
      return this.#noteLevel(message.fields.property, message.fields.value);
    }
    const takers = [this.enchantments, this.properties].filter((part) => part.receive(message));
    const changed = this.#note(message) || takers.length > 0;
    if (changed) this.#revise();
    return changed;
  }

  takeAsset({ kind, outcome }: AssetArrival): void {
    if (kind !== 'skills' || !outcome.ok) return;
    this.#rules = outcome.asset;
    this.#revise();
  }

  tick(timeMs: number): void {
    this.enchantments.tick(timeMs);
  }

  #revise(): void {
    this.#revision++;
    this.#abilities.expire();
  }

  #note({ name, fields }: ServerMessage): boolean {
    switch (name) {
      case 'PlayerDescription':
        this.#attributes = byName(ATTRIBUTE_NAMES, (each) => fields.attributes?.[each] ?? UNRAISED);
        this.#vitals = byName(VITAL_NAMES, (each) => fields.attributes?.[each] ?? UNRAISED);
        this.#levels = byName(VITAL_NAMES, (each) => fields.attributes?.[each]?.current);
        this.#skills = { ...fields.skills };
        return true;
      case 'PrivateUpdateAttribute': {
        const attribute = attributeNamed(fields.property);
        if (attribute) this.#attributes[attribute] = fields.value;
        return attribute !== undefined;
      }
      case 'PrivateUpdateSkill':
        this.#skills[fields.property] = fields.value;
        return true;
      case 'PrivateUpdateVital': {
        const vital = vitalNamed(fields.property);
        if (vital) this.#vitals[vital] = fields.value;
        return this.#noteLevel(fields.property, fields.value.current);
      }
      default:
        return false;
    }
  }

  #noteLevel(id: number, level: number): boolean {
    const vital = vitalNamed(id);
    if (vital) this.#levels[vital] = level;
    if (vital === 'stamina') this.#abilities.expire();
    return vital !== undefined;
  }

  #reckonAbilities(): Abilities {
    const burden = this.burden.share;
    const usable = (id: number) => (this.#levels.stamina === 0 ? 0 : this.skill(id).current);
    return { runRate: runRate(usable(SKILL.run), burden), jumpSkill: usable(SKILL.jump), burden };
  }
}
