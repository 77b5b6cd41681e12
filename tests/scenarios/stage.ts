// A whole client before a puppet server, and everything that presents an entity in it.

import { expect } from 'vitest';
import { SPAWN } from '../../main/practice/world/content.ts';
import type { ServerMessage } from '../../main/protocol/index.ts';
import { NO_TRACE } from '../../main/world/trace.ts';
import type { AssetRequest } from '../../shared/assets/index.ts';
import type { Position } from '../../shared/space/position.ts';
import { metresBetween } from '../support/distance.ts';
import { playerDescription } from '../support/plain-sheet.ts';
import type { Practice } from '../support/practice.ts';
import { ALIVE, HIDDEN, Prop } from '../support/prop.ts';
import { PuppetServer } from '../support/puppet-server.ts';
import { Rig, type Seat } from '../support/rig.ts';

export const PRESENT = { drawn: true, blip: true, selectable: true, solid: true };
export const ABSENT = { drawn: false, blip: false, selectable: false, solid: false };

type Filter = (request: AssetRequest & Record<string, unknown>) => boolean;

export class Stage {
  readonly rig: Rig<PuppetServer>;
  readonly seat: Seat;
  readonly server: PuppetServer;
  readonly me: Prop;
  readonly traced: ({ tag: string; guid: number } & Record<string, unknown>)[] = [];
  /** The loads that are kept waiting, and those that fail. */
  holds: Filter = () => false;
  fails: Filter = () => false;
  onTrace = (line: { tag: string }) => void line;

  /** The server has just told the client to enter the world. */
  constructor(practice: Practice, position = SPAWN, firstStamp = 0) {
    const at = (tag, guid) => (fields) => {
      this.traced.push({ ...fields, tag, guid });
      this.onTrace({ tag });
    };
    this.rig = new Rig(practice, new PuppetServer());
    this.server = this.rig.server;
    this.seat = this.rig.connect('Puppet', {}, { ...NO_TRACE, at });
    this.seat.load = (request) => {
      if (this.holds(request)) return undefined;
      return this.fails(request) ? { ok: false, reason: 'It is damaged.' } : practice.load(request);
    };
    this.me = new Prop('player', 0x50000001, position, firstStamp);
    this.rig.until(() => this.server.connected);
    const { guid } = this.me;
    this.server.say(playerDescription('Puppet'), { name: 'PlayerCreate', fields: { guid } });
    this.server.say(this.me.create({ state: HIDDEN }));
  }

  get world() {
    return this.seat.client.world;
  }

  /** Waits for the end of portal space, and shows the player as ACE then would. */
  arrive(): this {
    this.rig.tick();
    this.rig.until(() => this.seat.client.idle);
    this.say(this.me.setState(ALIVE));
    return this;
  }

  /** They arrive together, and one tick acts on them. */
  tell(...messages: ServerMessage[]) {
    this.server.say(...messages);
    this.rig.tick();
  }

  /** It also leaves time for any loads that they cause. */
  say(...messages: ServerMessage[]) {
    this.tell(...messages);
    this.rig.run(0.1);
  }

  release() {
    this.holds = () => false;
    this.rig.run(0.2);
  }

  entity({ guid }: Prop) {
    return this.world.entities.get(guid);
  }

  at({ guid }: Prop) {
    return this.seat.positionOf(guid);
  }

  lines(tag: string, { guid }: Prop) {
    return this.traced.filter((line) => line.tag === tag && line.guid === guid);
  }

  lastPlacement(prop: Prop) {
    return this.lines('snap', prop).at(-1);
  }

  lastRoute(prop: Prop) {
    return this.lines('remote-slide-up', prop).at(-1)?.route;
  }

  /** By the receipts, the radar, a real try at selecting it, and the collision entry. */
  showing({ guid }: Prop) {
    const { seat } = this;
    seat.command({ name: 'select', guid: null });
    seat.command({ name: 'select', guid });
    return {
      drawn: seat.shown.has(guid),
      blip: seat.views.radar?.blips.some((blip) => blip.guid === guid) ?? false,
      selectable: seat.views.selection?.guid === guid,
      solid: (this.world.solids.space.entryOf(guid)?.cells.length ?? 0) > 0,
    };
  }

  /** Body, receipt and collision entry all have one pose and cell, and it is this. */
  expectAt(prop: Prop, position: Position, withinM = 0.06) {
    const { body } = this.entity(prop).placed;
    expect(this.at(prop)).toEqual(body.position);
    expect(this.world.solids.space.entryOf(prop.guid).position).toEqual(body.position);
    expect(body.position.cell.toString(16)).toBe(position.cell.toString(16));
    expect(metresBetween(body.position, position)).toBeLessThan(withinM);
  }

  expectNothingPending() {
    expect(this.world.census).toMatchObject({ parked: 0, pending: 0 });
  }
}
