// Whole clients and a server in one process, on virtual time, joined by real datagrams.

import { Client, type ClientPlan } from '../../main/client/client.ts';
import type { ClientEvent, ClientOutput } from '../../main/client/events.ts';
import type { AssetArrival, GameAssetRequest } from '../../main/game/outlets.ts';
import { decodePacket } from '../../main/net/packet.ts';
import type { PeerDatagram } from '../../main/net/server-endpoint.ts';
import { PracticeServer } from '../../main/practice/server/practice-server.ts';
import { decodeClientMessage, type ClientMessage } from '../../main/protocol/index.ts';
import type { Trace } from '../../main/world/trace.ts';
import { assetKey, type AssetOutcome } from '../../shared/assets/index.ts';
import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import { TICK_MS } from '../../shared/ipc/receipts.ts';
import { DEFAULT_SETTINGS } from '../../shared/ipc/settings.ts';
import { seededRandom } from './network.ts';
import { Observer } from './observer.ts';
import type { Practice } from './practice.ts';

export function endpointOptions() {
  const random = seededRandom(1);
  return { randomU32: () => Math.floor(random() * 2 ** 32), epochS: 1000 };
}

export interface Server {
  receive(datagram: PeerDatagram, nowMs: number): void;
  tick(nowMs: number): PeerDatagram[];
}

export class Seat extends Observer {
  readonly client: Client;
  readonly journal: [ClientEvent, number][] = [];
  readonly cancelled: string[] = [];
  /** Set to cut this client off from the server. */
  unplugged = false;
  /** The share of datagrams that are lost each way, and how many have been. */
  lossShare = 0;
  lost = 0;
  /** Each message once, however often it was sent. */
  readonly sent: ClientMessage[] = [];
  /** Gives an asset's outcome, or nothing to keep it waiting. */
  load: (request: GameAssetRequest) => AssetOutcome | undefined;
  onOutput = (output: ClientOutput) => void output;
  #waiting: GameAssetRequest[] = [];
  #lastSent = -1;
  #random: (() => number) | undefined;
  readonly #rig: Rig;
  readonly #port: number;

  constructor(rig: Rig, port: number, plan: ClientPlan, trace?: Trace) {
    super();
    this.#rig = rig;
    this.#port = port;
    this.client = new Client(plan, rig.nowMs, trace);
    this.load = rig.practice.load;
  }

  step(event: ClientEvent) {
    const { nowMs, server } = this.#rig;
    this.journal.push([event, nowMs]);
    const output = this.client.step(event, nowMs);
    this.take(output);
    this.onOutput(output);
    const cancelled = output.assetCancellations.map(assetKey);
    this.cancelled.push(...cancelled);
    this.#waiting = this.#waiting.filter((request) => !cancelled.includes(assetKey(request)));
    this.#waiting.push(...output.assetRequests);
    const peer = { address: '127.0.0.1', port: this.#port };
    for (const datagram of output.datagrams) {
      this.#overhear(datagram.bytes);
      if (!this.loses()) server.receive({ ...datagram, peer }, nowMs);
    }
  }

  loses() {
    const lost =
      this.lossShare > 0 && (this.#random ??= seededRandom(this.#port))() < this.lossShare;
    this.lost += Number(lost);
    return lost || this.unplugged;
  }

  #overhear(datagram: Uint8Array) {
    for (const { message, count, body } of decodePacket(datagram).packet.fragments) {
      if (message <= this.#lastSent || count > 1) continue;
      this.#lastSent = message;
      const decoded = decodeClientMessage(body);
      if (decoded.kind === 'message') this.sent.push(decoded.message);
    }
  }

  tick() {
    for (const request of this.#waiting.splice(0)) {
      const outcome = this.load(request);
      const arrival = { kind: request.kind, request, outcome } as AssetArrival;
      if (outcome) this.step({ type: 'asset', arrival });
      else this.#waiting.push(request);
    }
    this.step({ type: 'tick', linkDrops: 0 });
  }

  command(command: PlayerCommand) {
    this.step({ type: 'command', command });
  }

  prefer(changes = {}) {
    const { quickPortals, viewDistance } = DEFAULT_SETTINGS;
    this.step({ type: 'preferences', preferences: { quickPortals, viewDistance, ...changes } });
  }

  steer(keys = {}) {
    this.command({ name: 'steer', forward: 0, sidestep: 0, turn: 0, walk: false, ...keys });
  }

  /** Types each line, and waits for it to finish. */
  type(...lines: string[]) {
    for (const text of lines) {
      this.command({ name: 'chat', text });
      this.#rig.until(() => this.client.idle);
    }
  }
}

export class Rig<S extends Server = Server> {
  nowMs = 0;
  readonly practice: Practice;
  readonly server: S;
  readonly #seats: Seat[] = [];

  constructor(practice: Practice, server = new PracticeServer(endpointOptions()) as Server as S) {
    this.practice = practice;
    this.server = server;
  }

  planFor(name: string): ClientPlan {
    const { iterations } = this.practice;
    return { account: name, password: 'secret', iterations, character: { name, create: true } };
  }

  /** Portals are quick, until a test prefers otherwise. */
  connect(name: string, plan: Partial<ClientPlan> = {}, trace?: Trace) {
    const seat = new Seat(this, this.#seats.length, { ...this.planFor(name), ...plan }, trace);
    this.#seats.push(seat);
    seat.prefer({ quickPortals: true });
    return seat;
  }

  /** Connects, and waits until the character stands in the world. */
  join(name: string) {
    const seat = this.connect(name);
    this.until(() => seat.client.idle);
    return seat;
  }

  run(seconds: number) {
    for (let ticks = Math.round((seconds * 1000) / TICK_MS); ticks > 0; ticks--) this.tick();
  }

  until(done: () => unknown, limitS = 200) {
    const deadlineMs = this.nowMs + limitS * 1000;
    while (!done()) {
      if (this.nowMs > deadlineMs) throw new Error(`Still waiting for ${done} after ${limitS} s.`);
      this.tick();
    }
  }

  tick() {
    this.nowMs += TICK_MS;
    for (const { peer, bytes } of this.server.tick(this.nowMs)) {
      const seat = this.#seats[peer.port];
      if (!seat.loses()) seat.step({ type: 'datagram', bytes });
    }
    for (const seat of this.#seats) seat.tick();
  }
}
