// The names of the numbered things that appraisals mention.

const list = (names: string) => names.split(/,\s+/);

/** Gives the way to look up names that are numbered from `first`. */
function numbered(names: string, first = 1) {
  const all = list(names);
  return (number = 0): string | undefined => all[number - first];
}

/** Gives the way to name each bit that is set, from the lowest. A dash is a bit with no name. */
function bitwise(names: string) {
  const all = list(names);
  return (bits = 0): string[] => all.filter((name, bit) => name !== '-' && bits & (1 << bit));
}

export const creatureKind = numbered(`Olthoi, Banderling, Drudge, Mosswart, Lugian, Tumerok, Mite,
  Tusker, Phyntos Wasp, Rat, Auroch, Cow, Golem, Undead, Gromnie, Reedshark, Armoredillo, Fae,
  Virindi, Wisp, Knathtead, Shadow, Mattekar, Mumiyah, Rabbit, Sclavus, Shallows Shark, Monouga,
  Zefir, Skeleton, Human, Shreth, Chittick, Moarsman, Olthoi Larva, Slithis, Deru, Fire Elemental,
  Snowman, Unknown, Bunny, Lightning Elemental, Rockslide, Grievver, Niffis, Ursuin, Crystal,
  Hollow Minion, Scarecrow, Idol, Empyrean, Hopeslayer, Doll, Marionette, Carenzi, Siraluun,
  Aun Tumerok, Hea Tumerok, Simulacrum, Acid Elemental, Frost Elemental, Elemental, Statue, Wall,
  Altered Human, Device, Harbinger, Dark Sarcophagus, Chicken, Gotrok Lugian, Margul,
  Bleached Rabbit, Nasty Rabbit, Grimacing Rabbit, Burun, Target, Ghost, Fiun, Eater, Penguin,
  Ruschk, Thrungus, Viamontian Knight, Remoran, Swarm, Moar, Enchanted Arms, Sleech, Mukkir,
  Merwart, Food, Paradox Olthoi, Harvest, Energy, Apparition, Aerbax, Touched, Blighted Moarsman,
  Gear Knight, Gurog, A'nekshay`);

export const heritageName = numbered(`Aluvian, Gharu'ndim, Sho, Viamontian, Umbraen, Gear Knight,
  Tumerok, Lugian, Empyrean, Penumbraen, Undead, Olthoi, Olthoi`);

export const attributeName = numbered('Strength, Endurance, Quickness, Coordination, Focus, Self');

/** Each vital has a number for its most, and the next for its present level. */
export const vitalName = numbered('Health, Health, Stamina, Stamina, Mana, Mana');

export const weaponKind = numbered(`unarmed, sword, axe, mace, spear, dagger, staff, bow, crossbow,
  thrown, two-handed, magic`);

const commonSet = numbered(
  `Carraida's Benediction, Noble Relic, Ancient Relic, Alduressa Relic, Shou-jen, Empyrean Rings,
  Arm Mind and Heart, Perfect Light, Perfect Light, Soldier's, Adept's, Archer's, Defender's,
  Tinker's, Crafter's, Hearty, Dexterous, Wise, Swift, Hardened, Reinforced, Interlocking,
  Flame Proof, Acid Proof, Cold Proof, Lightning Proof, Society Armour, Colosseum, Graveyard, Olthoi,
  Newcomer's, Sigil of Defense, Sigil of Destruction, Sigil of Fury, Sigil of Growth,
  Sigil of Vigor`,
  4,
);

/** Sets have no names in the DATs. */
export const setName = (set: number) => commonSet(set) ?? `Number ${set}`;

export const damageKinds = bitwise(
  'slashing, piercing, bludgeoning, cold, fire, acid, lightning, health, stamina, mana, nether',
);

export const ammunitionKinds = bitwise(`arrows, quarrels, darts, crystal arrows, crystal quarrels,
  crystal darts, chorizite arrows, chorizite quarrels, chorizite darts`);

export const imbues = bitwise(`Critical strike, Crippling blow, Armour rending, Slash rending,
  Pierce rending, Bludgeon rending, Acid rending, Cold rending, Lightning rending, Fire rending,
  +1 melee defence, +1 missile defence, +1 magic defence, -, Nether rending, -, -, -, -, -, -, -, -,
  -, -, -, -, -, -, Absorbs magic, Always critical, Ignores armour`);

export const portalRules = bitwise(`-, Player killers may not use it.,
  Lite player killers may not use it., Only player killers may use it., It can't be summoned.,
  It can't be recalled to or linked to., Only Olthoi may use it., Olthoi may not use it.,
  Those with vitae may not use it., New accounts may not use it.`);

export const societies = bitwise('Celestial Hand, Eldrytch Web, Radiant Blood');

export const hookPlaces = bitwise('floor, wall, ceiling, yard, roof');
