// One character's stay in the world: its entities, the land under them, and the order of a tick.

import { TICK_MS, type Receipt } from '../../shared/ipc/receipts.ts';
import type { TransitState } from '../../shared/ipc/views.ts';
import type { ClientMessage, ServerMessage } from '../protocol/index.ts';
import { Entities } from './entities.ts';
import type { Entity } from './entity.ts';
import { moveEntity } from './motion.ts';
import { Pilot, type Abilities } from './pilot.ts';
import { Publisher } from './publisher.ts';
import { isNewer } from './stamps.ts';
import { Streaming, type CollisionRequest } from './streaming.ts';

export interface WorldOutlets {
  send(message: ClientMessage): void;
  request(request: CollisionRequest): void;
}

export class World {
  readonly playerGuid: number;
  readonly entities: Entities;
  readonly streaming: Streaming;
  readonly pilot: Pilot;
  readonly publisher = new Publisher();
  readonly #outlets: WorldOutlets;
  /** Set in portal space. After a teleport, it holds the stamp that the destination will carry. */
  #journey: { readonly teleport?: number } | undefined = {};

  constructor(playerGuid: number, outlets: WorldOutlets) {
    this.playerGuid = playerGuid;
    this.#outlets = outlets;
    this.entities = new Entities(playerGuid);
    this.streaming = new Streaming((request) => outlets.request(request));
    this.pilot = new Pilot((message) => outlets.send(message));
  }

  get player(): Entity | undefined {
    return this.entities.get(this.playerGuid);
  }

  get transit(): TransitState {
    return this.#journey ? 'tunnel' : 'off';
  }

  receive(message: ServerMessage): void {
    if (message.name === 'PlayerTeleport') this.#journey = message.fields.sequences;
    else this.entities.receive(message);
  }

  /** `free` says whether the game's rules let the player move. */
  tick(timeMs: number, abilities: Abilities, free: boolean): Receipt[] {
    const { player } = this;
    const steerable = free && !this.#journey;
    if (player) this.pilot.drive(player, abilities, steerable, TICK_MS);
    for (const entity of this.entities.all()) {
      moveEntity(entity, entity === player, this.streaming.terrain, TICK_MS / 1000);
    }
    if (player?.placed) {
      this.streaming.follow(player.placed.body.position);
      if (this.#journey) this.#arriveIfReady(player, this.#journey.teleport);
      else this.pilot.report(player, TICK_MS);
    }
    this.entities.forgetUnseen(timeMs);
    return this.publisher.publish(this.entities);
  }

  #arriveIfReady({ stamps }: Entity, teleport = stamps.teleport): void {
    if (isNewer(teleport, stamps.teleport) || this.streaming.loading) return;
    this.#journey = undefined;
    this.#outlets.send({ name: 'LoginComplete', fields: {} });
  }
}
