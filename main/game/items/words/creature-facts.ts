// What an appraisal says of a creature or a player.

import { figure, percent } from '../../../../shared/figure.ts';
import { hasFlag } from '../thing.ts';
import {
  duration,
  fact,
  sentence,
  signed,
  tabled,
  toned,
  type Facts,
  type Report,
} from './report.ts';
import { attributeName, creatureKind, societies } from './vocabulary.ts';

const INT = {
  kind: 2,
  level: 25,
  rank: 30,
  followers: 35,
  deaths: 43,
  gender: 113,
  ageS: 125,
  heritage: 188,
  title: 261,
  societies: 281,
} as const;
const STRING = {
  calling: 5,
  fellowship: 10,
  description: 16,
  monarch: 21,
  patron: 35,
  born: 43,
  allegiance: 47,
} as const;
const RATINGS = {
  ...{ 307: 'Damage', 308: 'Damage resistance', 313: 'Critical', 314: 'Critical damage' },
  ...{ 315: 'Critical resistance', 316: 'Critical damage resistance', 323: 'Healing' },
  ...{ 331: 'Nether resistance', 350: 'Resistance over time', 351: 'Drain resistance' },
  ...{ 379: 'Vitality', 381: 'Damage to players', 382: 'Resistance to players' },
  ...{ 386: 'Overpower', 387: 'Overpower resistance' },
};
const RECORDS = {
  ...{ 181: 'Chess rank', 192: 'Fishing skill', 262: 'Titles', 390: 'Enlightenment' },
  ...{ 287: 'Celestial Hand standing', 288: 'Eldrytch Web standing' },
  289: 'Radiant Blood standing',
};
/** In the order of their numbers, and of their highlights' bits. */
const ATTRIBUTES = ['strength', 'endurance', 'quickness', 'coordination', 'focus', 'self'] as const;
const VITAL_BIT = { health: 0x40, stamina: 0x80, mana: 0x100 } as const;
const BODY_PARTS = [
  ['head', 'Head'],
  ['chest', 'Chest'],
  ['abdomen', 'Abdomen'],
  ['upperArm', 'Upper arms'],
  ['lowerArm', 'Lower arms'],
  ['hand', 'Hands'],
  ['upperLeg', 'Upper legs'],
  ['lowerLeg', 'Lower legs'],
  ['foot', 'Feet'],
] as const;
/** Added to the armour level of a part where nothing can be enchanted. */
const UNENCHANTABLE = 9999;

/** Such as `Level 8 Drudge`, or `Level 30 Female Sho, Soldier`. */
export function creatureSummary({ ints, strings, thing, names }: Report): string {
  const people = names.people(ints[INT.heritage] ?? 0, ints[INT.gender] ?? 0);
  const kind = hasFlag(thing, 'player') ? people : creatureKind(ints[INT.kind]);
  const who = [ints[INT.level] && `Level ${ints[INT.level]}`, kind].filter(Boolean).join(' ');
  return [who, names.title(ints[INT.title] ?? 0) ?? strings[STRING.calling]]
    .filter(Boolean)
    .join(', ');
}

/** Of one who was not fully seen through, only the share of their health is shown. */
function vitalFacts({ creature, success }: Report): Facts {
  if (!creature) return [];
  const { health, maxHealth, attributes, highlights } = creature;
  const vital = (label: string, level: number, most: number, bit: number) =>
    toned(fact(label, `${figure(level)} of ${figure(most)}`), highlights, bit);
  return [
    success
      ? vital('Health', health, maxHealth, VITAL_BIT.health)
      : fact('Health', maxHealth, (most) => percent(health / most)),
    attributes && vital('Stamina', attributes.stamina, attributes.maxStamina, VITAL_BIT.stamina),
    attributes && vital('Mana', attributes.mana, attributes.maxMana, VITAL_BIT.mana),
  ];
}

function killerStatus({ thing }: Report): string | undefined {
  if (!hasFlag(thing, 'player')) return undefined;
  if (hasFlag(thing, 'playerKiller')) return 'Player killer';
  return hasFlag(thing, 'playerKillerLite') ? 'Player killer lite' : 'Not a player killer';
}

export function creatureGroups(report: Report): Readonly<Record<string, Facts>> {
  const { creature, ints, strings, armorLevels } = report;
  const armoured = armorLevels && Object.values(armorLevels).some((level) => level > 0);
  const deaths = ints[INT.deaths];
  return {
    '': [sentence(strings[STRING.description]), ...vitalFacts(report)],
    Attributes: ATTRIBUTES.map((attribute, n) => {
      const plain = fact(attributeName(n + 1) ?? attribute, creature?.attributes?.[attribute]);
      return toned(plain, creature?.highlights, 1 << n);
    }),
    Armour: BODY_PARTS.map(([part, label]) => {
      const level = armorLevels?.[part] ?? 0;
      const words = level >= UNENCHANTABLE ? `${level - UNENCHANTABLE}, unenchantable` : `${level}`;
      return armoured && fact(label, words);
    }),
    Ratings: tabled(ints, RATINGS, signed),
    Standing: [
      fact('Status', killerStatus(report)),
      fact('Fellowship', strings[STRING.fellowship]),
      fact('Allegiance', strings[STRING.allegiance]),
      fact('Rank', ints[INT.rank]),
      fact('Monarch', strings[STRING.monarch]),
      fact('Patron', strings[STRING.patron]),
      fact('Followers', ints[INT.followers]),
      fact('Society', societies(ints[INT.societies]).join(', ')),
      fact('Born', strings[STRING.born]),
      fact('Age', ints[INT.ageS], duration),
      fact('Deaths', deaths !== undefined && String(deaths)),
      ...tabled(ints, RECORDS),
    ],
  };
}
