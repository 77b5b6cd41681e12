// A server that says exactly what a test tells it to.

import { ServerEndpoint, type PeerDatagram } from '../../main/net/server-endpoint.ts';
import { Actor } from '../../main/practice/server/actor.ts';
import { dressingFor, SPAWN } from '../../main/practice/world/content.ts';
import {
  decodeClientMessage,
  encodeServerMessage,
  type ClientMessage,
  type ServerMessage,
} from '../../main/protocol/index.ts';
import { add, type Vec3 } from '../../shared/space/frame.ts';
import { landblockOf, outdoorPosition } from '../../shared/space/position.ts';
import { playerDescription } from './plain-sheet.ts';
import type { Practice } from './practice.ts';
import { endpointOptions, Rig } from './rig.ts';

const WORLD_QUEUE = 10;

export class PuppetServer {
  readonly heard: ClientMessage[] = [];
  readonly #endpoint = new ServerEndpoint(endpointOptions());
  connected = false;
  #client = 0;

  say(...messages: ServerMessage[]) {
    for (const message of messages) {
      this.sayBytes(encodeServerMessage(message, { guid: 0, nextSequence: () => 0 }).bytes);
    }
  }

  /** All on one queue, so that they arrive in the order given. */
  sayBytes(bytes: Uint8Array) {
    this.#endpoint.send(this.#client, WORLD_QUEUE, bytes);
  }

  /** The fields of each message of one name that the client has sent. */
  all(name: ClientMessage['name']) {
    return this.heard.flatMap((message) => (message.name === name ? [message.fields] : []));
  }

  receive(datagram: PeerDatagram, nowMs: number) {
    this.#endpoint.receive(datagram, nowMs);
  }

  tick(nowMs: number) {
    this.#endpoint.tick(nowMs);
    const { datagrams, events } = this.#endpoint.drain();
    for (const event of events) {
      if (event.kind === 'login') this.#endpoint.accept((this.#client = event.client));
      if (event.kind === 'connected') this.connected = true;
      if (event.kind !== 'message') continue;
      const decoded = decodeClientMessage(event.bytes);
      if (decoded.kind !== 'message') throw new Error(`The client sent ${JSON.stringify(decoded)}`);
      this.heard.push(decoded.message);
      if (decoded.message.name === 'PingRequest') this.say({ name: 'PingResponse', fields: {} });
    }
    return datagrams;
  }
}

export function fromSpawn(offset: Vec3) {
  return outdoorPosition(landblockOf(SPAWN.cell), { ...SPAWN, origin: add(SPAWN.origin, offset) });
}

export function actorAt(guid: number, position = SPAWN, logins = 0) {
  return new Actor({ guid, name: `Actor ${guid}`, dressing: dressingFor(guid) }, position, logins);
}

/** A client that a puppet server has just told to enter the world. */
export function puppetShow(practice: Practice, position = SPAWN) {
  const rig = new Rig(practice, new PuppetServer());
  const seat = rig.connect('Puppet');
  const { server } = rig;
  const player = actorAt(0x50000001, position, 1);
  rig.until(() => server.connected);
  server.say(playerDescription(player.name));
  server.say({ name: 'PlayerCreate', fields: { guid: player.guid } }, player.creation());
  const say = (...messages: ServerMessage[]) => {
    server.say(...messages);
    rig.run(0.2);
  };
  const arrive = () => {
    rig.until(() => seat.client.idle);
    say(player.setPortalSpace(false));
  };
  return { rig, seat, server, player, say, arrive };
}
