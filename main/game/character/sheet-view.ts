// The sheet as the interface and the slash commands show it.

import {
  raiseBy,
  raiseWithin,
  skillLadder,
  vitaeCosts,
  type Ladder,
} from '../../../shared/formulas/experience.ts';
import {
  formulaText,
  isUsable,
  sparedBonus,
  UNTRAINED,
  type Level,
  type Trait,
} from '../../../shared/formulas/levels.ts';
import {
  ATTRIBUTE_NAMES,
  byName,
  isVitalName,
  TRAINING,
  VITAL_NAMES,
} from '../../../shared/formulas/stats.ts';
import type { Stat } from '../../../shared/ipc/commands/character.ts';
import type {
  SheetView,
  SkillView,
  StatView,
  VitaeView,
} from '../../../shared/ipc/views/character.ts';
import type { Sheet } from './sheet.ts';

/** How far a stat has been raised, and what its ranks cost. */
export function progressOf({ traits, rules }: Sheet, stat: Stat): [Ladder, Trait] {
  const { experience } = rules;
  if (typeof stat === 'number') {
    const skill = traits.skills[stat] ?? UNTRAINED;
    return [experience ? skillLadder(experience, skill.training) : [], skill];
  }
  return isVitalName(stat)
    ? [experience?.vitals ?? [], traits.vitals[stat]]
    : [experience?.attributes ?? [], traits.attributes[stat]];
}

/** `lasting` is what is always added to the base, and so is no change. */
function statView(sheet: Sheet, stat: Stat, level: Level, formula = '', lasting = 0): StatView {
  const [ladder, trait] = progressOf(sheet, stat);
  return {
    ...level,
    change: level.current - level.base - lasting,
    formula,
    raises: {
      one: raiseBy(ladder, trait, 1) ?? null,
      ten: raiseBy(ladder, trait, 10) ?? null,
      most: raiseWithin(ladder, trait, sheet.int64('unspentExperience')) ?? null,
    },
  };
}

function skillViews(sheet: Sheet): SkillView[] {
  const views = [...sheet.rules.skills].map(([id, rule]): SkillView => {
    const { name, description, icon, trainedCost: trainingCost, formula } = rule;
    const training = sheet.training(id);
    const lasting = sparedBonus(sheet.traits, training);
    const untrained = isUsable(training, rule) ? 'untrained' : 'unusable';
    const trained = training === TRAINING.specialised ? 'specialised' : 'trained';
    return {
      ...statView(sheet, id, sheet.skill(id), formulaText(formula), lasting),
      ...{ id, name, description, icon, trainingCost },
      standing: training >= TRAINING.trained ? trained : untrained,
    };
  });
  return views.sort((a, b) => (a.name < b.name ? -1 : 1));
}

function vitaeView(sheet: Sheet): VitaeView | null {
  const costs = vitaeCosts(sheet.vitae, sheet.int('deathLevel'), sheet.int('vitaeExperience'));
  const [toNext] = costs;
  if (toNext === undefined) return null;
  const toAll = costs.reduce((sum, cost) => sum + cost);
  return { penaltyPercent: Math.round((1 - sheet.vitae) * 100), toNext, toAll };
}

function nextLevel(sheet: Sheet): SheetView['nextLevel'] {
  const [level, total] = [sheet.int('level'), sheet.int64('totalExperience')];
  const [from, to] = sheet.rules.experience?.levels.slice(level, level + 2) ?? [];
  if (from === undefined || to === undefined || to <= from) return null;
  const fraction = Math.min(1, Math.max(0, (total - from) / (to - from)));
  return { needed: Math.max(0, to - total), fraction };
}

export function sheetView(sheet: Sheet): SheetView {
  const mostLuminance = sheet.int64('mostLuminance');
  return {
    people: sheet.rules.peoples.get(sheet.int('heritage'))?.get(sheet.int('gender')) ?? '',
    level: sheet.int('level'),
    totalExperience: sheet.int64('totalExperience'),
    unspentExperience: sheet.int64('unspentExperience'),
    nextLevel: nextLevel(sheet),
    luminance:
      mostLuminance > 0 ? { current: sheet.int64('luminance'), most: mostLuminance } : null,
    skillCredits: sheet.int('skillCredits'),
    deaths: sheet.int('deaths'),
    burden: sheet.burden,
    vitae: vitaeView(sheet),
    attributes: byName(ATTRIBUTE_NAMES, (name) => statView(sheet, name, sheet.attribute(name))),
    vitals: byName(VITAL_NAMES, (name) =>
      statView(sheet, name, sheet.maximum(name), formulaText(sheet.rules.vitals[name])),
    ),
    skills: skillViews(sheet),
  };
}
