// The world's one way into the collision rules.

import type { Position } from '../../shared/space/position.ts';
import {
  placeBody,
  stepBody,
  type Body,
  type Collider,
  type PlaceOutcome,
  type Placing,
  type StepOutcome,
  type Stride,
} from '../physics/collision/index.ts';
import type { Realm } from './realm.ts';

export function resolvePlacing(
  { solids }: Realm,
  collider: Collider,
  position: Position,
  placing: Placing,
): PlaceOutcome {
  return placeBody(solids.space, collider, position, placing);
}

export function resolveStep(
  { solids }: Realm,
  collider: Collider,
  body: Body,
  stride: Stride,
): StepOutcome {
  return stepBody(solids.space, collider, body, stride);
}
