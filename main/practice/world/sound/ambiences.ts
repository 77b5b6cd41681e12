// What each kind of ground sounds like.

import type { Region } from '../../../../shared/records/index.ts';
import { SOUND } from '../../../../shared/sounds.ts';
import type { Cover } from '../island/cover.ts';
import { SOUND_TABLES } from './ids.ts';

/** The keys of the land's sound table. */
export const LAND_SOUND = {
  wind: SOUND.ambient,
  leaves: SOUND.ambient + 1,
  surf: SOUND.ambient + 2,
  songbird: SOUND.ambient + 3,
  dove: SOUND.ambient + 4,
  gull: SOUND.ambient + 5,
  cricket: SOUND.ambient + 6,
} as const;

/** How often each bed starts again. Its wave is longer, by the part that overlaps. */
export const BED_PERIODS_S = { wind: 7, leaves: 5, surf: 6.5 } as const;

function bed(name: keyof typeof BED_PERIODS_S, volume: number) {
  const periodS = BED_PERIODS_S[name];
  const sound = LAND_SOUND[name];
  return { sound, volume, chance: 0, minIntervalS: periodS, maxIntervalS: periodS };
}

/** A volume over 1 is no louder close by, but carries further. */
function call(sound: number, volume: number, minIntervalS: number, maxIntervalS: number) {
  return (chance: number) => ({ sound, volume, chance, minIntervalS, maxIntervalS });
}

const songbird = call(LAND_SOUND.songbird, 12, 1.5, 5);
const dove = call(LAND_SOUND.dove, 14, 7, 16);
const gull = call(LAND_SOUND.gull, 20, 4, 11);
const cricket = call(LAND_SOUND.cricket, 5, 3, 8);

const MOODS = {
  fields: [bed('wind', 0.4), bed('leaves', 0.12), songbird(0.6), cricket(0.5)],
  gardens: [bed('wind', 0.25), bed('leaves', 0.2), songbird(0.7), dove(0.4)],
  woods: [bed('wind', 0.15), bed('leaves', 0.6), songbird(1), dove(0.7)],
  wilds: [bed('wind', 0.85), songbird(0.12)],
  wastes: [bed('wind', 1)],
  dunes: [bed('wind', 0.6), cricket(0.6)],
  shore: [bed('wind', 0.3), bed('surf', 1), gull(0.7)],
};
const MOOD_NAMES = Object.keys(MOODS);

const MOOD_OF: Partial<Record<Cover, keyof typeof MOODS>> = {
  deep: 'shore',
  sea: 'shore',
  shallows: 'shore',
  beach: 'shore',
  green: 'gardens',
  orchard: 'gardens',
  parkland: 'gardens',
  oakwood: 'woods',
  birchwood: 'woods',
  pinewood: 'woods',
  heath: 'wilds',
  firwood: 'wilds',
  crags: 'wastes',
  snow: 'wastes',
  rock: 'wastes',
  sand: 'dunes',
  palms: 'dunes',
};

export const AMBIENCES: Region['ambiences'] = Object.values(MOODS).map((sounds) => ({
  soundTable: SOUND_TABLES.land,
  sounds,
}));

/** Its place in `AMBIENCES`. */
export function ambienceIndexOf(cover: string): number {
  return MOOD_NAMES.indexOf(MOOD_OF[cover as Cover] ?? 'fields');
}
