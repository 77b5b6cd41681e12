// One character's stay in the world: its entities, the land under them, and the order of a tick.

import { TICK_MS, type ReceiptBatch } from '../../shared/ipc/receipts.ts';
import { COMMAND } from '../physics/motion/index.ts';
import type { ServerMessage } from '../protocol/index.ts';
import { Animation, type AnimationRequest } from './animation.ts';
import { Chronicle } from './chronicle.ts';
import { Company } from './company.ts';
import { Entities } from './entities.ts';
import { whereaboutsOf, type Entity } from './entity.ts';
import type { AssetOutlets } from './holdings.ts';
import { Intake } from './intake.ts';
import { moveEntity } from './motion.ts';
import { obeyOrders } from './orders.ts';
import { Pilot, type Abilities, type PilotOutlets } from './pilot.ts';
import { resettle } from './placement.ts';
import { Publisher } from './publisher.ts';
import type { Realm } from './realm.ts';
import { forgetUnseen } from './sight.ts';
import { Solids, type ShapeRequest } from './solids.ts';
import { traceSpawns } from './spawns.ts';
import { isNewer } from './stamps.ts';
import { Streaming, type CollisionRequest } from './streaming.ts';
import type { Trace } from './trace.ts';
import { Transit, type Readiness, type TransitOutlets } from './transit.ts';

export type WorldOutlets = PilotOutlets &
  TransitOutlets &
  AssetOutlets<CollisionRequest | ShapeRequest | AnimationRequest> & { readonly trace: Trace };

/** What the world holds, and what it has yet to finish. */
export interface Census {
  readonly landblocks: number;
  readonly entities: number;
  readonly bodies: number;
  readonly parked: number;
  /** Loads, orders, waypoints and early messages. */
  readonly pending: number;
}

export class World implements Realm {
  readonly chronicle: Chronicle;
  readonly entities: Entities;
  readonly intake: Intake;
  readonly company: Company;
  readonly solids: Solids;
  readonly streaming: Streaming;
  readonly animation: Animation;
  readonly transit: Transit;
  readonly pilot: Pilot;
  readonly publisher: Publisher;
  /** The teleport stamp that the player's destination will carry. */
  #promised: number | undefined;

  constructor(playerGuid: number, outlets: WorldOutlets) {
    outlets.trace.follow(playerGuid);
    this.chronicle = new Chronicle(outlets.trace);
    this.entities = new Entities(playerGuid, this.chronicle);
    this.intake = new Intake(this.entities, this.chronicle);
    this.company = new Company(playerGuid);
    this.solids = new Solids(this.entities, outlets);
    this.streaming = new Streaming(this.solids.space, outlets);
    this.animation = new Animation(this.entities, this.chronicle, outlets);
    this.transit = new Transit(outlets);
    this.pilot = new Pilot(outlets);
    this.publisher = new Publisher(this, this.company);
    this.transit.begin('login');
  }

  get player(): Entity | undefined {
    return this.entities.player;
  }

  get census(): Census {
    const { landblocks, objects: bodies } = this.solids.space.counts;
    const all = [...this.entities.all()];
    const loads = this.streaming.pending + this.solids.pending + this.animation.pending;
    const work = all.reduce(
      (sum, { orders, waypoints }) => sum + orders.length + waypoints.length,
      0,
    );
    const parked = all.filter((entity) => entity.parked).length;
    return {
      landblocks,
      entities: all.length,
      bodies,
      parked,
      pending: loads + work + this.intake.early.size,
    };
  }

  /** Says whether the message was about an object. */
  receive(message: ServerMessage): boolean {
    this.company.receive(message);
    if (message.name !== 'PlayerTeleport') return this.intake.receive(message);
    const { player } = this;
    const { teleport } = message.fields.sequences;
    if (player && isNewer(player.stamps.teleport, teleport)) return true;
    this.#promised = teleport;
    this.transit.begin(player?.mover.bearing.pose.command === COMMAND.dead ? 'death' : 'portal');
    return true;
  }

  tick(timeMs: number, abilities: Abilities): ReceiptBatch {
    const { entities, chronicle, transit, animation, player } = this;
    chronicle.nowMs = timeMs;
    this.streaming.follow(player && whereaboutsOf(player));
    this.solids.reconcile();
    animation.reconcile();
    this.#watchForArrival(player);

    for (const entity of entities.all()) {
      resettle(entity, this);
      if (entity.orders.length > 0) obeyOrders(entity, this);
    }
    if (player?.parked && !transit.holding) transit.begin('portal');
    if (player && !entities.spectating) {
      this.pilot.drive(player, abilities, transit.state === 'off', TICK_MS);
      obeyOrders(player, this);
    }
    for (const entity of entities.all()) {
      moveEntity(entity, animation.play(entity), this);
    }

    if (player && transit.state === 'off') this.pilot.report(player, TICK_MS);
    transit.advance();
    forgetUnseen(this);
    traceSpawns(this);
    this.intake.early.expire(timeMs);
    const [receipts, cues] = [this.publisher.publish(), chronicle.takeCues()];
    return cues.length > 0 ? { timeMs, receipts, cues } : { timeMs, receipts };
  }

  #watchForArrival(player: Entity | undefined): void {
    const { transit } = this;
    if (player?.orders.some((order) => 'news' in order && order.news === 'teleport'))
      transit.redirect();
    if (transit.state === 'tunnel') transit.assess(this.#readiness(player));
  }

  #readiness(player: Entity | undefined): Readiness {
    const promised =
      player && isNewer(this.#promised ?? player.stamps.teleport, player.stamps.teleport);
    if (!player || promised || !whereaboutsOf(player)) return { known: false, loadedShare: 0 };
    this.#promised = undefined;
    const { pending, size } = this.streaming;
    const awaitsBody = this.solids.awaitsShapeOf(player);
    return { known: true, loadedShare: 1 - (pending + Number(awaitsBody)) / (size + 1) };
  }
}
