// One character's stay in the world: its entities, the land under them, and the order of a tick.

import { TICK_MS, type Receipt } from '../../shared/ipc/receipts.ts';
import type { TransitState } from '../../shared/ipc/transit.ts';
import type { ServerMessage } from '../protocol/index.ts';
import { Animation, type AnimationRequest } from './animation.ts';
import { Entities } from './entities.ts';
import type { Entity } from './entity.ts';
import type { AssetOutlets } from './holdings.ts';
import { moveEntity } from './motion.ts';
import { Pilot, type Abilities, type PilotOutlets } from './pilot.ts';
import { resettle } from './placement.ts';
import { Publisher } from './publisher.ts';
import { Solids, type ShapeRequest } from './solids.ts';
import { isNewer } from './stamps.ts';
import { Streaming, type CollisionRequest } from './streaming.ts';

export type WorldOutlets = PilotOutlets &
  AssetOutlets<CollisionRequest | ShapeRequest | AnimationRequest>;

export class World {
  readonly playerGuid: number;
  readonly entities: Entities;
  readonly solids: Solids;
  readonly streaming: Streaming;
  readonly animation: Animation;
  readonly pilot: Pilot;
  readonly publisher = new Publisher();
  readonly #outlets: WorldOutlets;
  /** Set in portal space. After a teleport, it holds the stamp that the destination will carry. */
  #journey: { readonly teleport?: number } | undefined = {};

  constructor(playerGuid: number, outlets: WorldOutlets) {
    this.playerGuid = playerGuid;
    this.#outlets = outlets;
    this.entities = new Entities(playerGuid);
    this.solids = new Solids(playerGuid, outlets);
    this.streaming = new Streaming(this.solids.space, outlets);
    this.animation = new Animation(this.entities, outlets);
    this.pilot = new Pilot(outlets);
  }

  get player(): Entity | undefined {
    return this.entities.get(this.playerGuid);
  }

  get transit(): TransitState {
    return this.#journey ? 'tunnel' : 'off';
  }

  /** Whether what the player needs to stand on, or their own shape, is still on its way. */
  get loading(): boolean {
    const { player } = this;
    return this.streaming.loading || (!!player?.placed && this.solids.awaitsShapeOf(player));
  }

  receive(message: ServerMessage): void {
    if (message.name === 'PlayerTeleport') this.#journey = message.fields.sequences;
    else this.entities.receive(message);
  }

  /** `free` says whether the game's rules let the player move. */
  tick(timeMs: number, abilities: Abilities, free: boolean): Receipt[] {
    const { player } = this;
    const steerable = free && !this.#journey;
    this.solids.reconcile(this.entities);
    for (const entity of this.entities.all()) resettle(entity, this.solids);
    this.animation.beginTick(timeMs);
    if (player) this.pilot.drive(player, abilities, steerable, TICK_MS);
    for (const entity of this.entities.all()) {
      moveEntity(entity, this.solids, this.animation, TICK_MS / 1000);
    }
    if (player?.placed) {
      this.streaming.follow(player.placed.body.position);
      if (!this.#journey) this.pilot.report(player, TICK_MS);
      else this.#arriveIfReady(player, this.#journey.teleport);
    }
    this.entities.forgetUnseen(timeMs);
    return this.publisher.publish(this.entities);
  }

  #arriveIfReady(player: Entity, teleport = player.stamps.teleport): void {
    if (this.loading || isNewer(teleport, player.stamps.teleport)) return;
    this.#journey = undefined;
    this.#outlets.send({ name: 'LoginComplete', fields: {} });
  }
}
