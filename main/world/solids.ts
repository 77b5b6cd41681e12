// Entities as the collision rules meet them. All of it is derived from the entities, each tick.

import type { AssetOutcome, RequestOf, SolidShape } from '../../shared/assets/index.ts';
import { Space, type Collider } from '../physics/collision/index.ts';
import { DESCRIPTION_FLAG, PHYSICS_STATE } from '../protocol/index.ts';
import type { Entities } from './entities.ts';
import type { Entity } from './entity.ts';
import { Holdings, type AssetOutlets } from './holdings.ts';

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

export class Solids {
  readonly space = new Space();
  readonly player: number;
  readonly #shapes: Holdings<ShapeRequest>;
  readonly #colliders = new Map<number, Collider>();

  constructor(player: number, outlets: AssetOutlets<ShapeRequest>) {
    this.player = player;
    this.#shapes = new Holdings((id) => ({ kind: 'shape', id }), outlets);
  }

  /** Nothing while its shape is on its way, or if that can't be had. */
  colliderOf({ guid }: Entity): Collider | undefined {
    return this.#colliders.get(guid);
  }

  awaitsShapeOf({ appearance }: Entity): boolean {
    return this.#shapes.outcomeOf(appearance.setup) === undefined;
  }

  arrive({ id }: ShapeRequest, outcome: AssetOutcome<ShapeRequest>): void {
    this.#shapes.arrive(id, outcome);
  }

  /** Call before a tick's movement. */
  reconcile(entities: Entities): void {
    const setups = new Set<number>();
    for (const guid of this.#colliders.keys()) if (!entities.get(guid)) this.#drop(guid);
    for (const entity of entities.all()) {
      const inWorld = entity.placed ?? (entity.order && entity.order.kind !== 'lift');
      if (inWorld) setups.add(entity.appearance.setup);
      const shape = inWorld ? this.#shapeOf(entity) : undefined;
      if (!shape) this.#drop(entity.guid);
      else this.#colliders.set(entity.guid, this.#colliderFor(entity, shape));
      this.file(entity);
    }
    this.#shapes.holdOnly(setups);
  }

  /** Makes an entity solid where it now is, and nowhere else. */
  file(entity: Entity): void {
    const collider = this.colliderOf(entity);
    if (collider && entity.placed) this.space.enter(collider, entity.placed.body.position);
    else this.space.leave(entity.guid);
  }

  #drop(guid: number): void {
    this.#colliders.delete(guid);
    this.space.leave(guid);
  }

  #shapeOf({ guid, appearance }: Entity): SolidShape | undefined {
    const outcome = this.#shapes.outcomeOf(appearance.setup);
    const shape = outcome?.ok ? outcome.asset : undefined;
    return outcome && guid === this.player && !shape?.spheres.length ? STAND_IN : shape;
  }

  #colliderFor(entity: Entity, shape: SolidShape): Collider {
    const { guid: id, appearance } = entity;
    const before = this.#colliders.get(id);
    const wasEthereal = (before?.state ?? 0) & PHYSICS_STATE.ethereal;
    // A door stays open to someone who is standing in it.
    const wedged = wasEthereal & ~entity.state && this.space.isObstructed(id);
    const state = wedged ? entity.state | wasEthereal : entity.state;
    const [kind, scale] = [kindOf(entity), appearance.scale];
    const same =
      before?.shape === shape &&
      before.state === state &&
      before.kind === kind &&
      before.scale === scale;
    return same ? before : { id, shape, scale, state, kind };
  }
}
