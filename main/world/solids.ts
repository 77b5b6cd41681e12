// Entities as the collision rules meet them. All of it is derived from the entities, each tick.

import type { AssetOutcome, RequestOf, SolidShape } from '../../shared/assets/index.ts';
import { Space, type Collider } from '../physics/collision/index.ts';
import { DESCRIPTION_FLAG, PHYSICS_STATE } from '../protocol/index.ts';
import type { Entities } from './entities.ts';
import { isBoundForCell, type Entity } from './entity.ts';
import { Holdings, type AssetOutlets } from './holdings.ts';
import { isPresent } from './presentation.ts';

export type ShapeRequest = RequestOf<'shape'>;

/** Lets the player move though their own model is missing or damaged. */
const STAND_IN: SolidShape = {
  hulls: [],
  cylinders: [],
  spheres: [0.475, 1.35].map((heightM) => ({ centre: [0, 0, heightM], radiusM: 0.48 })),
  bounds: { centre: [0, 0, 0.92], radiusM: 0.93 },
  stepUpM: 0.6,
  stepDownM: 1.5,
};

function kindOf({ role, weenie: { descriptionFlags } }: Entity): Collider['kind'] {
  if (role !== 'player') return role === 'object' ? 'thing' : 'creature';
  if (descriptionFlags & DESCRIPTION_FLAG.impenetrable) return 'impenetrable';
  if (descriptionFlags & DESCRIPTION_FLAG.playerKiller) return 'pk';
  return descriptionFlags & DESCRIPTION_FLAG.playerKillerLite ? 'pk-lite' : 'player';
}

/** Whether a step can move it. */
export function canSweep({ state, collider }: Entity): boolean {
  const fixed = state & (PHYSICS_STATE.static | PHYSICS_STATE.frozen);
  return !fixed && (collider?.shape.spheres.length ?? 0) > 0;
}

export class Solids {
  readonly space = new Space();
  readonly #entities: Entities;
  readonly #shapes: Holdings<ShapeRequest>;
  readonly #reshaped = new Set<Entity>();

  constructor(entities: Entities, outlets: AssetOutlets<ShapeRequest>) {
    this.#entities = entities;
    this.#shapes = new Holdings((id) => ({ kind: 'shape', id }), outlets);
  }

  get pending(): number {
    return this.#shapes.pending;
  }

  awaitsShapeOf({ appearance }: Entity): boolean {
    return this.#shapes.outcomeOf(appearance.setup) === undefined;
  }

  /** Whether it has gained, lost or changed its shape in this tick. */
  isReshaped(entity: Entity): boolean {
    return this.#reshaped.size > 0 && this.#reshaped.has(entity);
  }

  arrive({ id }: ShapeRequest, outcome: AssetOutcome<ShapeRequest>): void {
    this.#shapes.arrive(id, outcome);
  }

  /** Call before a tick's placements. */
  reconcile(): void {
    const setups = new Set<number>();
    this.#reshaped.clear();
    for (const guid of this.#entities.takeVacated()) this.space.leave(guid);
    for (const entity of this.#entities.all()) {
      const bound = isBoundForCell(entity);
      if (bound) setups.add(entity.appearance.setup);
      const before = entity.collider;
      const shape = bound ? this.#shapeOf(entity) : undefined;
      if (shape !== before?.shape) this.#reshaped.add(entity);
      entity.collider = shape && this.#colliderFor(entity, shape, before);
      if (entity.collider !== before) this.file(entity);
    }
    this.#shapes.holdOnly(setups);
  }

  /** Makes an entity solid where it now is, and nowhere else. */
  file(entity: Entity): void {
    const { placed, collider } = entity;
    const present = collider && placed && isPresent(entity);
    if (present) this.space.enter(collider, placed.body.position);
    else this.space.leave(entity.guid);
  }

  #shapeOf({ guid, appearance }: Entity): SolidShape | undefined {
    const outcome = this.#shapes.outcomeOf(appearance.setup);
    const shape = outcome?.ok ? outcome.asset : undefined;
    return outcome && guid === this.#entities.playerGuid && !shape?.spheres.length
      ? STAND_IN
      : shape;
  }

  #colliderFor(entity: Entity, shape: SolidShape, before: Collider | undefined): Collider {
    const { guid: id, appearance, friction, elasticity } = entity;
    const wasEthereal = (before?.state ?? 0) & PHYSICS_STATE.ethereal;
    // A door stays open to someone who is standing in it.
    const wedged = wasEthereal & ~entity.state && this.space.isObstructed(id);
    const state = wedged ? entity.state | wasEthereal : entity.state;
    const kind = kindOf(entity);
    const { scale } = appearance;
    const same =
      before?.shape === shape &&
      before.state === state &&
      before.kind === kind &&
      before.scale === scale &&
      Object.is(before.friction, friction) &&
      Object.is(before.elasticity, elasticity);
    return same ? before : { id, shape, scale, state, kind, friction, elasticity };
  }
}
