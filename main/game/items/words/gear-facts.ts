// What an appraisal says of a weapon, of armour, of magic, and of who may use them.

import { figure } from '../../../../shared/figure.ts';
import { PLACE_NAMES } from '../../../../shared/ipc/views/items.ts';
import { EQUIP } from '../../../protocol/index.ts';
import { placesAt } from '../places.ts';
import {
  bonus,
  duration,
  fact,
  rounded,
  sentence,
  signed,
  tabled,
  toned,
  type Facts,
  type Report,
} from './report.ts';
import {
  ammunitionKinds,
  attributeName,
  creatureKind,
  damageKinds,
  heritageName,
  imbues,
  setName,
  vitalName,
  weaponKind,
} from './vocabulary.ts';

const INT = {
  armorLevel: 28,
  damageType: 45,
  attackType: 47,
  leastLevel: 86,
  mostLevel: 87,
  spellcraft: 106,
  mana: 107,
  maxMana: 108,
  arcaneLore: 109,
  rank: 110,
  skillLevel: 115,
  manaCost: 117,
  slays: 166,
  skill: 176,
  heritage: 188,
  elementalBonus: 204,
  attribute: 257,
  attributeLevel: 258,
  vital: 259,
  vitalLevel: 260,
  cleavedResistance: 263,
  set: 265,
  cleaves: 292,
  maxLevel: 319,
  levelling: 320,
  armorHeritage: 324,
  cloakWeave: 352,
  weaponKind: 353,
  useSkill: 366,
  useSkillLevel: 367,
  useSpecialisation: 368,
  useLevel: 369,
} as const;
const FLOAT = {
  manaRate: 5,
  meleeDefence: 29,
  criticalDamage: 136,
  manaConversion: 144,
  criticalRate: 147,
  missileDefence: 149,
  magicDefence: 150,
  elementalDamage: 152,
  ignoresArmor: 155,
  absorbsMagic: 159,
} as const;
const INT64 = { experience: 4, firstLevelCost: 5 } as const;
const BOOL = { oneWielder: 85, oneActivator: 94 } as const;
const CRAFTSMAN = 25;
const SPECIALISED_ONLY = 41;
/** Each begins a run of three: the kind of requirement, its subject and its level. */
const WIELD_REQUIREMENTS = [158, 270, 273, 276];
const IMBUES = [179, 303, 304, 305, 306];
const GEAR_RATINGS = {
  ...{ 370: 'Damage', 371: 'Damage resistance', 372: 'Critical', 373: 'Critical resistance' },
  ...{ 374: 'Critical damage', 375: 'Critical damage resistance', 376: 'Healing' },
  ...{ 377: 'Nether resistance', 378: 'Drain resistance', 379: 'Vitality' },
  ...{ 383: 'Damage to players', 384: 'Resistance to players' },
  ...{ 388: 'Overpower', 389: 'Overpower resistance' },
};

const WEAPON_BIT = { attack: 0x1, defence: 0x2, speed: 0x4, damage: 0x18, modifier: 0x20 } as const;
const CASTER_BIT = { manaConversion: 0x1000, elementalDamage: 0x2000 } as const;
const PROTECTIONS = [
  ['slash', 'Slashing', 0x2],
  ['pierce', 'Piercing', 0x4],
  ['bludgeon', 'Bludgeoning', 0x8],
  ['fire', 'Fire', 0x20],
  ['cold', 'Cold', 0x10],
  ['acid', 'Acid', 0x40],
  ['lightning', 'Lightning', 0x80],
  ['nether', 'Nether', 0],
] as const;
const MULTI_STRIKES = 0x79e0;
/** On a spell that was cast on the item, as opposed to one of its own. */
const CAST_ON_IT = 0x80000000;
const GRAVITY_M_PER_S2 = 9.8;
/** 85 yards. */
const MAX_RANGE_M = 78;
const MAX_ITEM_LEVEL = 100;

