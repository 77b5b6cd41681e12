// The world's one way into the collision rules.

import { hex } from '../../shared/hex.ts';
import { length } from '../../shared/space/frame.ts';
import { displacement, landblockOf, type Position } from '../../shared/space/position.ts';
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
import { landblocksAround } from './streaming.ts';

/** Beyond both bodies' bounds: the search for a clear spot, or the longest step of a missile. */
const NEIGHBOUR_REACH_M = 8;

type ResolveInput =
  | { readonly kind: 'place'; readonly position: Position; readonly placing: Placing }
  | { readonly kind: 'step'; readonly body: Body; readonly stride: Stride };

/** A shape is named by its Setup, since it can be had again from the DATs. */
type NamedCollider = Omit<Collider, 'shape'> & { readonly setup: number | undefined };

export interface CapturedResolve {
  readonly collider: NamedCollider;
  /** Those around it that are loaded, and those that never will be. */
  readonly landblocks: readonly number[];
  readonly absentLandblocks: readonly number[];
  readonly neighbours: readonly { readonly collider: NamedCollider; readonly position: Position }[];
  readonly input: ResolveInput;
  readonly result: PlaceOutcome | StepOutcome;
}

function surroundingsOf({ entities, solids }: Realm, mover: Collider, from: Position) {
  const named = ({ id, scale, state, kind, friction, elasticity }: Collider): NamedCollider => {
    const setup = entities.get(id)?.appearance.setup;
    return { id, setup, scale, state, kind, friction, elasticity };
  };
  const sizeM = ({ shape: { bounds }, scale }: Collider) =>
    (length(bounds.centre) + bounds.radiusM) * scale;
  const neighbours = [...entities.all()].flatMap((entity) => {
    const [collider, position] = [entity.collider, solids.space.entryOf(entity.guid)?.position];
    if (!collider || !position || collider.id === mover.id) return [];
    const gapM = length(displacement(from, position)) - sizeM(collider) - sizeM(mover);
    return gapM < NEIGHBOUR_REACH_M ? { collider: named(collider), position } : [];
  });
  const around = landblocksAround(landblockOf(from.cell), 1.5);
  const { atlas } = solids.space;
  return {
    collider: named(mover),
    landblocks: around.filter((landblock) => typeof atlas.block(landblock) !== 'string'),
    absentLandblocks: around.filter((landblock) => atlas.block(landblock) === 'absent'),
    neighbours,
  };
}

function tell(
  realm: Realm,
  collider: Collider,
  input: ResolveInput,
  result: PlaceOutcome | StepOutcome,
): void {
  const { trace } = realm.chronicle;
  const from = input.kind === 'place' ? input.position : input.body.position;
  const to = 'body' in result ? result.body.position : undefined;
  const hits = 'hits' in result ? result.hits : undefined;
  trace.at(
    'resolve',
    collider.id,
  )?.({
    kind: input.kind === 'place' ? input.placing : 'step',
    from,
    travel: input.kind === 'step' ? input.stride.travel : undefined,
    result: result.kind === 'refused' ? result.reason : result.kind,
    to,
    contact: 'body' in result ? result.body.contact?.normal : undefined,
    hit: hits?.objects.length ? hits.objects.map((guid) => hex(guid)).join(',') : undefined,
  });
  if (hits?.building) {
    trace.at(
      'building',
      collider.id,
    )?.({ from, to, wall: 'body' in result ? result.body.wall : undefined });
  }
  trace.capture(collider.id)?.({
    ...surroundingsOf(realm, collider, from),
    input,
    result,
  } satisfies CapturedResolve);
}

export function resolvePlacing(
  realm: Realm,
  collider: Collider,
  position: Position,
  placing: Placing,
): PlaceOutcome {
  const outcome = placeBody(realm.solids.space, collider, position, placing);
  if (realm.chronicle.trace.active)
    tell(realm, collider, { kind: 'place', position, placing }, outcome);
  return outcome;
}

export function resolveStep(
  realm: Realm,
  collider: Collider,
  body: Body,
  stride: Stride,
): StepOutcome {
  const outcome = stepBody(realm.solids.space, collider, body, stride);
  if (realm.chronicle.trace.active) tell(realm, collider, { kind: 'step', body, stride }, outcome);
  return outcome;
}
