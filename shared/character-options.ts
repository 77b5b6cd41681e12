// The switches that a server keeps for each character, in two words of bits.

/** Each one's word and bit. They stand in the order of their ids, from 0. */
const PLACES = {
  repeatAttacks: [0, 1],
  ignoreAllegiance: [0, 2],
  ignoreFellowship: [0, 3],
  ignoreTrade: [0, 17],
  noWeather: [0, 16],
  alwaysDaylight: [1, 0],
  allowGive: [0, 6],
  keepTargetInView: [0, 7],
  tooltips: [0, 8],
  deceive: [0, 9],
  runByDefault: [0, 10],
  stayInChat: [0, 11],
  advancedCombat: [0, 12],
  autoTarget: [0, 13],
  vividTarget: [0, 15],
  shareExperience: [0, 18],
  acceptLootPermits: [0, 19],
  shareLoot: [0, 20],
  acceptFellowship: [0, 29],
  sideBySideVitals: [0, 21],
  radarCoordinates: [0, 22],
  spellDurations: [0, 23],
  noHouseEffects: [0, 25],
  dragOpensTrade: [0, 26],
  allegianceLogons: [0, 27],
  chargeAttack: [0, 28],
  confirmCrafting: [0, 31],
  hearAllegiance: [0, 30],
  showBirth: [1, 1],
  showAge: [1, 5],
  showChessRank: [1, 2],
  showFishing: [1, 3],
  showDeaths: [1, 4],
  timestamps: [1, 6],
  salvageMultiple: [1, 7],
  hearGeneral: [1, 8],
  hearTrade: [1, 9],
  hearLfg: [1, 10],
  hearRoleplay: [1, 11],
  appearOffline: [1, 12],
  showTitleCount: [1, 13],
  preferMainPack: [1, 14],
  leadTargets: [1, 15],
  fastMissiles: [1, 16],
  filterLanguage: [1, 17],
  confirmRares: [1, 18],
  hearSociety: [1, 19],
  showHelm: [1, 20],
  noFog: [1, 21],
  mouseTurning: [1, 22],
  showCloak: [1, 23],
  lockUi: [1, 24],
  hearPkDeaths: [1, 25],
} as const;

export type CharacterOption = keyof typeof PLACES;
/** An option's id is its index here. */
export const CHARACTER_OPTIONS = Object.keys(PLACES) as CharacterOption[];

export type OptionWords = readonly [number, number];

/** What ACE gives a new character. */
export const DEFAULT_OPTION_WORDS: OptionWords = [0x50c4a54a, 0x02948700];

export function hasOption(words: OptionWords, option: CharacterOption): boolean {
  const [word, bit] = PLACES[option];
  return ((words[word] >>> bit) & 1) === 1;
}

export function withOption(words: OptionWords, option: CharacterOption, on: boolean): OptionWords {
  const [word, bit] = PLACES[option];
  const changed = (on ? words[word] | (1 << bit) : words[word] & ~(1 << bit)) >>> 0;
  return word === 0 ? [changed, words[1]] : [words[0], changed];
}
