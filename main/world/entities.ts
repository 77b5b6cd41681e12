// The objects that the server has told us of, and the messages that change them.

import { RESTING_PLACEMENT } from '../../shared/assets/model.ts';
import { length, type Vec3 } from '../../shared/space/frame.ts';
import { landblockDistance, landblockOf } from '../../shared/space/position.ts';
import { Mover } from '../physics/motion/index.ts';
import {
  DESCRIPTION_FLAG,
  ITEM_TYPE,
  type ServerFields,
  type ServerMessage,
  type WeenieDescription,
} from '../protocol/index.ts';
import { applyMovement } from './bearing.ts';
import type { Entity, Order } from './entity.ts';
import { admit, admitPosition, isNewer } from './stamps.ts';

/**
 * ACE forgets that we know an object after 25 s out of our sight, and tells us nothing. The rest
 * allows for it hearing of our own movement late: to forget first would leave the object invisible.
 */
const FORGET_AFTER_MS = 27_000;
const MAX_SPEED_MPS = 50;

function roleOf({ descriptionFlags, itemType }: WeenieDescription): Entity['role'] {
  if (descriptionFlags & DESCRIPTION_FLAG.player) return 'player';
  return itemType & ITEM_TYPE.creature ? 'creature' : 'object';
}

export class Entities {
  readonly #player: number;
  readonly #byGuid = new Map<number, Entity>();
  #incarnations = 0;

  constructor(player: number) {
    this.#player = player;
  }

  get(guid: number): Entity | undefined {
    return this.#byGuid.get(guid);
  }

  all(): MapIterator<Entity> {
    return this.#byGuid.values();
  }

