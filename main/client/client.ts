// The client's one entrance: a deterministic step function with no sockets, clocks or timers.

import { TICK_MS, type ReceiptBatch } from '../../shared/ipc/receipts.ts';
import type { GameViews } from '../../shared/ipc/views.ts';
import { sameData } from '../../shared/same-data.ts';
import { Game } from '../game/game.ts';
import type { LobbyPlan } from '../game/lobby/lobby.ts';
import type { GameAssetRequest, Report, Stats } from '../game/outlets.ts';
import { CLOSE_REASONS, ClientSession } from '../net/client-session.ts';
import type { Datagram } from '../net/datagram.ts';
import type { Credentials } from '../net/login-request.ts';
import { decodeServerMessage, encodeClientMessage, type ClientMessage } from '../protocol/index.ts';
import { NO_TRACE, type Trace, type TraceFields } from '../world/trace.ts';
import type { ClientEvent, ClientOutput } from './events.ts';
import { traceUnhandled } from './unhandled.ts';

/** After a longer stall, such as a laptop's sleep, the lost time is not simulated. */
const MAX_CATCH_UP_TICKS = 60;

export interface ClientPlan extends Credentials, LobbyPlan {
  /** It has no connection of its own, and only follows `overheard` messages. */
  readonly overhearing?: boolean;
  /** Nobody reads its views, so it makes none. */
  readonly viewless?: boolean;
}

export class Client {
  readonly #session: ClientSession;
  readonly #game: Game;
  readonly #trace: Trace;
  readonly #overhearing: boolean;
  readonly #viewless: boolean;
  readonly #startMs: number;
  readonly #counts = { linkDrops: 0, unknownMessages: 0, malformedMessages: 0 };
  readonly #assetRequests: GameAssetRequest[] = [];
  readonly #assetCancellations: GameAssetRequest[] = [];
  readonly #reports: Report[] = [];
  #ticks = 0;
  #actions = 0;
  #tracedHealth: TraceFields | undefined;
  #shownViews: Partial<GameViews> = {};