export function weaponFacts(report: Report): Facts {
  const { weapon, ints, floats, thing, names, weaponHighlights, resistHighlights } = report;
  const { validLocations = 0, ammoType } = thing.weenie;
  const shot = (validLocations & (EQUIP.missile | EQUIP.ammunition)) !== 0;
  const isAmmunition = validLocations === EQUIP.ammunition;
  const launches = shot && !isAmmunition && Boolean(ammoType);
  const kinds = damageKinds(weapon?.damageType ?? ints[INT.damageType]).join(' or ');
  const mark = (plain: ReturnType<typeof fact>, bits: number) =>
    toned(plain, weaponHighlights, bits);
  const range = (most: number) => {
    const least = rounded(most * (1 - (weapon?.variance ?? 0)));
    return `${least === String(most) ? most : `${least} to ${most}`} ${kinds}`.trim();
  };
  const kind = weaponKind(ints[INT.weaponKind]);
  return [
    fact('Skill', weapon?.skill, (id) => `${names.skill(id)}${kind ? ` (${kind})` : ''}`),
    mark(
      launches
        ? fact('Damage bonus', weapon?.damage, signed)
        : fact('Damage', weapon?.damage, range),
      WEAPON_BIT.damage,
    ),
    fact('Elemental bonus', ints[INT.elementalBonus], (more) => `${signed(more)} ${kinds}`),
    mark(fact('Damage modifier', weapon?.damageModifier, bonus), WEAPON_BIT.modifier),
    !isAmmunition && mark(fact('Speed', weapon && String(weapon.speed)), WEAPON_BIT.speed),
    fact('Range', shot && !isAmmunition && weapon?.maxVelocity, (mPerS) => {
      return `${Math.round(Math.min(mPerS ** 2 / GRAVITY_M_PER_S2, MAX_RANGE_M))} m`;
    }),
    fact(launches ? 'Shoots' : 'Kind', ammunitionKinds(ammoType).join(', ')),
    mark(fact('Attack', weapon?.offense, bonus), WEAPON_BIT.attack),
    mark(fact('Melee defence', floats[FLOAT.meleeDefence], bonus), WEAPON_BIT.defence),
    fact('Missile defence', floats[FLOAT.missileDefence], bonus),
    fact('Magic defence', floats[FLOAT.magicDefence], bonus),
    toned(
      fact('Mana conversion', floats[FLOAT.manaConversion], (share) => bonus(1 + share)),
      resistHighlights,
      CASTER_BIT.manaConversion,
    ),
    toned(
      fact(`Spell damage${kinds && ` (${kinds})`}`, floats[FLOAT.elementalDamage], bonus),
      resistHighlights,
      CASTER_BIT.elementalDamage,
    ),
    fact('Cleaves', ints[INT.cleaves], (foes) => `${foes} foes`),
    fact('Slays', creatureKind(ints[INT.slays])),
    fact('Cleaves resistance to', damageKinds(ints[INT.cleavedResistance]).join(', ')),
    fact('Properties', propertiesOf(report).join(', ')),
  ];
}

function propertiesOf({ ints, floats }: Report): string[] {
  const named = [
    (ints[INT.attackType] ?? 0) & MULTI_STRIKES && 'Multiple strikes',
    floats[FLOAT.criticalDamage] && 'Crushing blow',
    floats[FLOAT.criticalRate] && 'Biting strike',
    floats[FLOAT.ignoresArmor] && 'Armour cleaving',
    floats[FLOAT.absorbsMagic] && 'Absorbs magic',
    ...IMBUES.flatMap((id) => imbues(ints[id])),
  ];
  return [...new Set(named)].filter((name) => typeof name === 'string');
}

/** Each protection is a factor of the armour level. */
export function armorFacts({ armor, ints, thing, armorHighlights }: Report): Facts {
  const level = ints[INT.armorLevel] ?? 0;
  const covered = placesAt((thing.weenie.validLocations ?? 0) & EQUIP.body);
  return [
    fact('Covers', covered.map((place) => PLACE_NAMES[place]).join(', ')),
    toned(fact('Armour level', level), armorHighlights, 0x1),
    ...PROTECTIONS.map(([kind, label, bit]) => {
      const factor = level > 0 ? armor?.[kind] : undefined;
      const words = factor !== undefined && `${figure(level * factor)} (×${rounded(factor, 2)})`;
      return toned(fact(label, words), armorHighlights, bit);
    }),
  ];
}

export function ratingFacts({ ints }: Report): Facts {
  return tabled(ints, GEAR_RATINGS, signed);
}

