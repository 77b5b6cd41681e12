// A character in the making. Every change gives another that a server would accept.

import type { CreationRules } from '../../../shared/assets/creation.ts';
import {
  buildOf,
  fullestBuild,
  leastTraining,
  plainLooks,
  readyMade,
} from '../../../shared/formulas/creation-choices.ts';
import {
  attributeCreditsLeft,
  creationProblem,
  featureCount,
  FEATURES,
  GARMENT_SLOTS,
  garmentsOf,
  NO_HEADGEAR,
  skillCreditsLeft,
  startAreasOf,
  STARTING_ATTRIBUTE,
  type Choices,
  type GarmentSlot,
  type Gender,
  type Heritage,
  type Looks,
} from '../../../shared/formulas/creation.ts';
import { byName, type AttributeName } from '../../../shared/formulas/stats.ts';

export class Draft {
  readonly rules: CreationRules;
  readonly choices: Choices;
  readonly people: Heritage;
  readonly body: Gender;

  /** The ready-made character of a heritage, by default the first. None if the table has none. */
  static of(rules: CreationRules, heritage?: number): Draft | undefined {
    const choices = readyMade(rules, heritage);
    const people = choices && rules.charGen.heritages.entries.get(choices.heritage);
    const body = choices && people?.genders.entries.get(choices.gender);
    return people && body && new Draft(rules, people, body, choices).withLooks({});
  }

  private constructor(rules: CreationRules, people: Heritage, body: Gender, choices: Choices) {
    this.rules = rules;
    this.people = people;
    this.body = body;
    this.choices = choices;
  }

  get attributeCredits(): number {
    return attributeCreditsLeft(this.people, this.choices.attributes);
  }

  get skillCredits(): number {
    return skillCreditsLeft(this.rules, this.people, this.choices.skills);
  }

  /** Whether the attributes and skills are still the template's own. */
  get followsTemplate(): boolean {
    const { template, attributes, skills } = this.choices;
    const own = buildOf(this.rules, this.people, template);
    return JSON.stringify(own) === JSON.stringify({ template, attributes, skills });
  }

  /** Those of the body's dyes that the garment in a slot can take. */
  dyesFor(slot: GarmentSlot, style = this.choices.looks[`${slot}Style`]): number[] {
    const table = garmentsOf(this.body, slot)[style]?.clothingTable ?? 0;
    const taken = this.rules.clothing.get(table)?.dyes.entries;
    return this.body.clothingDyes.filter((dye) => taken?.has(dye));
  }

  /** It keeps all that the new heritage allows. */
  withHeritage(heritage: number): Draft {
    const fresh = Draft.of(this.rules, heritage)?.withGender(this.choices.gender);
    if (!fresh) return this;
    const { rules, people } = fresh;
    const { attributes, skills, looks, startArea } = this.choices;
    const name = this.people.templates[this.choices.template]?.name;
    const template = people.templates.findIndex((each) => each.name === name);
    const stock = buildOf(rules, people, template) ?? fullestBuild(rules, people);
    const choseTown = startArea !== startAreasOf(this.people)[0];
    const town = choseTown && startAreasOf(people).includes(startArea) ? { startArea } : {};
    const plain = fresh.withLooks(looks).#with({ ...stock, ...town });
    if (this.followsTemplate) return plain;
    const least = (training: number, id: number) =>
      Math.max(training, leastTraining(rules, people, id));
    return plain.#ifAllowed({ attributes }).#ifAllowed({ skills: skills.map(least) });
  }

  withGender(gender: number): Draft {
    const body = this.people.genders.entries.get(gender);
    if (!body) return this;
    return new Draft(this.rules, this.people, body, { ...this.choices, gender }).withLooks({});
  }

  /** Whatever the body does not offer becomes the first that it does. */
  withLooks(changes: Partial<Looks>): Draft {
    const looks = { ...this.choices.looks, ...changes };
    const plain = plainLooks(this.body);
    for (const feature of FEATURES) {
      if (looks[feature] >= featureCount(this.body, feature)) looks[feature] = 0;
    }
    for (const slot of GARMENT_SLOTS) {
      const [style, colour] = [`${slot}Style`, `${slot}Color`] as const;
      if (looks[style] >= garmentsOf(this.body, slot).length) looks[style] = plain[style];
      const dyes = this.dyesFor(slot, looks[style]);
      if (!dyes.includes(looks[colour])) looks[colour] = dyes[0] ?? looks[colour];
    }
    return this.#with({ looks });
  }

  withRandomLooks(random: () => number): Draft {
    const below = (count: number) => Math.floor(random() * count);
    const looks = {
      ...this.choices.looks,
      ...byName(FEATURES, (feature) => below(featureCount(this.body, feature))),
      ...{ skinShade: random(), hairShade: random() },
    };
    for (const slot of GARMENT_SLOTS) {
      const bare = slot === 'headgear' && random() < 0.6;
      const style = bare ? NO_HEADGEAR : below(garmentsOf(this.body, slot).length);
      const dyes = this.dyesFor(slot, style);
      looks[`${slot}Style`] = style;
      looks[`${slot}Color`] = dyes[below(dyes.length)] ?? 0;
      looks[`${slot}Shade`] = random();
    }
    return this.withLooks(looks);
  }

  withTemplate(template: number): Draft {
    return this.#with({ ...buildOf(this.rules, this.people, template) });
  }

  /** As near to `wanted` as the limits and the credits allow. */
  withAttribute(name: AttributeName, wanted: number): Draft {
    const { attributes } = this.choices;
    const most = Math.min(STARTING_ATTRIBUTE.most, attributes[name] + this.attributeCredits);
    const points = Math.max(STARTING_ATTRIBUTE.least, Math.min(most, Math.round(wanted)));
    return this.#with({ attributes: { ...attributes, [name]: points } });
  }

  /** Itself, if the credits don't stretch to it or the skill is free. */
  withTraining(id: number, training: number): Draft {
    const { skills } = this.choices;
    if (id >= skills.length || training < leastTraining(this.rules, this.people, id)) return this;
    const changed = this.#with({ skills: skills.with(id, training) });
    return changed.skillCredits >= Math.min(0, this.skillCredits) ? changed : this;
  }

  withTown(startArea: number): Draft {
    return this.#with({ startArea });
  }

  #ifAllowed(changes: Partial<Choices>): Draft {
    const changed = this.#with(changes);
    return creationProblem(this.rules, changed.choices) ? this : changed;
  }

  #with(changes: Partial<Choices>): Draft {
    return new Draft(this.rules, this.people, this.body, { ...this.choices, ...changes });
  }
}

export interface Drafting {
  draft: Draft;
  onChange: (draft: Draft) => void;
}
