// A character as creation leaves them.

import { DEFAULT_OPTION_WORDS } from '../../../../shared/character-options.ts';
import { startingTraits } from '../../../../shared/formulas/creation-choices.ts';
import { skillCreditsLeft, type Choices } from '../../../../shared/formulas/creation.ts';
import { vitalLevel } from '../../../../shared/formulas/levels.ts';
import { OWN_INT, VITAL_NAMES } from '../../../../shared/formulas/stats.ts';
import { add, rotate } from '../../../../shared/space/frame.ts';
import { landblockOf, outdoorPosition, type Position } from '../../../../shared/space/position.ts';
import { CHAR_GEN, CREATION } from '../../tables/creation.ts';
import { SPAWN } from '../../world/content.ts';
import type { Character, SavedSheet } from './saved.ts';
import { RULES } from './sheet.ts';

/** How far to the right of the spawn each newcomer starts, so that none stands inside another. */
const STARTING_LINE_M = [0, 1.2, -1.2, 2.4, -2.4];

function startingPlace(area: number, index: number): Position {
  const start = CHAR_GEN.startAreas[area]?.locations[0] ?? SPAWN;
  const aside = STARTING_LINE_M[index % STARTING_LINE_M.length] ?? 0;
  const origin = add(start.origin, rotate([aside, 0, 0], start.rotation));
  return outdoorPosition(landblockOf(start.cell), { ...start, origin }) ?? start;
}

function startingSheet(choices: Choices): SavedSheet {
  const heritage = CHAR_GEN.heritages.entries.get(choices.heritage);
  const title = heritage?.templates[choices.template]?.title ?? 0;
  const sheet: SavedSheet = {
    ...startingTraits(CREATION, choices),
    ints: {
      [OWN_INT.level]: 1,
      [OWN_INT.skillCredits]: heritage ? skillCreditsLeft(CREATION, heritage, choices.skills) : 0,
      // ACE gives this to the first four heritages.
      [OWN_INT.jackOfAllTrades]: 1,
    },
    ...{ totalExperience: 0, unspentExperience: 0 },
    ...{ options: DEFAULT_OPTION_WORDS, title, titles: [title] },
  };
  for (const name of VITAL_NAMES) sheet.vitals[name].current = vitalLevel(sheet, RULES, name).base;
  return sheet;
}

/** `index` counts the characters made before them. */
export function newborn(
  identity: Pick<Character, 'guid' | 'account' | 'name'>,
  choices: Choices,
  index: number,
): Character {
  const { heritage, gender, looks, startArea } = choices;
  const position = startingPlace(startArea, index);
  return {
    ...identity,
    ...{ heritage, gender, looks, position, sanctuary: position },
    ...{ logins: 0, deaths: 0, playedAtS: 0, sheet: startingSheet(choices) },
  };
}