/** Each level costs the same, or twice the last, or the last plus the first. */
function levelOf({ ints, int64s }: Report): string | undefined {
  const most = Math.min(ints[INT.maxLevel] ?? 0, MAX_ITEM_LEVEL);
  const [first, earned] = [int64s[INT64.firstLevelCost], int64s[INT64.experience] ?? 0];
  if (most <= 0 || !first) return undefined;
  const style = ints[INT.levelling];
  let needed = 0;
  for (let level = 0; level < most; level++) {
    needed += first * (style === 2 ? 2 ** level : style === 3 ? level + 1 : 1);
    if (earned < needed) return `${level} of ${most} (${figure(earned)}/${figure(needed)})`;
  }
  return `${most} of ${most}`;
}

export function magicFacts(report: Report): Facts {
  const { ints, floats } = report;
  const [mana, most] = [ints[INT.mana], ints[INT.maxMana]];
  return [
    fact('Spellcraft', ints[INT.spellcraft]),
    fact('Mana', most ? `${figure(mana ?? 0)} of ${figure(most)}` : mana && figure(mana)),
    fact('Mana use', floats[FLOAT.manaRate], (rate) => `1 every ${duration(1 / Math.abs(rate))}`),
    fact('Mana cost', ints[INT.manaCost]),
    fact('Set', ints[INT.set], setName),
    fact('Item level', levelOf(report)),
    sentence(ints[INT.cloakWeave] === 2 && 'It sometimes absorbs part of a blow.'),
  ];
}

export function spellFacts({ spells = [], names }: Report, castOnIt: boolean): Facts {
  return spells
    .filter((id) => id >= CAST_ON_IT === castOnIt)
    .map((id) => id % CAST_ON_IT)
    .map((spell) => ({ text: names.spell(spell), spell }));
}

function wieldRequirement({ ints, names }: Report, first: number): string | undefined {
  const [kind, subject = 0, level = 0] = [ints[first], ints[first + 1], ints[first + 2]];
  const atLeast = (name: string | undefined) => `${name ?? `property ${subject}`} ${level}`;
  const requirements = [
    atLeast(names.skill(subject)),
    `base ${atLeast(names.skill(subject))}`,
    atLeast(attributeName(subject)),
    `base ${atLeast(attributeName(subject))}`,
    atLeast(vitalName(subject)),
    `base ${atLeast(vitalName(subject))}`,
    atLeast('level'),
    `${level > 2 ? 'specialised' : 'trained'} ${names.skill(subject)}`,
    atLeast(subject >= 287 && subject <= 289 ? 'society standing' : undefined),
    atLeast(undefined),
    creatureKind(level),
    heritageName(level),
  ];
  return requirements[(kind ?? 0) - 1];
}

export function requirementFacts(report: Report): Facts {
  const { ints, bools, strings, dataIds, names } = report;
  const owner = strings[CRAFTSMAN] ?? 'its owner';
  const pair = (subject: number | undefined, name: (id: number) => string | undefined, n = 0) =>
    subject && `${name(subject)}${n > 0 ? ` ${n}` : ''}`;
  const specialised = (skill: number | undefined) => skill && `specialised ${names.skill(skill)}`;
  const listed = (label: string, parts: readonly unknown[]) =>
    fact(label, parts.filter((part) => typeof part === 'string').join(', '));
  return [
    listed('To wield', [
      ...WIELD_REQUIREMENTS.map((first) => wieldRequirement(report, first)),
      heritageName(ints[INT.armorHeritage]),
      bools[BOOL.oneWielder] && `only ${owner}`,
    ]),
    listed('To activate', [
      ints[INT.arcaneLore] && `Arcane Lore ${ints[INT.arcaneLore]}`,
      ints[INT.rank] && `allegiance rank ${ints[INT.rank]}`,
      pair(ints[INT.skill], names.skill, ints[INT.skillLevel]),
      pair(ints[INT.attribute], attributeName, ints[INT.attributeLevel]),
      pair(ints[INT.vital], vitalName, ints[INT.vitalLevel]),
      specialised(dataIds[SPECIALISED_ONLY]),
      heritageName(ints[INT.heritage]),
      bools[BOOL.oneActivator] && `only ${owner}`,
    ]),
    listed('To use', [
      pair(ints[INT.useSkill], names.skill, ints[INT.useSkillLevel]),
      specialised(ints[INT.useSpecialisation]),
      ints[INT.useLevel] && `level ${ints[INT.useLevel]}`,
      ints[INT.leastLevel] && `level ${ints[INT.leastLevel]} or more`,
      ints[INT.mostLevel] && `level ${ints[INT.mostLevel]} or less`,
    ]),
  ];
}
