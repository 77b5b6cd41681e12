// Which ambient sounds the land round a listener calls for, and how strongly.

import type { AmbientSound, LandSounds } from '../../shared/assets/sound.ts';
import type { Vec3 } from '../../shared/space/frame.ts';
import {
  CELL_SIZE_M,
  CELLS_PER_SIDE,
  columnOf,
  landblockAt,
  landblockOf,
  landblockOffset,
  rowOf,
  type Position,
} from '../../shared/space/position.ts';
import type { Random } from './rules.ts';

/** A cell counts in full up to the first, then by the inverse square up to the second. */
const FULL_WEIGHT_M = 20;
const REACH_M = 120;
const SCATTER_M = 10;

interface Patch {
  /** Measured from the listener's landblock. */
  readonly point: Vec3;
  readonly volume: number;
  readonly odds: number;
}

export interface Presence {
  readonly sound: AmbientSound;
  /** A bed's volume, or another sound's chance of playing at each turn. */
  readonly strength: number;
  readonly patches: readonly Patch[];
}

export function landblocksRound(landblock: number): number[] {
  const steps = [-1, 0, 1];
  return steps.flatMap((east) =>
    steps.flatMap(
      (north) => landblockAt(columnOf(landblock) + east, rowOf(landblock) + north) ?? [],
    ),
  );
}

/** Each sound has the share of its volume or chance that its cells have of all that sound. */
export function presencesAt(listener: Position, land: ReadonlyMap<number, LandSounds>): Presence[] {
  const [xM, yM, zM] = listener.origin;
  const found = new Map<string, { sound: AmbientSound; patches: Patch[] }>();
  let totalWeight = 0;
  for (const [landblock, sounds] of land) {
    const [westM, southM] = landblockOffset(landblockOf(listener.cell), landblock);
    sounds.cells.forEach((index, n) => {
      const ambience = sounds.ambiences[index];
      const eastM = westM + Math.floor(n / CELLS_PER_SIDE) * CELL_SIZE_M;
      const northM = southM + (n % CELLS_PER_SIDE) * CELL_SIZE_M;
      const distanceM = Math.hypot(eastM - xM, northM - yM);
      if (!ambience || !(distanceM <= REACH_M)) return;
      const weight = Math.min(1, (FULL_WEIGHT_M / distanceM) ** 2);
      totalWeight += weight;
      for (const sound of ambience) {
        const { key, volume, chance } = sound;
        const entry = found.get(key) ?? { sound, patches: [] };
        entry.patches.push({
          point: [eastM, northM, zM],
          volume,
          odds: weight * (chance || volume),
        });
        found.set(key, entry);
      }
    });
  }
  return [...found.values()].map((entry) => ({
    ...entry,
    strength: oddsOf(entry.patches) / totalWeight,
  }));
}

function oddsOf(patches: readonly Patch[]): number {
  return patches.reduce((sum, { odds }) => sum + odds, 0);
}

/** Somewhere on the land that makes the sound, likelier near than far. */
export function spotOf({ patches }: Presence, random: Random): Omit<Patch, 'odds'> | undefined {
  let left = random() * oddsOf(patches);
  const patch = patches.find(({ odds }) => (left -= odds) < 0);
  if (!patch) return undefined;
  const [xM, yM, zM] = patch.point;
  const scatter = () => (2 * random() - 1) * SCATTER_M;
  return { point: [xM + scatter(), yM + scatter(), zM], volume: patch.volume };
}
