// The one place where an entity's pose and cell are written, always together and inside a tick.

import { length, ZERO, type Vec3 } from '../../shared/space/frame.ts';
import {
  columnOf,
  isIndoors,
  landblockAt,
  landblockOf,
  outdoorPosition,
  rowOf,
  type Position,
} from '../../shared/space/position.ts';
import { liftedOntoGround, stepBody, type Stride, type Terrain } from '../physics/ground.ts';
import type { Entity } from './entity.ts';

export type Placement =
  /** To a given position. With `jump`, it is shown there without travelling. */
  | {
      readonly kind: 'put';
      readonly position: Position;
      readonly grounded: boolean;
      readonly jump: boolean;
    }
  /** Onward from where it is, leaving the ground first if it has a `launch`. */
  | { readonly kind: 'step'; readonly stride: Stride; readonly launch: Vec3 | undefined }
  /** Out of its cell, into a hand or a pack. */
  | { readonly kind: 'lift' };

export type Outcome =
  | { readonly kind: 'committed' }
  /** There is no collision for where it is, so it has the server's pose and does not move. */
  | { readonly kind: 'stored' }
  | { readonly kind: 'rejected'; readonly reason: 'no-valid-position' | 'no-cell' };

/** Beyond the reach of any dungeon. */
const MAX_OFFSET_M = 100_000;

function hasValidFrame({ origin, rotation }: Position): boolean {
  return length(origin) < MAX_OFFSET_M && Math.abs(Math.hypot(...rotation) - 1) < 0.1;
}

/** Outdoors, the coordinates decide the cell, whichever cell came with them. */
function inTrueCell(position: Position): Position | undefined {
  const landblock = landblockOf(position.cell);
  if (position.cell === 0 || landblockAt(columnOf(landblock), rowOf(landblock)) === undefined) {
    return undefined;
  }
  return isIndoors(position.cell) ? position : outdoorPosition(landblock, position);
}

/** The collision that a position can be tested against. Interiors have none. */
export function landUnder({ cell }: Position, terrain: Terrain) {
  return isIndoors(cell) ? undefined : terrain(landblockOf(cell));
}

export function place(entity: Entity, placement: Placement, terrain: Terrain): Outcome {
  const { placed } = entity;
  switch (placement.kind) {
    case 'lift':
      entity.placed = undefined;
      return { kind: 'committed' };

    case 'put': {
      if (!hasValidFrame(placement.position)) {
        return { kind: 'rejected', reason: 'no-valid-position' };
      }
      const position = inTrueCell(placement.position);
      if (!position) return { kind: 'rejected', reason: 'no-cell' };
      const land = landUnder(position, terrain);
      const given = { position, grounded: placement.grounded || !land, velocity: ZERO };
      entity.placed = {
        // Things such as signs and stones are sunk into the ground on purpose.
        body: land && entity.role !== 'object' ? liftedOntoGround(given, land) : given,
        settled: land !== undefined,
        jumps: (placed?.jumps ?? 0) + Number(placement.jump),
      };
      return { kind: land ? 'committed' : 'stored' };
    }

    case 'step': {
      if (!placed) return { kind: 'rejected', reason: 'no-cell' };
      const land = landUnder(placed.body.position, terrain);
      if (!land) return { kind: 'stored' };
      const { launch, stride } = placement;
      const body = launch ? { ...placed.body, grounded: false, velocity: launch } : placed.body;
      entity.placed = { ...placed, body: stepBody(body, land, stride, terrain) };
      return { kind: 'committed' };
    }
  }
}
