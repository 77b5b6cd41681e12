// Brings a remote to where the server last had it, without a visible jump.

import {
  add,
  headingOf,
  length,
  scale,
  turnBetween,
  ZERO,
  compose,
  headingRotation,
  type Vec3,
} from '../../shared/space/frame.ts';
import { displacement, type Position } from '../../shared/space/position.ts';

/** The share of its error that a moving remote makes up in each tick. */
const CATCH_UP = 0.15;
const GLIDE_TICKS = 10;
/**
 * A position in mid-air is soon followed by the landing. But when loss makes a whole jump reach
 * ACE at once, it marks the landing itself as mid-air, and nothing follows.
 */
const AWAIT_LANDING_TICKS = 45;

export interface Gap {
  readonly offset: Vec3;
  readonly turnDeg: number;
}

export const NO_GAP: Gap = { offset: ZERO, turnDeg: 0 };

export type Drift =
  /** It has moved on since the server's position, so only the gap of that moment is known. */
  | ({ readonly kind: 'moving' } & Gap)
  /** It was standing, so it belongs exactly there, whatever it still has to play out first. */
  | { readonly kind: 'resting'; readonly position: Position; readonly ticks: number };

export function gapBetween(from: Position, to: Position): Gap {
  return {
    offset: displacement(from, to),
    turnDeg: turnBetween(headingOf(from.rotation), headingOf(to.rotation)),
  };
}

export function restingAt(position: Position, grounded: boolean): Drift {
  return { kind: 'resting', position, ticks: GLIDE_TICKS + (grounded ? 0 : AWAIT_LANDING_TICKS) };
}

const shareOf = ({ offset, turnDeg }: Gap, share: number): Gap => ({
  offset: scale(offset, share),
  turnDeg: turnDeg * share,
});

/** This tick's part of a gap, and what is left of it. */
export function closeGap(gap: Gap): [Gap, Drift | undefined] {
  const last = length(gap.offset) < 0.02 && Math.abs(gap.turnDeg) < 1;
  return last
    ? [gap, undefined]
    : [shareOf(gap, CATCH_UP), { kind: 'moving', ...shareOf(gap, 1 - CATCH_UP) }];
}

/** This tick's part of the way to a resting place, and what is left of it. */
export function glide(
  from: Position,
  drift: Extract<Drift, { kind: 'resting' }>,
): [Gap, Drift | undefined] {
  const { position, ticks } = drift;
  const part = ticks > GLIDE_TICKS ? NO_GAP : shareOf(gapBetween(from, position), 1 / ticks);
  return [part, ticks > 1 ? { ...drift, ticks: ticks - 1 } : undefined];
}

export function across(position: Position, { offset, turnDeg }: Gap): Position {
  const rotation = compose(headingRotation(turnDeg), position.rotation);
  return { cell: position.cell, origin: add(position.origin, offset), rotation };
}
