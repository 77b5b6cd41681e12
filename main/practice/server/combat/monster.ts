// A creature that waits at its lair, goes for whoever comes near or hurts it, and can be killed.

import { scale } from '../../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../../shared/space/position.ts';
import { BASE_SPEED } from '../../../physics/locomotion.ts';
import {
  MOTION,
  ORDER_DEFAULTS,
  ORDER_FLAG,
  shortMotion,
  STANCE,
  type Movement,
  type ServerMessage,
} from '../../../protocol/index.ts';
import { TOLERANCE, type Monster as Kind } from '../../catalogue/index.ts';
import { MOTION_S } from '../../world/content.ts';
import { BLOWS } from '../../world/person/blows.ts';
import { itemAt } from '../../world/random.ts';
import { performance, turningS, type Actor } from '../actor.ts';
import type { Script } from '../agenda.ts';
import { gapBetween } from './reach.ts';
import { facing, shifted } from '../offsets.ts';
import { Players, type Player } from '../player.ts';
import { describe } from '../possessions/description.ts';
import { distanceM, type Thing } from '../thing.ts';
import type { Zone } from '../zone.ts';
import { Dice } from './dice.ts';
import { Quarry } from './quarry.ts';
import { strikePlayer } from './wounds.ts';
import { leaveSpoils, rewardKillers } from './spoils.ts';

const LOOK_EVERY_S = 0.5;
const STEP_S = 0.2;
/** It stops this far from a player's surface, and its blows land a good deal further. */
const REACH_M = { stop: 0.6, strike: 1.2, hit: 2.5 };
const LEAST_PAUSE_S = 1;
const STRIDE_M = BASE_SPEED.runMps * STEP_S;

function runningTo(destination: Position) {
  const params = { ...ORDER_DEFAULTS, flags: ORDER_DEFAULTS.flags | ORDER_FLAG.canCharge };
  return { flags: 0, stance: shortMotion(STANCE.unarmed), runRate: 1, destination, params };
}

export class Monster extends Quarry {
  override readonly defence: number;
  override readonly armorLevel: number;
  override readonly mostHealth: number;
  readonly #kind: Kind;
  readonly #home: Position;
  readonly #zone: Zone;
  readonly #onGone: (() => void) | undefined;
  /** The damage that each has done, by guid. */
  readonly #wounds = new Map<number, number>();
  #health: number;
  #foe: Player | undefined;
  #blows = 0;

