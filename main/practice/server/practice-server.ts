// The practice server, with no sockets, clocks or timers: datagrams in, datagrams out.

import { CLIENT_VERSION, type LoginRequest } from '../../net/login-request.ts';
import {
  ServerEndpoint,
  type EndpointEvent,
  type EndpointOptions,
  type PeerDatagram,
} from '../../net/server-endpoint.ts';
import {
  CHARACTER_ERROR,
  decodeClientMessage,
  encodeServerMessage,
  type ServerMessage,
} from '../../protocol/index.ts';
import { TOWNSFOLK } from '../world/content.ts';
import { fillLairs } from './combat/lairs.ts';
import { Guest, type Line } from './guest.ts';
import { raiseLandmarks } from './landmarks.ts';
import { populate } from './life/cast.ts';
import { openShops } from './market/index.ts';
import { furnish } from './possessions/index.ts';
import { Roster } from './roster.ts';
import { Stroller } from './stroller.ts';
import { Zone } from './zone.ts';

const FIRST_TOWNSFOLK_GUID = 0x7a9b4001;
const MAX_ACCOUNT_LENGTH = 50;
/** After a stall, the townsfolk don't try to make up the time. */
const MAX_TICK_MS = 200;

const boot = (reason: string): ServerMessage => ({ name: 'AccountBoot', fields: { reason } });
const refusal = (error: number): ServerMessage => ({ name: 'CharacterError', fields: { error } });

export interface PracticeOptions extends EndpointOptions {
  readonly roster?: Roster;
  /** The Unix time at which the server's own clock read 0. */
  readonly unixEpochS?: number;
}

export class PracticeServer {
  readonly #endpoint: ServerEndpoint;
  readonly #roster: Roster;
  readonly #unixEpochS: number;
  readonly #zone = new Zone((timeS) => this.#endpoint.setClock(timeS, this.#tickedMs));
  readonly #guests = new Map<number, Guest>();
  readonly #strollers = TOWNSFOLK.map(
    (person, index) => new Stroller(FIRST_TOWNSFOLK_GUID + index, person, this.#zone),
  );
  #tickedMs = 0;

  constructor({ roster = new Roster(), unixEpochS = 0, ...options }: PracticeOptions) {
    this.#roster = roster;
    this.#unixEpochS = unixEpochS;
    this.#endpoint = new ServerEndpoint(options);
    raiseLandmarks(this.#zone);
    populate(this.#zone);
    furnish(this.#zone);
    fillLairs(this.#zone);
    openShops(this.#zone);
  }

  isPlaying(guid: number): boolean {
    return this.#guests.values().some(({ playing }) => playing?.guid === guid);
  }

  /** Whatever it causes leaves with the next tick. */
  receive(datagram: PeerDatagram, nowMs: number): void {
    this.#endpoint.receive(datagram, nowMs);
  }

  /** Returns the datagrams to send. */
  tick(nowMs: number): PeerDatagram[] {
    const elapsedMs = Math.min(MAX_TICK_MS, nowMs - this.#tickedMs);
    this.#tickedMs = nowMs;
    this.#roster.tick(this.#unixEpochS + nowMs / 1000);
    for (const stroller of this.#strollers) stroller.tick(nowMs, elapsedMs);
    this.#zone.tick(nowMs);
    for (const guest of this.#guests.values()) guest.tick(nowMs);
    this.#endpoint.tick(nowMs);

    const sent: PeerDatagram[] = [];
    for (;;) {
      const { datagrams, events } = this.#endpoint.drain();
      sent.push(...datagrams);
      if (events.length === 0) return sent;
      for (const event of events) this.#handle(event, nowMs);
    }
  }

  #handle(event: EndpointEvent, nowMs: number): void {
    const guest = this.#guests.get(event.client);
    switch (event.kind) {
      case 'login':
        return this.#logIn(event.client, event);
      case 'connected':
        return guest?.welcome();
      case 'message': {
        const decoded = decodeClientMessage(event.bytes);
        if (decoded.kind === 'message') guest?.receive(decoded.message, nowMs);
        return;
      }
      case 'closed':
        guest?.leaveWorld();
        this.#guests.delete(event.client);
    }
  }

  #logIn(client: number, { version, account: name, password }: LoginRequest): void {
    const line = this.#lineTo(client);
    if (version !== CLIENT_VERSION) return line.terminate(boot(' because your client is too old'));
    if (name.length > MAX_ACCOUNT_LENGTH) {
      return line.terminate(refusal(CHARACTER_ERROR.accountInvalid));
    }
    const account = this.#roster.accountFor(name, password);
    if (!account) return line.terminate(refusal(CHARACTER_ERROR.noSuchAccount));
    if (!this.#roster.admits(account, password)) {
      return line.terminate(boot(' because that is the wrong password for this account'));
    }
    const [rival] =
      this.#guests.entries().find(([, guest]) => guest.account.name === account.name) ?? [];
    if (rival !== undefined) {
      this.#lineTo(rival).terminate(refusal(CHARACTER_ERROR.accountInUse));
      return line.terminate(refusal(CHARACTER_ERROR.accountInUse));
    }
    this.#guests.set(client, new Guest(account, line, this.#roster, this.#zone));
    this.#endpoint.accept(client);
  }

  #lineTo(client: number): Line {
    let events = 0;
    const encode = (message: ServerMessage, guid: number) =>
      encodeServerMessage(message, { guid, nextSequence: () => ++events });
    return {
      send: (message, guid) => {
        const { queue, bytes } = encode(message, guid);
        this.#endpoint.send(client, queue, bytes);
      },
      terminate: (message) => this.#endpoint.terminate(client, encode(message, 0).bytes),
    };
  }
}
