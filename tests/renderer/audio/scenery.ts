import { headingRotation } from '../../../shared/space/frame.ts';

export const HOME = 0x1020;

export const at = (xM, yM, headingDeg = 0) => ({
  cell: 0x10200001,
  origin: [xM, yM, 0] as const,
  rotation: headingRotation(headingDeg),
});

export const passageOf = (state, cause = 'portal', lastsMs = 200) =>
  state === 'off' ? null : ({ state, cause, lastsMs } as never);

export const ambientSound = (wave, changes = {}) => ({
  key: String(wave),
  choices: [{ wave, priority: 0, probability: 1, volume: 1 }],
  volume: 1,
  chance: 0,
  minIntervalS: 1,
  maxIntervalS: 1,
  ...changes,
});

/** `indexOf` gives the ambience of each column of cells, from the west. */
export const landOf = (ambiences, indexOf: (column: number) => number = () => 0) => ({
  ambiences,
  cells: Int8Array.from({ length: 64 }, (_, n) => indexOf(n >> 3)),
  airyRooms: Uint16Array.of(0x100),
});
