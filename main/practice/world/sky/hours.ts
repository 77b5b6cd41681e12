// How a fair day on the island is lit, hour by hour. The other weathers are made from it.

const SUNRISE = 5.5;
const SUNSET = 19.5;

export interface Hour {
  readonly hour: number;
  /** What casts the shadows. */
  readonly source: 'sun' | 'moon';
  /** 0xRRGGBB, brightness included. */
  readonly direct: number;
  readonly ambient: number;
  readonly fog: number;
  /** The opacity of each dome. The night's is in front, and the day's behind. */
  readonly domes: readonly [day: number, twilight: number, night: number];
}

const NIGHT = { source: 'moon', direct: 0x364462, ambient: 0x424f80, fog: 0x26365e } as const;
/** The light passes between the sun and the moon while it is faint. */
const GLOAMING = { direct: 0x1c1624, ambient: 0x5c5a92, fog: 0x605484 } as const;
const LOW_SUN = { source: 'sun', direct: 0xc06c34, ambient: 0x83769e, fog: 0xe6a890 } as const;
const GOLDEN = { source: 'sun', direct: 0xb88040, ambient: 0x8a8eb4, fog: 0xecd4b8 } as const;
const DAY = { source: 'sun', direct: 0x92784c, ambient: 0x91a3c9, fog: 0xcce0f2 } as const;

export const HOURS: readonly Hour[] = [
  { hour: 0, ...NIGHT, domes: [0, 0, 1] },
  { hour: 2, ...NIGHT, domes: [0, 0, 1] },
  { hour: 4, ...NIGHT, domes: [0, 1, 1] },
  { hour: 4.9, source: 'moon', ...GLOAMING, domes: [0, 1, 0.6] },
  { hour: 5.1, source: 'sun', ...GLOAMING, domes: [0, 1, 0.5] },
  { hour: 5.9, ...LOW_SUN, domes: [1, 1, 0] },
  { hour: 6.8, ...GOLDEN, domes: [1, 0.45, 0] },
  { hour: 8.2, ...DAY, domes: [1, 0, 0] },
  { hour: 10.5, ...DAY, domes: [1, 0, 0] },
  { hour: 12.5, ...DAY, domes: [1, 0, 0] },
  { hour: 14.5, ...DAY, domes: [1, 0, 0] },
  { hour: 16.6, ...DAY, domes: [1, 0, 0] },
  { hour: 18.1, ...GOLDEN, domes: [1, 0.45, 0] },
  { hour: 19.1, ...LOW_SUN, domes: [1, 1, 0] },
  { hour: 19.9, source: 'sun', ...GLOAMING, domes: [0, 1, 0.5] },
  { hour: 20.1, source: 'moon', ...GLOAMING, domes: [0, 1, 0.6] },
  { hour: 21, ...NIGHT, domes: [0, 1, 1] },
  { hour: 21.2, ...NIGHT, domes: [0, 0, 1] },
];

/** How far the sun has swung up from the east. It is 180° at sunset. */
export const sunAngleDeg = (hour: number) => ((hour - SUNRISE) / (SUNSET - SUNRISE)) * 180;

/** The moon, which is always full, rises as the sun sets and is highest just after midnight. */
export const moonAngleDeg = (hour: number) =>
  (((hour < 12 ? hour + 24 : hour) - SUNSET) / (SUNRISE + 24 - SUNSET)) * 180;