  constructor(kind: Kind, home: Position, zone: Zone, onGone?: () => void) {
    super(zone.newGuid(), home, describe(kind), kind.size);
    this.#kind = kind;
    this.#home = home;
    this.#zone = zone;
    this.#onGone = onGone;
    this.defence = kind.body.attributes / 2;
    this.armorLevel = kind.body.armorLevel;
    this.#health = this.mostHealth = kind.body.health;
    zone.add(this);
    zone.agenda.run(this.#live(), this);
  }

  override get healthShare(): number {
    return this.#health / this.mostHealth;
  }

  override suffer(damage: number, from: Actor): void {
    const taken = Math.min(this.#health, damage);
    if (!this.isAlive) return;
    if (!this.#tolerates('neverAttacks')) this.#foe ??= this.#zone.one(Players).withGuid(from.guid);
    if (taken === 0) return;
    this.#wounds.set(from.guid, (this.#wounds.get(from.guid) ?? 0) + taken);
    this.#setHealth(this.#health - taken);
    if (this.#health > 0) return;
    this.#zone.agenda.cancel(this);
    this.#zone.agenda.run(this.#die(from));
  }

  #tolerates(manner: keyof typeof TOLERANCE): boolean {
    return ((this.#kind.properties.tolerance ?? 0) & TOLERANCE[manner]) !== 0;
  }

  #setHealth(health: number): void {
    this.#health = health;
    for (const watcher of this.watchers) this.#zone.sendTo(watcher, this.reportHealth());
  }

  #show(message: ServerMessage): void {
    this.#zone.broadcast(this, message);
  }

  #order(movement: Movement): void {
    this.#show(this.announce(movement, false));
  }

  #mayFight({ actor, journeys }: Player): boolean {
    const near = distanceM({ position: this.#home }, actor) <= this.#kind.properties.homeRadiusM;
    return near && this.#zone.has(actor) && journeys.isAtLeisure;
  }

  #notice(): Player | undefined {
    if (this.#tolerates('neverAttacks') || this.#tolerates('onlyRetaliates')) return undefined;
    const { sightM } = this.#kind.properties;
    const { all } = this.#zone.one(Players);
    return all.find((player) => distanceM(this, player.actor) <= sightM && this.#mayFight(player));
  }

  *#live(): Script {
    for (;;) {
      yield LOOK_EVERY_S;
      const foe = (this.#foe ??= this.#notice());
      if (foe && this.#mayFight(foe)) yield* this.#fight(foe);
      this.#foe = undefined;
      if (foe) yield* this.#goHome();
    }
  }

  *#fight(foe: Player): Script {
    this.#show(this.pose(MOTION.ready, STANCE.unarmed));
    yield MOTION_S.stanceChange;
    while (this.#mayFight(foe)) {
      if (gapBetween(this, foe.actor) > REACH_M.strike) yield* this.#chase(foe);
      else yield* this.#strike(foe);
    }
  }

  *#chase(foe: Player): Script {
    const { actor } = foe;
    this.#order({ kind: 'moveToObject', target: actor.guid, ...runningTo(actor.position) });
    yield* this.#run(actor, () =>
      this.#mayFight(foe) ? gapBetween(this, actor) - REACH_M.stop : 0,
    );
  }

  /** It has mended by the time it is there, unless someone has gone for it on the way. */
  *#goHome(): Script {
    const lair = { position: this.#home };
    if (distanceM(this, lair) > REACH_M.stop) {
      this.#order({ kind: 'moveToPosition', ...runningTo(lair.position) });
      yield* this.#run(lair, () => (this.#foe ? 0 : distanceM(this, lair)));
    }
    if (this.#foe) return;
    this.#show(this.pose(MOTION.ready));
    this.#wounds.clear();
    this.#setHealth(this.mostHealth);
  }

  /** The server knows no terrain, so it takes the ground to slope evenly to the goal. */
  *#run(goal: Pick<Thing, 'position'>, leftM: () => number): Script {
    yield turningS(this, goal);
    let stepM;
    do {
      yield STEP_S;
      stepM = Math.max(0, Math.min(STRIDE_M, leftM()));
      const step = scale(
        displacement(this.position, goal.position),
        stepM / (distanceM(this, goal) || 1),
      );
      this.position = shifted(facing(this.position, goal.position), step);
      this.#show(this.reportPosition());
    } while (stepM === STRIDE_M);
  }

  *#strike(foe: Player): Script {
    const { actor } = foe;
    this.position = facing(this.position, actor.position);
    const blow = itemAt(BLOWS.rightPunch, this.#blows++);
    this.#order(performance(blow, STANCE.unarmed, 1, actor));
    yield MOTION_S.attack / 2;
    if (this.#mayFight(foe) && gapBetween(this, actor) <= REACH_M.hit)
      strikePlayer(foe, this, this.#kind.body);
    yield MOTION_S.attack / 2;
    this.#show(this.reportPosition());
    yield this.#zone.one(Dice).between(LEAST_PAUSE_S, this.#kind.properties.powerUpS);
  }

  *#die(killer: Actor): Script {
    const zone = this.#zone;
    rewardKillers(this.#kind, this.#wounds, zone);
    zone.sendTo(killer, {
      name: 'KillerNotification',
      fields: { text: `You have killed ${this.name}!` },
    });
    this.#show(this.pose(MOTION.dead));
    yield MOTION_S.dead;
    leaveSpoils(this, this.#kind, zone);
    zone.remove(this);
    this.#onGone?.();
  }
}
