// The properties that the practice world's objects have, with the numbers that ACE gives them.

/** Each property's number, under the name of its kind in an appraisal. */
const PROPERTY_IDS = {
  ints: {
    itemType: 1,
    creatureType: 2,
    /** A PaletteTemplate. */
    dye: 3,
    clothingPriority: 4,
    burden: 5,
    itemSlots: 6,
    packSlots: 7,
    validLocations: 9,
    maxStackSize: 11,
    stackSize: 12,
    unitBurden: 13,
    unitValue: 15,
    usable: 16,
    uiEffects: 18,
    value: 19,
    level: 25,
    armorLevel: 28,
    lockDifficulty: 38,
    damage: 44,
    damageType: 45,
    combatStyle: 46,
    attackType: 47,
    weaponSkill: 48,
    weaponTime: 49,
    ammoType: 50,
    combatUse: 51,
    tolerance: 67,
    targeting: 68,
    foeType: 73,
    boughtItemTypes: 74,
    leastValueBought: 75,
    mostValueBought: 76,
    mostGenerated: 81,
    firstGenerated: 82,
    /** One of `BOOSTED`. */
    boostedVital: 89,
    /** What food restores, or what a healing kit adds to its user's skill. */
    boost: 90,
    maxStructure: 91,
    /** The uses that are left, or the units in a bag of salvage. */
    structure: 92,
    physicsState: 93,
    targetType: 94,
    radarColor: 95,
    allowedCombatStyles: 101,
    workmanship: 105,
    spellcraft: 106,
    mana: 107,
    maxMana: 108,
    portalRestrictions: 111,
    material: 131,
    radarBehavior: 133,
    playerKillerStatus: 134,
    experience: 146,
    /** How many things went into a bag of salvage. Its `workmanship` is the sum of theirs. */
    piecesSalvaged: 170,
  },
  bools: {
    stuck: 1,
    locked: 3,
    spendsMana: 6,
    castsLikeAPlayer: 7,
    attackable: 19,
    inscribable: 22,
    dealsInMagic: 39,
    immobile: 52,
    acceptsAnything: 79,
    acceptsGifts: 8,
    invincible: 98,
  },
  floats: {
    heartbeatS: 1,
    healthRate: 3,
    staminaRate: 4,
    /** A creature's for each heartbeat, and a worn item's for each second. */
    manaRate: 5,
    resetS: 11,
    shade: 12,
    armorVsSlash: 13,
    armorVsPierce: 14,
    armorVsBludgeon: 15,
    armorVsCold: 16,
    armorVsFire: 17,
    armorVsAcid: 18,
    armorVsLightning: 19,
    damageVariance: 22,
    speedMPerS: 26,
    sightM: 31,
    /** The longest pause between a monster's blows. */
    powerUpS: 34,
    /** The share of an item's value that a vendor pays for it. */
    buyRate: 37,
    /** The share that a vendor asks. */
    sellRate: 38,
    regenerationS: 41,
    useRadiusM: 54,
    /** How far a monster will follow from where it lives. */
    homeRadiusM: 55,
    damageModifier: 63,
    translucency: 76,
    healingModifier: 100,
  },
  strings: {
    name: 1,
    inscription: 7,
    scribe: 8,
    lockCode: 12,
    keyCode: 13,
    useHint: 14,
    description: 16,
    useMessage: 18,
    pluralName: 20,
  },
  dataIds: {
    setup: 1,
    motionTable: 2,
    soundTable: 3,
    combatTable: 4,
    basePalette: 6,
    clothingTable: 7,
    icon: 8,
    effectTable: 22,
    useSound: 23,
    /** What a scroll teaches, or a wand casts when it is used. */
    spell: 28,
    /** The weenie that a vendor takes in place of coins. */
    currency: 57,
  },
} as const;

interface Values {
  ints: number;
  bools: boolean;
  floats: number;
  strings: string;
  dataIds: number;
}
type Kind = keyof Values;
type Named<K extends Kind> = Partial<Record<keyof (typeof PROPERTY_IDS)[K], Values[K]>>;

export type Properties = Named<'ints'> &
  Named<'bools'> &
  Named<'floats'> &
  Named<'strings'> &
  Named<'dataIds'> & { name: string; setup: number };

/** The properties of one kind, by their numbers. */
export function numbered<K extends Kind>(
  kind: K,
  properties: Readonly<Partial<Properties>>,
): Map<number, Values[K]> {
  const byName: Readonly<Record<string, unknown>> = properties;
  return new Map(
    Object.entries<number>(PROPERTY_IDS[kind]).flatMap(([name, id]) =>
      byName[name] === undefined ? [] : [[id, byName[name] as Values[K]] as const],
    ),
  );
}
