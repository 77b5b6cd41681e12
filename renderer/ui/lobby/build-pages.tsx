// Spending the attribute points and the skill credits.

import { leastTraining, startingTraits } from '../../../shared/formulas/creation-choices.ts';
import { skillCost, STARTING_ATTRIBUTE } from '../../../shared/formulas/creation.ts';
import { formulaText, skillLevel, vitalLevel } from '../../../shared/formulas/levels.ts';
import {
  ATTRIBUTE_NAMES,
  capitalised,
  TRAINING,
  VITAL_NAMES,
  type AttributeName,
} from '../../../shared/formulas/stats.ts';
import { skillRulesOf } from '../../../shared/assets/skills.ts';
import type { Skill } from '../../../shared/records/skill-table.ts';
import { credits, PURPOSES } from '../character/words.ts';
import { Icon } from '../kit/icon.tsx';
import { Meter } from '../kit/meter.tsx';
import { rove } from '../kit/rove.ts';
import { useTooltip } from '../kit/tooltip.ts';
import type { Draft, Drafting } from './draft.ts';
import { card } from './origin-page.tsx';
import { Picks } from './picks.tsx';

/** The levels that the character would begin with. */
function levelsOf({ rules, choices }: Draft) {
  const traits = startingTraits(rules, choices);
  const tables = { skills: skillRulesOf(rules.skills), vitals: rules.vitals };
  return {
    vitals: VITAL_NAMES.map((name) => [name, vitalLevel(traits, tables, name).base] as const),
    skill: (id: number) => skillLevel(traits, tables, id).base,
  };
}

function Purse({ name, left, all }: { name: string; left: number; all: number }) {
  return (
    <p class="purse">
      <span role="status" aria-label={`${name} left`}>
        <b>{left}</b> of {all}
      </span>{' '}
      {name.toLowerCase()} left
    </p>
  );
}

function AttributeRow({ draft, onChange, name }: Drafting & { name: AttributeName }) {
  const points = draft.choices.attributes[name];
  const label = capitalised(name);
  const field = { min: STARTING_ATTRIBUTE.least, max: STARTING_ATTRIBUTE.most, value: points };
  const set = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const changed = input.value === '' ? draft : draft.withAttribute(name, input.valueAsNumber);
    input.valueAsNumber = changed.choices.attributes[name];
    onChange(changed);
  };
  return (
    <div class="attribute">
      <span {...useTooltip(PURPOSES[name])}>{label}</span>
      <input type="range" aria-hidden="true" tabIndex={-1} {...field} onInput={set} />
      <input type="number" aria-label={label} {...field} onChange={set} />
    </div>
  );
}

export function AttributesPage({ draft, onChange }: Drafting) {
  const { people, choices } = draft;
  return (
    <>
      <h3>Template{draft.followsTemplate ? '' : ', with your changes'}</h3>
      <Picks
        label="Template"
        look="cards"
        picks={people.templates.map((template, index) => card(index, template))}
        chosen={choices.template}
        onChoose={(template) => onChange(draft.withTemplate(template))}
      />
      <Purse name="Points" left={draft.attributeCredits} all={people.attributeCredits} />
      <div>
        {ATTRIBUTE_NAMES.map((name) => (
          <AttributeRow key={name} name={name} draft={draft} onChange={onChange} />
        ))}
      </div>
      <div class="starting-vitals">
        {levelsOf(draft).vitals.map(([name, level]) => (
          <Meter key={name} label={capitalised(name)} tone={name} value={level} most={level}>
            <span>{capitalised(name)}</span> <span>{level}</span>
          </Meter>
        ))}
      </div>
    </>
  );
}

const RUNGS = [
  [TRAINING.untrained, 'Untrained'],
  [TRAINING.trained, 'Trained'],
  [TRAINING.specialised, 'Specialised'],
] as const;

interface SkillProps extends Drafting {
  id: number;
  skill: Skill;
  level: number;
}

function SkillRow({ draft, onChange, id, skill, level }: SkillProps) {
  const { rules, people, choices } = draft;
  const tooltip = useTooltip(
    <>
      <p>{skill.description}</p>
      <p class="dim">{formulaText(skill.formula)}</p>
    </>,
  );
  const rung = ([training, name]: (typeof RUNGS)[number]) => {
    const cost = skillCost(people, id, skill, training);
    // Retail gives what can't be specialised a price beyond reach.
    if (training < leastTraining(rules, people, id) || cost > people.skillCredits) return <i />;
    const changed = draft.withTraining(id, training);
    const chosen = choices.skills[id] === training;
    return (
      <button
        type="button"
        role="radio"
        aria-label={name}
        aria-description={credits(cost)}
        aria-checked={chosen}
        aria-disabled={changed === draft}
        tabIndex={chosen ? 0 : -1}
        onClick={() => onChange(changed)}
      >
        {training === TRAINING.untrained ? '–' : cost || 'Free'}
      </button>
    );
  };
  return (
    <div class="skill" role="radiogroup" aria-label={skill.name}>
      <span class="grow" {...tooltip}>
        <Icon id={skill.icon} name={skill.name} /> {skill.name}
      </span>
      <b class="figure">{level}</b>
      {RUNGS.map(rung)}
    </div>
  );
}

export function SkillsPage({ draft, onChange }: Drafting) {
  const levels = levelsOf(draft);
  const offered = [...draft.rules.skills]
    .filter(([id, skill]) => skill.offeredAtCreation && id < draft.choices.skills.length)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name));
  return (
    <div onKeyDown={rove}>
      <div class="skill headings">
        <Purse name="Credits" left={draft.skillCredits} all={draft.people.skillCredits} />
        {['Level', ...RUNGS.map(([, name]) => name)].map((name) => (
          <small key={name}>{name}</small>
        ))}
      </div>
      {offered.map(([id, skill]) => (
        <SkillRow key={id} {...{ draft, onChange, id, skill }} level={levels.skill(id)} />
      ))}
    </div>
  );
}
