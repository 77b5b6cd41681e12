// A character's saved sheet, come alive. Each method that changes it returns what tells its owner.

import { skillRulesOf } from '../../../../shared/assets/skills.ts';
import { hasOption, type CharacterOption } from '../../../../shared/character-options.ts';
import { isVitae } from '../../../../shared/formulas/enchantments.ts';
import { vitaeAfterDeath } from '../../../../shared/formulas/experience.ts';
import {
  attributeLevel,
  burdenOn,
  skillLevel,
  UNTRAINED,
  vitalLevel,
  type LevelRules,
} from '../../../../shared/formulas/levels.ts';
import { jumpStamina, runRate } from '../../../../shared/formulas/movement.ts';
import {
  OWN_INT,
  SKILL,
  type AttributeName,
  type OwnInt,
  type VitalName,
} from '../../../../shared/formulas/stats.ts';
import type { ServerMessage } from '../../../protocol/index.ts';
import { GRIMOIRE } from '../../tables/magic.ts';
import { SKILLS, VITALS } from '../../tables/skills.ts';
import { Aura } from './aura.ts';
import type { Character, SavedSheet } from './saved.ts';
import { Vital } from './vital.ts';

export const RULES: LevelRules = { skills: skillRulesOf(SKILLS.skills.entries), vitals: VITALS };

export class Sheet {
  readonly health: Vital;
  readonly stamina: Vital;
  readonly mana: Vital;
  readonly all: readonly Vital[];
  readonly aura: Aura;
  readonly #guid: number;
  readonly #saved: SavedSheet;
  readonly #sequences = new Map<string, number>();

  constructor({ guid, sheet }: Pick<Character, 'guid' | 'sheet'>) {
    const vital = (name: VitalName) =>
      new Vital(name, sheet.vitals[name], () => vitalLevel(sheet, RULES, name).current);
    this.#guid = guid;
    this.#saved = sheet;
    this.health = vital('health');
    this.stamina = vital('stamina');
    this.mana = vital('mana');
    this.all = [this.health, this.stamina, this.mana];
    this.aura = new Aura(sheet);
    // Items have new guids on each visit, and cast their spells afresh.
    this.aura.dispel((spell) => spell.durationS < 0 && !isVitae(spell));
    Reflect.deleteProperty(sheet.ints, OWN_INT.combatMode);
    // One whose line dropped as they died would otherwise never recover.
    if (this.health.isSpent) this.health.setShare(0.75);
  }

  get level(): number {
    return this.int('level');
  }

  get runRate(): number {
    const skill = this.stamina.isSpent ? 0 : this.skill(SKILL.run);
    return runRate(skill, burdenOn(this.#saved).share);
  }

  /** With spells, as is `skill`. */
  attribute(name: AttributeName): number {
    return attributeLevel(this.#saved, name).current;
  }

  skill(id: number): number {
    return skillLevel(this.#saved, RULES, id).current;
  }

  /** One of `TRAINING`. */
  training(id: number): number {
    return (this.#saved.skills[id] ?? UNTRAINED).training;
  }

  hasOption(option: CharacterOption): boolean {
    return hasOption(this.#saved.options, option);
  }

  int(name: OwnInt): number {
    return this.#saved.ints[OWN_INT[name]] ?? 0;
  }

  /** Like ACE, it tells the owner even if nothing has changed. */
  setInt(name: OwnInt, value: number): ServerMessage[] {
    this.#saved.ints[OWN_INT[name]] = value;
    return [{ name: 'PrivateUpdatePropertyInt', fields: this.update('int', OWN_INT[name], value) }];
  }

  /** The fields of a private update, under that property's own counter. */
  update<Value>(kind: string, property: number, value: Value) {
    const key = `${kind} ${property}`;
    const sequence = this.#sequences.get(key) ?? 0;
    this.#sequences.set(key, (sequence + 1) & 0xff);
    return { sequence, property, value };
  }

  /** A jump is never refused, however little is left. */
  payForJump(power: number): ServerMessage[] {
    const effort = power > 0 ? Math.min(1, power) : 0;
    const updates = this.stamina.spend(jumpStamina(effort, burdenOn(this.#saved).share, false));
    if (updates.length === 0 || !this.stamina.isSpent) return updates;
    const text = 'You are out of breath. Rest a while, or sit down to recover sooner.';
    return [...updates, { name: 'CommunicationTransientString', fields: { text } }];
  }

  /** The dead recover nothing. */
  recover(ease: number): ServerMessage[] {
    return this.health.isSpent ? [] : this.all.flatMap((vital) => vital.recover(ease));
  }

  /** Lays one of the world's spells on them, for its usual time unless another is given. */
  enchant(spell: number, caster: number, durationS?: number): ServerMessage[] {
    const { record, effect } = GRIMOIRE.get(spell) ?? {};
    if (!record || effect?.kind !== 'enchant') return [];
    return this.aura.add({
      ...{ spell, caster, category: record.category, power: record.power },
      durationS: durationS ?? record.durationS ?? 0,
      modifier: { flags: effect.type, key: effect.key, value: effect.by },
    });
  }

  inflictVitae(): ServerMessage[] {
    return [
      ...this.setInt('deathLevel', this.level),
      ...this.setInt('vitaeExperience', 0),
      ...this.aura.setVitae(vitaeAfterDeath(this.aura.vitae, this.level), this.#guid),
    ];
  }
}
