// Retail's collision, as functions of geometry and time.
//
//   const space = new Space();
//   space.addLandblock(collisionAsset);
//   const placed = placeBody(space, collider, position, 'search');
//   if (placed.kind === 'placed') space.enter(collider, placed.body.position);
//   ...
//   const step = stepBody(space, collider, body, { travel, turnDeg, launch, elapsedS });
//   if (step.kind === 'stepped') space.enter(collider, step.body.position);
//
// `stepBody` and `placeBody` change nothing. Others meet a body only where it was last entered.

export {
  bodyAt,
  isAtRest,
  isGrounded,
  withoutBounce,
  type Body,
  type Collider,
  type Hits,
} from './body.ts';
export { isWalkable } from './limits.ts';
export {
  placeBody,
  REFUSAL_CODE,
  soundPosition,
  type PlaceOutcome,
  type Placing,
} from './place.ts';
export { findRefuge } from './refuge.ts';
export { Space } from './space.ts';
export { stepBody, type StepOutcome, type Stride } from './step.ts';
