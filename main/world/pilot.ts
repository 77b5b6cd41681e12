// Moves the player as they steer, and keeps the server told of it.

import { jumpHeightM, launchSpeedMps } from '../../shared/formulas/movement.ts';
import { headingRotation, rotate } from '../../shared/space/frame.ts';
import { landblockOf } from '../../shared/space/position.ts';
import { locomotionOf, NO_STEERING, ownVelocity, type Steering } from '../physics/locomotion.ts';
import { HOLD_KEY, MOTION, STANCE, type ClientMessage, type RawState } from '../protocol/index.ts';
import { AT_EASE } from './bearing.ts';
import type { Entity, Placed } from './entity.ts';

const REPORT_EVERY_MS = 1000;
const FULL_CHARGE_MS = 1000;
/** Nobody can jump under twice the load that they can carry. */
const CRUSHING_BURDEN = 2;

export interface Abilities {
  readonly runRate: number;
  readonly jumpSkill: number;
  readonly burden: number;
}

function sameSteering(a: Steering, b: Steering): boolean {
  return (
    a.forward === b.forward && a.sidestep === b.sidestep && a.turn === b.turn && a.walk === b.walk
  );
}

function rawStateOf({ forward, sidestep, turn, walk }: Steering, stance: number): RawState {
  const either = (direction: number, negative: number, positive: number) =>
    direction === 0 ? undefined : direction < 0 ? negative : positive;
  return {
    flags: 0,
    holdKey: walk ? undefined : HOLD_KEY.run,
    // Every stance has this same upper half.
    stance: ((STANCE.nonCombat & 0xffff0000) | stance) >>> 0,
    forwardCommand: either(forward, MOTION.walkBackwards, MOTION.walkForward),
    sidestepCommand: either(sidestep, MOTION.sidestepLeft, MOTION.sidestepRight),
    turnCommand: either(turn, MOTION.turnLeft, MOTION.turnRight),
    commands: [],
  };
}

function whereabouts({ stamps }: Entity, { body: { position }, grounded }: Placed) {
  const { instance, serverControl, teleport, forcePosition } = stamps;
  return { position, grounded, sequences: { instance, serverControl, teleport, forcePosition } };
}

export class Pilot {
  readonly #send: (message: ClientMessage) => void;
  #keys = NO_STEERING;
  #autorun = false;
  #chargedMs: number | undefined;
  #jumpPower: number | undefined;
  #facingDeg: number | undefined;
  /** What the body is doing. */
  #steering = NO_STEERING;
  /** What the server last heard, and how long ago. Without a steering, it needs to hear again. */
  #told: { steering: Steering | undefined; placed: Placed | undefined; agoMs: number } = {
    steering: NO_STEERING,
    placed: undefined,
    agoMs: 0,
  };

  constructor(send: (message: ClientMessage) => void) {
    this.#send = send;
  }

  /** From 0 to 1 while a jump is being charged. */
  get charge(): number | undefined {
    return this.#chargedMs === undefined
      ? undefined
      : Math.min(1, this.#chargedMs / FULL_CHARGE_MS);
  }

  get wantsToMove(): boolean {
    return this.#autorun || this.#keys.forward !== 0 || this.#keys.sidestep !== 0;
  }

  steer({ forward, sidestep, turn, walk }: Steering): void {
    if (forward !== 0 && forward !== this.#keys.forward) this.#autorun = false;
    this.#keys = { forward, sidestep, turn, walk };
  }

  toggleAutorun(): void {
    this.#autorun = !this.#autorun;
  }

  stop(): void {
    this.#autorun = false;
    this.#chargedMs = undefined;
    this.#keys = { ...NO_STEERING, walk: this.#keys.walk };
  }

  chargeJump(): void {
    this.#chargedMs ??= 0;
  }

  /** Jumps with what has been charged, unless given a power. */
  releaseJump(power = this.charge): void {
    this.#jumpPower = power;
    this.#chargedMs = undefined;
  }

  face(headingDeg: number): void {
    this.#facingDeg = headingDeg;
  }

  /** Sets the player going, before a tick's movement. A player who is not `free` stands still. */
  drive(player: Entity, abilities: Abilities, free: boolean, elapsedMs: number): void {
    const [power, facingDeg] = [this.#jumpPower, this.#facingDeg];
    this.#jumpPower = this.#facingDeg = undefined;
    if (this.#chargedMs !== undefined) this.#chargedMs += elapsedMs;

    const placed = free && player.placed?.settled && !player.order ? player.placed : undefined;
    const body = placed?.body;
    const wanted: Steering = this.#autorun ? { ...this.#keys, forward: 1 } : this.#keys;
    this.#steering = body ? wanted : NO_STEERING;
    const locomotion = locomotionOf(this.#steering, abilities.runRate);
    const pose = body && this.wantsToMove ? AT_EASE.pose : player.bearing.pose;
    player.bearing = { ...player.bearing, pose, locomotion };
    if (!body || !placed.grounded) return;

    if (facingDeg !== undefined) {
      const position = { ...body.position, rotation: headingRotation(facingDeg) };
      player.order = { kind: 'put', position };
    } else if (power !== undefined && abilities.burden < CRUSHING_BURDEN) {
      const [aside, ahead] = ownVelocity(locomotion);
      const up = launchSpeedMps(jumpHeightM(abilities.jumpSkill, abilities.burden, power));
      const velocity = [aside, ahead, up] as const;
      player.launch = rotate(velocity, body.position.rotation);
      const { position, sequences } = whereabouts(player, placed);
      this.#send({ name: 'Jump', fields: { extent: power, velocity, position, sequences } });
    }
  }

  /** Tells the server what is new, after a tick's movement. */
  report(player: Entity, elapsedMs: number): void {
    const { placed } = player;
    if (!placed) return;
    const told = this.#told;
    const now = whereabouts(player, placed);
    const landed = now.grounded && told.placed?.grounded === false;
    // To observers, ACE ends a jumper's motion, so they need to hear it again after the landing.
    if (landed) told.steering = undefined;
    const steered = !told.steering || !sameSteering(told.steering, this.#steering);
    if (steered) {
      const state = rawStateOf(this.#steering, player.bearing.stance);
      this.#send({ name: 'MoveToState', fields: { ...now, state, standingLongJump: false } });
      told.steering = this.#steering;
    }

    told.agoMs += elapsedMs;
    if (placed === told.placed) return;
    // ACE passes on the position in a MoveToState only once a second, but this one always.
    const due =
      steered ||
      told.agoMs >= REPORT_EVERY_MS ||
      placed.jumps !== told.placed?.jumps ||
      now.grounded !== told.placed.grounded ||
      landblockOf(now.position.cell) !== landblockOf(told.placed.body.position.cell);
    if (!due) return;
    this.#send({ name: 'AutonomousPosition', fields: now });
    told.placed = placed;
    told.agoMs = 0;
  }
}
