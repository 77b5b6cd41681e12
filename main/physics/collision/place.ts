// Putting a body somewhere without travelling there.

import { length, subtract, ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import {
  isCellId,
  isIndoors,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../../shared/space/position.ts';
import { bodyAt, hasState, NO_HITS, type Body, type Collider, type Hits } from './body.ts';
import { fit, fitOnce } from './fit.ts';
import { descend } from './footwork.ts';
import { LANDING_UP } from './limits.ts';
import { locate } from './locate.ts';
import { overlapOf } from './overlap.ts';
import { OVERLAP } from './probe.ts';
import type { Space } from './space.ts';
import { ballsOf, Trial } from './trial.ts';

/**
 * `search` takes the nearest clear spot within 4 m. `exact` allows 5 cm sideways. Both then lower
 * the body onto any surface within its step. `force` only finds the cell: retail uses it for
 * corpses, chests in houses and hooks.
 */
export type Placing = 'search' | 'exact' | 'force';

/** Retail's numbers for them. */
export const REFUSAL_CODE = { 'no-valid-position': 2, 'no-cell': 3, collided: 4 } as const;

export type PlaceOutcome =
  | { readonly kind: 'placed'; readonly body: Body; readonly hits: Hits }
  /** The test needs a landblock that is not loaded. */
  | { readonly kind: 'unloaded'; readonly landblock: number }
  | { readonly kind: 'refused'; readonly reason: keyof typeof REFUSAL_CODE; readonly hits: Hits };

const TRIES = 3;
const EXACT_M = 0.05;
/** Beyond the reach of any dungeon. */
const MAX_OFFSET_M = 100_000;
/** Tiny bodies search a smaller circle, and small ones no more finely than a person. */
const SEARCH = { reachM: 4, tinyReachM: 2, tinyBelowM: 0.125, finestM: 0.48, finestTinyM: 0.05 };

const NO_CELL: PlaceOutcome = { kind: 'refused', reason: 'no-cell', hits: NO_HITS };

/** What can be judged with no geometry. Outdoors, the coordinates decide the cell. */
export function soundPosition(given: Position): Position | 'no-valid-position' | 'no-cell' {
  const { cell, origin, rotation } = given;
  if (!(length(origin) < MAX_OFFSET_M && Math.abs(Math.hypot(...rotation) - 1) < 0.1)) {
    return 'no-valid-position';
  }
  if (!isCellId(cell)) return 'no-cell';
  const position = isIndoors(cell) ? given : outdoorPosition(landblockOf(cell), given);
  return position?.cell === cell ? given : (position ?? 'no-cell');
}

export function placeBody(
  { atlas }: Space,
  collider: Collider,
  given: Position,
  placing: Placing,
): PlaceOutcome {
  const sound = soundPosition(given);
  if (typeof sound === 'string') return { kind: 'refused', reason: sound, hits: NO_HITS };
  const start = locate(atlas, given, ballsOf(collider, given)[0].offset);
  if (!start) return NO_CELL;
  if (start.kind === 'unloaded') return start;
  const { position, cell } = start;
  if (placing === 'force') return { kind: 'placed', body: bodyAt(position), hits: NO_HITS };

  const trial = new Trial(atlas, collider, position, cell);
  trial.indoors = overlapOf(atlas, trial.home, cell, trial.spheres).indoors;
  const fits = escapeWalls(trial) && findClearSpot(trial, placing === 'search');
  if (fits && !trial.missile) settle(trial);
  if (trial.unloaded !== undefined) return { kind: 'unloaded', landblock: trial.unloaded };

  const [eastM, northM] = subtract(trial.accepted.origin, position.origin);
  const strayed = placing === 'exact' && Math.max(Math.abs(eastM), Math.abs(northM)) >= EXACT_M;
  const { hits } = trial;
  if (!fits || strayed) {
    const reported = hasState(collider, 'reportCollisions') && hits !== NO_HITS;
    return { kind: 'refused', reason: reported ? 'collided' : 'no-valid-position', hits };
  }
  const result = trial.result();
  if (!result) return NO_CELL;
  return { kind: 'placed', body: { ...bodyAt(result.position), contact: result.contact }, hits };
}

function escapeWalls(trial: Trial): boolean {
  const attempt = () => fitOnce(trial, { question: { kind: 'escape' } }, TRIES);
  const first = attempt();
  if ((first === 'moved' ? attempt() : first) !== 'clear') return false;
  trial.accepted = trial.spot;
  return true;
}

/** Ring by ring, each clockwise from the north. */
function* offsetsAround(radiusM: number): Generator<Vec3> {
  const tiny = radiusM < SEARCH.tinyBelowM;
  const reachM = tiny ? SEARCH.tinyReachM : SEARCH.reachM;
  const spacingM = Math.max(radiusM, tiny ? SEARCH.finestTinyM : SEARCH.finestM);
  const rings = reachM > spacingM ? Math.ceil(reachM / spacingM) : 0;
  for (let ring = 1; ring <= rings; ring++) {
    const distanceM = (reachM * ring) / rings;
    const spots = 2 * Math.ceil((Math.PI * distanceM) / spacingM);
    for (let spot = 0; spot < spots; spot++) {
      const angle = (2 * Math.PI * spot) / spots;
      yield [Math.sin(angle) * distanceM, Math.cos(angle) * distanceM, 0];
    }
  }
}

function findClearSpot(trial: Trial, mayMove: boolean): boolean {
  const isClearAt = (offset: Vec3) => {
    trial.returnTo(trial.accepted);
    trial.shift(offset);
    trial.contact = undefined;
    if (fit(trial, OVERLAP, TRIES) === 'clear') return true;
    if (mayMove) trial.forgetHits();
    return false;
  };
  const clear = isClearAt(ZERO) || (mayMove && offsetsAround(trial.foot.radiusM).some(isClearAt));
  if (clear) trial.accepted = trial.spot;
  return clear;
}

function settle(trial: Trial): void {
  if (descend(trial, trial.stepDownM, LANDING_UP)) trial.accepted = trial.spot;
  else trial.contact = undefined;
}