  receive({ name, fields }: ServerMessage): void {
    switch (name) {
      case 'CreateObject':
      case 'UpdateObject':
        return this.#create(fields);
      case 'DeleteObject':
        if (this.get(fields.guid)?.stamps.instance === fields.sequences.instance) {
          this.#remove(fields.guid);
        }
        return;
      case 'UpdatePosition':
        return this.#position(fields);
      case 'UpdateMotion':
        return this.#fresh('movement', fields, (entity) => {
          entity.stamps.serverControl = fields.sequences.serverControl;
          if (entity.guid === this.#player && fields.autonomous) return;
          applyMovement(entity, fields.movement);
        });
      case 'VectorUpdate':
        return this.#fresh('vector', fields, (entity) => {
          const { velocity } = fields;
          const leaps = velocity[2] > 0 && length(velocity) <= MAX_SPEED_MPS;
          // The player's own comes back only as the echo of a jump that is already under way.
          if (leaps && entity.guid !== this.#player) this.#launch(entity, velocity);
        });
      case 'SetState':
        return this.#fresh('state', fields, (entity) => (entity.state = fields.state));
      case 'ObjDescEvent':
        return this.#fresh('appearance', fields, (entity) => {
          entity.appearance = { ...entity.appearance, dressing: fields.dressing };
        });
      case 'PickupEvent':
        return this.#fresh('position', fields, (entity) => this.#lift(entity, undefined));
      case 'ParentEvent':
        return this.#parent(fields);
      default:
    }
  }

  /** Drops what the server has stopped telling us about: all beyond the neighbouring landblocks. */
  forgetUnseen(nowMs: number): void {
    const here = this.get(this.#player)?.placed?.body.position.cell;
    if (here === undefined) return;
    for (const entity of this.all()) {
      const cell = entity.placed?.body.position.cell ?? here;
      const seen = landblockDistance(landblockOf(cell), landblockOf(here)) <= 1;
      entity.unseenSinceMs = seen ? undefined : (entity.unseenSinceMs ?? nowMs);
      if (nowMs - (entity.unseenSinceMs ?? nowMs) >= FORGET_AFTER_MS) this.#remove(entity.guid);
    }
  }

  #fresh<Stamp extends 'movement' | 'vector' | 'state' | 'appearance' | 'position'>(
    stamp: Stamp,
    { guid, sequences }: { guid: number; sequences: Record<NoInfer<Stamp> | 'instance', number> },
    apply: (entity: Entity) => unknown,
  ): void {
    const entity = this.get(guid);
    if (entity && admit(entity.stamps, stamp, sequences)) apply(entity);
  }

  #create({ guid, dressing, physics, weenie }: ServerFields<'CreateObject'>): void {
    const known = this.get(guid);
    const same = known?.stamps.instance === physics.sequences.instance ? known : undefined;
    const { position, parent, movement } = physics;
    const isPlayer = guid === this.#player;
    const order: Order = position && !parent ? { kind: 'put', position } : { kind: 'lift' };
    // Short of a teleport, we know better than a repeated description where the player is.
    const stays = isPlayer && same?.stamps.teleport === physics.sequences.teleport;
    const entity: Entity = {
      guid,
      incarnation: same?.incarnation ?? ++this.#incarnations,
      role: roleOf(weenie),
      weenie,
      stamps: { ...physics.sequences },
      appearance: {
        setup: physics.setup ?? 0,
        motionTable: physics.motionTable ?? 0,
        placement: physics.placement ?? RESTING_PLACEMENT,
        scale: physics.scale ?? 1,
        translucency: physics.translucency ?? 0,
        dressing,
        soundTable: physics.soundTable ?? 0,
        effectTable: physics.effectTable ?? 0,
        defaultEffect: physics.defaultEffect ?? 0,
        defaultEffectIntensity: physics.defaultEffectIntensity ?? 0,
      },
      state: physics.state,
      holder: parent,
      mover: same?.mover ?? new Mover(),
      led: same?.led ?? false,
      lastAction: same?.lastAction,
      order: stays ? same.order : order,
      launch: undefined,
      placed: same?.placed,
      drift: undefined,
      unseenSinceMs: undefined,
    };
    this.#byGuid.set(guid, entity);
    const moved = !same || isNewer(physics.sequences.movement, same.stamps.movement);
    if (movement && moved && !(isPlayer && physics.autonomous)) applyMovement(entity, movement);
  }

  #remove(guid: number): void {
    if (guid === this.#player || !this.#byGuid.delete(guid)) return;
    for (const entity of this.all()) {
      if (entity.holder?.guid === guid) this.#remove(entity.guid);
    }
  }

  #position({ guid, position, grounded, placement, sequences }: ServerFields<'UpdatePosition'>) {
    const entity = this.get(guid);
    if (!entity) return;
    const isPlayer = guid === this.#player;
    const news = admitPosition(entity.stamps, sequences, isPlayer);
    if (news === 'stale' || (isPlayer && news === 'ordinary')) return;

    const rotation =
      (news === 'force' && entity.placed?.body.position.rotation) || position.rotation;
    const mustBePut = !entity.placed || (entity.order && entity.order.kind !== 'approach');
    if (news === 'teleport') {
      entity.mover.cancelPursuit();
      entity.mover.unstick();
    }
    entity.holder = undefined;
    if (placement !== undefined) this.#pose(entity, placement);
    if (news !== 'ordinary' || entity.role === 'object' || mustBePut) {
      entity.order = { kind: 'put', position: { ...position, rotation } };
    } else {
      entity.order = { kind: 'approach', position, grounded, final: true };
    }
  }

  #parent({ parent, child, location, placement, sequences }: ServerFields<'ParentEvent'>): void {
    const entity = this.get(child);
    if (!entity) return;
    const given = { instance: entity.stamps.instance, position: sequences.childPosition };
    if (!admit(entity.stamps, 'position', given)) return;
    this.#lift(entity, { guid: parent, location });
    this.#pose(entity, placement);
  }

  /** Where it last stood is no longer where it will come to rest. */
  #launch(entity: Entity, velocity: Vec3): void {
    entity.launch = velocity;
    if (entity.order?.kind === 'approach') entity.order = { ...entity.order, final: false };
    if (entity.drift?.kind === 'resting') entity.drift = undefined;
  }

  #lift(entity: Entity, holder: Entity['holder']): void {
    if (entity.guid === this.#player) return;
    entity.holder = holder;
    entity.order = { kind: 'lift' };
  }

  #pose(entity: Entity, placement: number): void {
    if (placement === entity.appearance.placement) return;
    entity.appearance = { ...entity.appearance, placement };
  }
}