  /** Times are real, monotonic milliseconds from any origin. */
  constructor(plan: ClientPlan, nowMs: number, trace: Trace = NO_TRACE) {
    this.#startMs = nowMs;
    this.#trace = trace;
    this.#overhearing = plan.overhearing ?? false;
    this.#viewless = plan.viewless ?? false;
    this.#session = new ClientSession(plan, nowMs);
    this.#game = new Game(plan, {
      trace,
      send: (message) => this.#send(message),
      request: (request) => this.#assetRequests.push(request),
      cancel: (request) => this.#assetCancellations.push(request),
      report: (report) => this.#reports.push(report),
      stats: () => this.stats,
    });
  }

  /** Whether a script's next line may run. */
  get idle(): boolean {
    return this.#game.play?.idle ?? false;
  }

  /** The present stay in the world, for reading only. */
  get play() {
    return this.#game.play;
  }

  get ticks(): number {
    return this.#ticks;
  }

  /** The world, for reading only. */
  get world() {
    return this.#game.play?.world;
  }

  /** The receipts that show the present world to a window that has seen none. */
  snapshot(): ReceiptBatch {
    return { timeMs: this.#ticks * TICK_MS, receipts: this.world?.publisher.snapshot() ?? [] };
  }

  step(event: ClientEvent, nowMs: number): ClientOutput {
    const batches = this.#apply(event, nowMs);
    const datagrams = this.#exchange();
    return {
      datagrams,
      parting: this.#session.partingDatagrams,
      assetRequests: this.#assetRequests.splice(0),
      assetCancellations: this.#assetCancellations.splice(0),
      views: this.#viewless ? {} : this.#changedViews(),
      // A world that ended in this very step has nothing left to move.
      batches: this.world ? batches : [],
      reports: this.#reports.splice(0),
    };
  }

  #apply(event: ClientEvent, nowMs: number): ReceiptBatch[] {
    switch (event.type) {
      case 'tick':
        this.#counts.linkDrops = event.linkDrops;
        if (!this.#overhearing) this.#session.tick(nowMs);
        this.#traceHealth();
        return this.#simulate(nowMs);
      case 'datagram':
        this.#session.receive(event.bytes, nowMs);
        break;
      case 'overheard':
        this.#receive(event.bytes);
        if (this.world) this.world.entities.spectating = true;
        break;
      case 'command':
        this.#game.command(event.command);
        break;
      case 'preferences':
        this.#game.prefer(event.preferences);
        break;
      case 'asset':
        this.#game.takeAsset(event.arrival);
        break;
      case 'link-failed':
        this.#game.end(event.problem);
        break;
      case 'leave':
        this.#game.command({ name: 'log-out' });
        this.#session.disconnect();
    }
    return [];
  }

  #simulate(nowMs: number): ReceiptBatch[] {
    const due = Math.floor((nowMs - this.#startMs) / TICK_MS + 1e-6);
    if (due - this.#ticks > MAX_CATCH_UP_TICKS) this.#ticks = due - 1;
    const batches: ReceiptBatch[] = [];
    while (this.#ticks < due) {
      const batch = this.#game.tick(++this.#ticks * TICK_MS);
      if (batch && (batch.receipts.length > 0 || batch.cues)) batches.push(batch);
    }
    return batches;
  }

  /** Hands the game what has arrived, and the session what the game says to that. */
  #exchange(): Datagram[] {
    const sent: Datagram[] = [];
    for (;;) {
      if (this.#game.ended) this.#session.disconnect();
      const { datagrams, events } = this.#session.drain();
      sent.push(...datagrams);
      if (events.length === 0) return sent;
      for (const event of events) {
        if (event.kind === 'message') this.#receive(event.bytes);
        else this.#game.end(CLOSE_REASONS[event.reason]);
      }
    }
  }

  #receive(bytes: Uint8Array): void {
    const decoded = decodeServerMessage(bytes);
    if (decoded.kind === 'message' && this.#game.receive(decoded.message)) return;
    if (decoded.kind === 'unknown') this.#counts.unknownMessages++;
    if (decoded.kind === 'malformed') this.#counts.malformedMessages++;
    traceUnhandled(this.#trace, decoded, bytes.length);
  }

  /** One line for each change. */
  #traceHealth(): void {
    const write = this.#trace.at('net');
    if (!write) return;
    const { droppedDatagrams: dropped, resends, resendRequests, roundTripMs } = this.stats;
    const health = { dropped, resends, resendRequests, roundTripMs };
    if (sameData(health, this.#tracedHealth)) return;
    this.#tracedHealth = health;
    const { datagramsSent: sent, datagramsReceived: received } = this.#session.stats;
    write({ sent, received, ...health });
  }

  #send(message: ClientMessage): void {
    const { queue, bytes } = encodeClientMessage(message, { nextSequence: () => ++this.#actions });
    if (!this.#overhearing) this.#session.send(queue, bytes);
  }

  #changedViews(): Partial<GameViews> {
    const clockS = this.world && this.#session.serverTimeS;
    const serverTimeS = clockS === undefined ? null : Math.floor(clockS);
    const [before, now] = [this.#shownViews, { ...this.#game.views, serverTimeS }];
    this.#shownViews = now;
    return Object.fromEntries(
      Object.entries(now).filter(
        ([name, view]) => !sameData(before[name as keyof GameViews], view),
      ),
    );
  }

  get stats(): Stats {
    const { linkDrops, ...messages } = this.#counts;
    const { malformed, badChecksums, ...traffic } = this.#session.stats;
    return {
      droppedDatagrams: linkDrops + malformed + badChecksums,
      malformedDatagrams: malformed + badChecksums,
      ...messages,
      datagramsSent: traffic.datagramsSent,
      datagramsReceived: traffic.datagramsReceived,
      resends: traffic.resends,
      resendRequests: traffic.resendRequests,
      roundTripMs: traffic.roundTripMs,
      entities: this.world?.entities.size ?? 0,
    };
  }
}
