// What an appraisal says of anything that is not a creature.

import { figure, percent } from '../../../../shared/figure.ts';
import { countOf, hasFlag, isContainer } from '../thing.ts';
import {
  armorFacts,
  magicFacts,
  ratingFacts,
  requirementFacts,
  spellFacts,
  weaponFacts,
} from './gear-facts.ts';
import { materialName } from './materials.ts';
import {
  bonus,
  duration,
  fact,
  rounded,
  sentence,
  signed,
  type Facts,
  type Report,
} from './report.ts';
import { hookPlaces, portalRules, vitalName } from './vocabulary.ts';

const INT = {
  burden: 5,
  rare: 17,
  value: 19,
  bonded: 33,
  resistsMagic: 36,
  lockDifficulty: 38,
  boostedVital: 89,
  boost: 90,
  maxUses: 91,
  uses: 92,
  workmanship: 105,
  portalRules: 111,
  attuned: 114,
  material: 131,
  salvaged: 170,
  tinkerings: 171,
  pickChance: 173,
  pages: 174,
  maxPages: 175,
  gems: 177,
  gem: 178,
  keys: 193,
  lifeLeftS: 268,
  unique: 279,
} as const;
const BOOL = {
  open: 2,
  locked: 3,
  unlimited: 63,
  sellable: 69,
  retained: 91,
  ivoryable: 99,
  dyeable: 100,
  rareTimer: 108,
  leftHanded: 130,
} as const;
const FLOAT = { efficiency: 87, healing: 100, breakChance: 137, cooldownS: 167 } as const;
const STRING = {
  use: 14,
  short: 15,
  long: 16,
  craftsman: 25,
  destination: 38,
  tinker: 39,
  imbuer: 40,
  plating: 52,
} as const;
const AUGMENTATION_COST = 3;
const UNENCHANTABLE = 9999;
const BONDS: Readonly<Record<number, string>> = {
  [-2]: 'Destroyed on death',
  [-1]: 'Dropped on death',
  1: 'Bonded',
  2: 'Bonded',
};

function generalFacts({ ints, strings, thing }: Report): Facts {
  const { weenie } = thing;
  const [salvaged, gems] = [ints[INT.salvaged], ints[INT.gems] ?? 1];
  const workmanship = (ints[INT.workmanship] ?? 0) / (salvaged || 1);
  const fixed = hasFlag(thing, 'stuck');
  return [
    sentence(strings[STRING.long] || strings[STRING.short]),
    !fixed && fact('Value', figure(ints[INT.value] ?? weenie.value ?? 0)),
    !fixed && fact('Burden', figure(ints[INT.burden] ?? weenie.burden ?? 0)),
    fact('Stack', (weenie.maxStackSize ?? 1) > 1 && weenie.maxStackSize, (most) => {
      return `${figure(countOf(thing))} of ${figure(most)}`;
    }),
    fact('Material', materialName(ints[INT.material] ?? weenie.material)),
    fact('Workmanship', workmanship || weenie.workmanship, (grade) => rounded(grade, 2)),
    fact('Salvaged from', salvaged, (count) => `${count} ${count === 1 ? 'item' : 'items'}`),
    fact('Set with', materialName(ints[INT.gem]), (gem) => `${gem} ×${gems}`),
    fact('Tinkerings', ints[INT.tinkerings]),
    fact('Last tinkered by', strings[STRING.tinker]),
    fact('Imbued by', strings[STRING.imbuer]),
    fact('Made by', strings[STRING.craftsman]),
    fact('Plating', strings[STRING.plating]),
    fact('Rare', ints[INT.rare], (number) => `Number ${number}`),
  ];
}

function useFacts({ ints, int64s, bools, floats, strings, thing }: Report): Facts {
  const { weenie } = thing;
  const vital = vitalName(ints[INT.boostedVital]) ?? 'Health';
  const [left, most] = [
    ints[INT.uses] ?? weenie.structure,
    ints[INT.maxUses] ?? weenie.maxStructure,
  ];
  const [locked, chance] = [bools[BOOL.locked], ints[INT.pickChance]];
  return [
    sentence(strings[STRING.use]),
    hasFlag(thing, 'healer')
      ? fact('Healing skill', ints[INT.boost], signed)
      : fact(vital, ints[INT.boost], signed),
    fact(`${vital} restored`, floats[FLOAT.healing], bonus),
    bools[BOOL.unlimited]
      ? fact('Uses', 'Unlimited')
      : fact(ints[INT.salvaged] ? 'Units' : 'Uses', most, () => `${left ?? 0} of ${most}`),
    fact('Cooldown', floats[FLOAT.cooldownS], duration),
    fact('Efficiency', floats[FLOAT.efficiency], percent),
    fact('Chance of breaking', floats[FLOAT.breakChance], percent),
    fact('Costs', int64s[AUGMENTATION_COST], (cost) => `${figure(cost)} experience`),
    fact('Keys', ints[INT.keys]),
    fact('Pages', ints[INT.maxPages], (pages) => `${ints[INT.pages] ?? 0} of ${pages}`),
    fact('Holds', isContainer(thing) && weenie.itemCapacity, (count) => `${count} items`),
    fact('Packs', isContainer(thing) && weenie.containerCapacity),
    fact('Lock', locked !== undefined && (locked ? 'Locked' : 'Unlocked')),
    fact('Lock difficulty', locked && ints[INT.lockDifficulty], (difficulty) => {
      return `${difficulty}${chance === undefined ? '' : ` (you have a ${chance}% chance)`}`;
    }),
    sentence(bools[BOOL.open] && 'It is open.'),
    fact('Leads to', strings[STRING.destination]),
    ...portalRules(ints[INT.portalRules]).map(sentence),
    fact('Hangs on', hookPlaces(weenie.hookType).join(', ')),
    fact('Crumbles in', ints[INT.lifeLeftS], duration),
    sentence(bools[BOOL.rareTimer] && 'Using it starts the timer that rares share.'),
  ];
}

function traitsOf({ ints, bools }: Report): string {
  const traits = [
    ints[INT.attuned] && 'Attuned',
    BONDS[ints[INT.bonded] ?? 0],
    bools[BOOL.retained] && 'Retained',
    bools[BOOL.sellable] === false && 'Unsellable',
    (ints[INT.resistsMagic] ?? 0) >= UNENCHANTABLE && 'Unenchantable',
    bools[BOOL.ivoryable] && 'Ivoryable',
    bools[BOOL.dyeable] && 'Dyeable',
    bools[BOOL.leftHanded] && 'Left-handed',
    ints[INT.unique] && `At most ${ints[INT.unique]} carried`,
  ];
  return traits.filter((trait) => typeof trait === 'string').join(', ');
}

export function itemGroups(report: Report): Readonly<Record<string, Facts>> {
  return {
    '': [...generalFacts(report), fact('Traits', traitsOf(report))],
    Combat: weaponFacts(report),
    Armour: armorFacts(report),
    Ratings: ratingFacts(report),
    Use: useFacts(report),
    Magic: [...magicFacts(report), ...spellFacts(report, false)],
    Enchantments: spellFacts(report, true),
    Requirements: requirementFacts(report),
  };
}
