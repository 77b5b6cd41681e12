// One seed's worth of everything at once, checked after every tick.

import { isDeepStrictEqual } from 'node:util';
import { PLACES } from '../../main/practice/world/content.ts';
import { PHYSICS_STATE, type ServerMessage } from '../../main/protocol/index.ts';
import { presentationOf } from '../../main/world/presentation.ts';
import { add } from '../../shared/space/frame.ts';
import {
  isIndoors,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../shared/space/position.ts';
import { metresBetween } from '../support/distance.ts';
import { Footing } from '../support/footing.ts';
import { seededRandom } from '../support/network.ts';
import { playerDescription } from '../support/plain-sheet.ts';
import type { Practice } from '../support/practice.ts';
import { ALIVE, FLYING, HIDDEN, Prop } from '../support/prop.ts';
import { PuppetServer } from '../support/puppet-server.ts';
import { Rig } from '../support/rig.ts';

const BUSY_TICKS = 50;
const QUIET_WITHIN_S = 15;
const GUIDS = [0x50000002, 0x50000003, 0x80000001, 0x80000002, 0x80000003, 0x80000004];
const KINDS = ['player', 'monster', 'sword', 'sword', 'arrow', 'bolt'] as const;
const { noDraw, ethereal, missile, lightingOn, hidden } = PHYSICS_STATE;

/** Standing room: by seams, in and out of each other's windows, indoors, and where there is no land. */
export function spotsIn(practice: Practice): Position[] {
  const land = new Footing(practice);
  const outdoors = [
    [96, 24],
    [96, 12],
    [96, 0.2],
    [96, -30],
    [191.8, -40],
    [230, -0.3],
    [96, -191.8],
    [96, -230],
    [96, -420],
  ];
  const { from, boundary } = land.corridorOf(PLACES.hub.cell);
  const nowhere = { ...PLACES.sandTown, cell: 0x30300028 };
  return [
    ...outdoors.map(([x, y]) => land.clear(x, y)),
    PLACES.innHall,
    PLACES.hub,
    from,
    boundary,
    nowhere,
  ];
}

function check(holds: unknown, what: string, guid?: number) {
  if (!holds) throw new Error(guid ? `${what} (0x${guid.toString(16)})` : what);
}

export class Simulation {
  /** How often each rare thing came about, to show that the seeds reach it. */
  readonly reached = { parked: 0, stored: 0, held: 0, flying: 0, queued: 0, reloads: 0 };
  readonly #random: () => number;
  readonly #spots: Position[];
  readonly #rig: Rig<PuppetServer>;
  readonly #seat;
  readonly #me: Prop;
  readonly #alive = new Map<number, Prop>();
  readonly #instances = new Map<number, number>();
  /** Messages that are being overtaken, and ones that may be sent again. */
  #late: ServerMessage[] = [];
  #said: ServerMessage[] = [];
  #loadChance: number;
  #lastNumber = 0;
  #arrivals = 0;

  constructor(seed: number, practice: Practice, spots: Position[]) {
    this.#random = seededRandom(seed);
    this.#spots = spots;
    this.#rig = new Rig(practice, new PuppetServer());
    this.#seat = this.#rig.connect('Puppet');
    this.#loadChance = this.#pick([1, 0.5, 0.15, 0.04]);
    const failChance = this.#pick([0, 0, 0.1, 0.4]);
    this.#seat.load = (request) => {
      if (!this.#chance(this.#loadChance)) return undefined;
      if (!this.#chance(failChance)) return practice.load(request);
      return { ok: false, reason: 'It is damaged.' };
    };
    this.#me = new Prop('player', 0x50000001, this.#pick(spots), this.#firstStamp());
    const { server } = this.#rig;
    this.#rig.until(() => server.connected);
    server.say(playerDescription('Puppet'), {
      name: 'PlayerCreate',
      fields: { guid: this.#me.guid },
    });
    server.say(this.#me.create({ state: HIDDEN }));
    this.#rig.tick();
  }

  run(busyTicks = BUSY_TICKS) {
    for (let tick = 0; tick < busyTicks; tick++) {
      while (this.#chance(0.6)) this.#happen();
      this.#tick();
    }
    this.#calmDown();
    this.#expectAsTold();
  }

  get #world() {
    return this.#seat.client.world;
  }

  #chance(share: number) {
    return this.#random() < share;
  }

  #pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.#random() * items.length)];
  }

  #firstStamp() {
    return this.#pick([0, 32766, 65533]);
  }

  #around(position: Position, metres: number): Position {
    const offset = () => (this.#random() - 0.5) * 2 * metres;
    const origin = add(position.origin, [offset(), offset(), this.#chance(0.2) ? 3 : 0]);
    const moved = { ...position, origin };
    return isIndoors(position.cell) ? moved : outdoorPosition(landblockOf(position.cell), moved);
  }

  #somewhere(): Position {
    return this.#around(this.#chance(0.5) ? this.#me.position : this.#pick(this.#spots), 4);
  }

  #say(...messages: ServerMessage[]) {
    this.#rig.server.say(...messages);
  }

  /** An update may be overtaken by later ones, or come twice. */
  #send(message: ServerMessage) {
    this.#said.push(message);
    if (this.#chance(0.12)) this.#late.push(message);
    else this.#say(message);
  }

  #happen() {
    const roll = this.#random();
    if (roll < 0.08) return this.#toPlayer();
    if (roll < 0.1) return this.#reload();
    if (roll < 0.16) return this.#say(...this.#late.splice(0));
    if (roll < 0.19) return this.#said.length > 0 && this.#say(this.#pick(this.#said));
    const guid = this.#pick(GUIDS);
    const prop = this.#alive.get(guid);
    if (!prop || this.#chance(0.04)) return this.#create(guid);
    if (!this.#chance(0.05)) return this.#send(this.#update(prop));
    this.#alive.delete(guid);
    this.#dropAttachments(guid);
    this.#say(prop.remove());
  }

  #toPlayer() {
    const me = this.#me;
    this.#pick([
      () => this.#say(...me.portalTo(this.#pick(this.#spots))),
      () => this.#say(me.forceTo(this.#pick(this.#spots))),
      () => this.#say(me.teleportTo(this.#pick(this.#spots))),
      () => this.#say(me.moveTo()),
      () => this.#seat.steer({ forward: this.#pick([0, 1]), turn: this.#pick([-1, 0, 1]) }),
      () => this.#seat.command({ name: 'select-by', kind: 'any', step: 'next' }),
    ])();
  }

  /** The page forgets all, and starts again from a snapshot. */
  #reload() {
    const before = new Map(this.#seat.shown);
    this.#seat.shown.clear();
    this.#seat.take({ views: {}, reports: [], batches: [this.#seat.client.snapshot()] });
    this.#seat.receipts.length = 0;
    check(isDeepStrictEqual(this.#seat.shown, before), 'A snapshot differs from the fold');
    this.reached.reloads++;
  }

  #create(guid: number) {
    this.#dropAttachments(guid);
    const prop = new Prop(this.#pick(KINDS), guid, this.#somewhere(), this.#firstStamp());
    prop.stamps.instance = (this.#instances.get(guid) ?? 65534) + 1;
    prop.stamps.instance &= 0xffff;
    this.#instances.set(guid, prop.stamps.instance);
    // With no delete between them, an attachment for the last one may still be kept.
    prop.stamps.position = this.#alive.get(guid)?.stamps.position ?? prop.stamps.position;
    this.#alive.set(guid, prop);
    const velocity = prop.physics.state & missile ? [this.#random() * 20 - 10, -15, 3] : undefined;
    const creation = prop.create({ velocity, ...(this.#chance(0.3) && { state: HIDDEN }) });
    // An update may even overtake the create.
    this.#say(...(this.#chance(0.2) ? [this.#update(prop)] : []), creation);
  }

  /** A ParentEvent doesn't say which instance of the child it is for, so none outlives its own. */
  #dropAttachments(child: number) {
    const other = ({ fields }: ServerMessage) => !('child' in fields) || fields.child !== child;
    [this.#late, this.#said] = [this.#late.filter(other), this.#said.filter(other)];
  }

  #update(prop: Prop): ServerMessage {
    const near = () => this.#around(prop.position?.cell ? prop.position : this.#me.position, 3);
    const toggle = () => this.#pick([hidden, noDraw, ethereal, missile, lightingOn]);
    return this.#pick([
      () => prop.moveTo(near(), { grounded: this.#chance(0.8) }),
      () => prop.moveTo(near()),
      () => prop.moveTo(this.#somewhere()),
      () => prop.teleportTo(this.#somewhere()),
      () => prop.moveTo({ ...near(), cell: this.#pick([0, 0xa9b40f00, 0x00070101]) }),
      () => prop.setState((prop.physics.state ^ toggle()) >>> 0),
      () => prop.setState(this.#pick([ALIVE, ALIVE, HIDDEN, FLYING])),
      () => prop.run(this.#pick([0, 1, 3]), this.#pick([0, 0, 1])),
      () => prop.launch([this.#random() * 8 - 4, 2, this.#random() * 4]),
      () => prop.attachTo(this.#pick([this.#me, ...this.#alive.values()])),
      () => prop.pickUp(),
    ])();
  }

  #tick() {
    const { server } = this.#rig;
    this.#rig.tick();
    for (; this.#arrivals < server.all('LoginComplete').length; this.#arrivals++) {
      if (!this.#seat.views.passage) this.#say(this.#me.setState(ALIVE));
    }
    for (const { number } of this.#seat.receipts.splice(0)) {
      check(number > this.#lastNumber, 'Receipt numbers must rise');
      this.#lastNumber = number;
    }
    this.#expectAgreement();
  }

  #expectAgreement() {
    const { entities, solids, streaming, transit } = this.#world;
    const { shown, views } = this.#seat;
    let [drawn, bodies] = [0, 0];
    for (const entity of entities.all()) {
      const { guid, placed, parked, holder } = entity;
      const shows = presentationOf(entity, entities);
      const receipt = shown.get(guid);
      const position = placed?.body.position;
      check([placed, parked, holder].filter(Boolean).length <= 1, 'It is in two places', guid);
      check(entity.orders.length === 0, 'An order outlived its tick', guid);
      check(shows.drawn === (receipt !== undefined), 'The fold and the world disagree', guid);
      if (receipt) {
        const { site } = receipt;
        const sited = holder
          ? site.parent === holder.guid && shown.has(holder.guid)
          : site.position === position;
        check(sited, 'The receipt has another site', guid);
        check(
          receipt.incarnation === entity.incarnation,
          'The receipt is of another incarnation',
          guid,
        );
        check(
          receipt.appearance === entity.appearance && receipt.lit === shows.lit,
          'The look is stale',
          guid,
        );
        check(receipt.selectable === shows.selectable, 'Selectable is stale', guid);
        drawn++;
      }

      const entry = solids.space.entryOf(guid);
      const embodied = shows.present && entity.collider !== undefined;
      check(
        entry?.position === (embodied ? position : undefined),
        'The collision entry is elsewhere',
        guid,
      );
      bodies += Number(embodied);
      if (entry && placed.settled) check(entry.cells.length > 0, 'It is settled in no cell', guid);
      if (receipt && !holder) {
        const overlaps = entry?.cells.filter((cell) => cell !== position.cell) ?? [];
        check(isDeepStrictEqual(receipt.site.overlaps, overlaps), 'The overlaps are stale', guid);
      }
      if (position && !isIndoors(position.cell)) {
        check(
          outdoorPosition(landblockOf(position.cell), position).cell === position.cell,
          'The pose is outside its cell',
          guid,
        );
      }
      if (placed?.settled)
        check(solids.space.holds(position.cell), 'It is settled on nothing', guid);
      if (parked) {
        const awaited =
          streaming.isLoading(landblockOf(parked.cell)) ||
          (entity === entities.player && transit.holding);
        check(awaited, 'It is parked for nothing', guid);
      }
      const blip = views.radar?.blips.some((each) => each.guid === guid) ?? false;
      const here = entities.player.placed?.body.position;
      const close = here && position && metresBetween(here, position) < 20;
      if (blip || close) check(blip === shows.onRadar, 'The radar and the world disagree', guid);
      if (views.selection?.guid === guid) check(shows.selectable, 'It is selected, but gone', guid);

      this.reached.parked += Number(parked !== undefined);
      this.reached.stored += Number(placed?.settled === false);
      this.reached.held += Number(holder !== undefined && shows.drawn);
      this.reached.flying += Number(entity.flight?.spent === false);
      this.reached.queued += Number(entity.waypoints.length > 0);
    }
    check(shown.size === drawn, 'The fold has a ghost');
    check(solids.space.counts.objects === bodies, 'Collision has a ghost');
    check(
      views.passage || entities.player.placed,
      'The player is out of the world, with no tunnel',
    );
  }

  /** Every message and load comes in, and everybody stops. */
  #calmDown() {
    this.#loadChance = 1;
    this.#seat.steer();
    this.#say(...this.#late.splice(0), ...[...this.#alive.values()].map((prop) => prop.run()));
    const { intake } = this.#world;
    const busy = () => this.#seat.views.passage || this.#world.census.pending > intake.early.size;
    let ticks = 0;
    for (; ticks < 3 || busy(); ticks++) {
      check(ticks < QUIET_WITHIN_S * 30, 'Work is still pending');
      this.#tick();
    }
    check(this.#world.census.parked === 0, 'Something is still parked');
    // Messages about things that never come are dropped only after 25 s, which few seeds wait for.
    if (intake.early.size === 0 || !this.#chance(0.02)) return;
    for (const guid of this.#alive.keys()) this.#say(this.#alive.get(guid).remove());
    this.#alive.clear();
    this.#rig.run(25.1);
    check(this.#world.census.pending === 0, 'An early message is still kept');
  }

  /** By the server's own account, and not by the client's rules. */
  #expectAsTold() {
    const { entities } = this.#world;
    for (const guid of GUIDS) {
      const [prop, entity] = [this.#alive.get(guid), entities.get(guid)];
      if (!prop) check(!entity && !this.#seat.shown.has(guid), 'It was deleted, but is here', guid);
      // What was held goes with its holder.
      if (
        !prop ||
        (!entity && entities.departed().some((gone) => gone.guid === guid && gone.holder))
      )
        continue;
      check(entity?.stamps.instance === prop.stamps.instance, 'It was lost', guid);
      const bits = hidden | noDraw | ethereal | missile | lightingOn;
      check((entity.state & bits) === (prop.physics.state & bits), 'Its state was lost', guid);
    }

    // Last, each is recalled to a clear spot, where it must be seen.
    const spot = this.#spots[0];
    const known = [...this.#alive.values()].filter(({ guid }) => entities.get(guid));
    const goals = known.map((_, n) => ({ ...spot, origin: add(spot.origin, [0, n * 2, 0]) }));
    const at = goals.map((goal) => outdoorPosition(landblockOf(goal.cell), goal));
    this.#say(
      ...known.flatMap((prop, n) => [
        prop.setState(HIDDEN),
        prop.teleportTo(at[n]),
        prop.setState(ALIVE),
      ]),
    );
    this.#tick();
    this.#tick();
    for (const { guid, position } of known) {
      const drawnAt = this.#seat.positionOf(guid);
      check(
        drawnAt && metresBetween(drawnAt, position) < 4.1,
        'It recalled, and is not seen there',
        guid,
      );
    }
  }
}
