// Who the character is, and where they begin.

import { sortedEntries } from '../../../shared/formulas/creation-choices.ts';
import { startAreasOf, type Heritage } from '../../../shared/formulas/creation.ts';
import { Icon } from '../kit/icon.tsx';
import type { Draft, Drafting } from './draft.ts';
import { Picks, type Pick } from './picks.tsx';

export function card(value: number, { name, icon }: { name: string; icon: number }): Pick {
  const face = (
    <>
      <Icon id={icon} name={name} />
      <span>{name}</span>
    </>
  );
  return { value, name, face };
}

/** The skills that a heritage trains more cheaply than others do. */
function knacksOf({ rules }: Draft, people: Heritage): string[] {
  return people.skillCosts.flatMap(({ skill: id, trainedCost }) => {
    const skill = rules.skills.get(id);
    if (!skill || trainedCost >= skill.trainedCost) return [];
    return `${skill.name} ${trainedCost === 0 ? 'is free' : `costs only ${trainedCost}`}.`;
  });
}

export function OriginPage({ draft, onChange }: Drafting) {
  const { rules, people, choices } = draft;
  const towns = startAreasOf(people).flatMap((value) => {
    const area = rules.charGen.startAreas[value];
    return area?.locations.length ? { value, name: area.name } : [];
  });
  const home = towns.find(({ value }) => people.primaryStartAreas.includes(value));
  return (
    <>
      <h3>Heritage</h3>
      <Picks
        label="Heritage"
        look="cards"
        picks={sortedEntries(rules.charGen.heritages.entries).map((entry) => card(...entry))}
        chosen={choices.heritage}
        onChoose={(heritage) => onChange(draft.withHeritage(heritage))}
      />
      <p class="dim">
        {`${people.attributeCredits} attribute points and ${people.skillCredits} skill credits. `}
        {knacksOf(draft, people).join(' ')}
      </p>
      <h3>Gender</h3>
      <Picks
        label="Gender"
        look="cards"
        picks={sortedEntries(people.genders.entries).map((entry) => card(...entry))}
        chosen={choices.gender}
        onChoose={(gender) => onChange(draft.withGender(gender))}
      />
      <h3>Starting town</h3>
      <Picks
        label="Starting town"
        look="cards"
        picks={towns}
        chosen={choices.startArea}
        onChoose={(town) => onChange(draft.withTown(town))}
      />
      {home && towns.length > 1 && (
        <p class="dim">{`Most of your people begin in ${home.name}.`}</p>
      )}
    </>
  );
}
