// Moves the player as they steer, except while the server has taken the lead.

import { jumpHeightM, launchSpeedMps } from '../../shared/formulas/movement.ts';
import type { Gesture } from '../../shared/ipc/commands.ts';
import { headingOf, headingRotation, rotate, ZERO } from '../../shared/space/frame.ts';
import {
  isStanding,
  leapVelocity,
  locomotionOf,
  NO_STEERING,
  type Steering,
} from '../physics/locomotion.ts';
import { COMMAND } from '../physics/motion/index.ts';
import { MOTION, shortMotion, type ClientMessage } from '../protocol/index.ts';
import type { Entity, Placed } from './entity.ts';
import { GESTURE_COMMANDS, isHeld, jumpRefusal, postureRefusal, type Posture } from './postures.ts';
import { Reporter, type Conduct } from './reporter.ts';

const FULL_CHARGE_MS = 1000;
const AXES = ['forward', 'sidestep', 'turn'] as const;
const IDLE: Conduct = { ...NO_STEERING, pose: MOTION.ready, rooted: false };

export interface Abilities {
  readonly runRate: number;
  readonly jumpSkill: number;
  readonly burden: number;
}

export interface PilotOutlets {
  send(message: ClientMessage): void;
  /** Tells the player why they can't do what they asked. */
  refuse(reason: string): void;
}

/** What has been asked for since the last tick. */
interface Wishes {
  /** A key went down, which takes the lead back from the server. */
  pressed?: boolean;
  jumpPower?: number | undefined;
  facingDeg?: number;
  turnDeg?: number;
  postures: Posture[];
}

export class Pilot {
  readonly #outlets: PilotOutlets;
  readonly #reporter: Reporter;
  #keys = NO_STEERING;
  #autorun = false;
  #grounded = true;
  #pose: number = MOTION.ready;
  #charge: { elapsedMs: number; readonly rooted: boolean } | undefined;
  #wishes: Wishes = { postures: [] };
  /** Nothing while the server leads. */
  #conduct: Conduct | undefined = IDLE;

  constructor(outlets: PilotOutlets) {
    this.#outlets = outlets;
    this.#reporter = new Reporter((message) => outlets.send(message), IDLE);
  }

  /** From 0 to 1 while a jump is being charged. */
  get charge(): number | undefined {
    return this.#charge && Math.min(1, this.#charge.elapsedMs / FULL_CHARGE_MS);
  }

  /** Whether the player wants to be on the move. */
  get restless(): boolean {
    return this.#steered || this.#charge !== undefined;
  }

  steer({ forward, sidestep, turn, walk }: Steering): void {
    const keys = { forward, sidestep, turn, walk };
    const pressed = AXES.filter((axis) => keys[axis] !== 0 && keys[axis] !== this.#keys[axis]);
    if (pressed.includes('forward')) this.#autorun = false;
    if (pressed.length > 0) this.#wishes.pressed = true;
    this.#keys = keys;
  }

  toggleAutorun(): void {
    this.#autorun = !this.#autorun;
    this.#wishes.pressed = true;
  }

  stop(): void {
    this.letGo();
    this.#wishes.pressed = true;
  }

  /** Keys that are down count for nothing until they are pressed again. */
  letGo(): void {
    this.#autorun = false;
    this.#charge = undefined;
    this.#keys = { ...NO_STEERING, walk: this.#keys.walk };
  }

  /** Ends an order to move or turn, for when the server has dropped it without a new motion. */
  breakOff(player: Entity): void {
    if (player.mover.guided && !player.mover.sticking) this.#takeLead(player);
  }

  chargeJump(): void {
    this.#charge ??= { elapsedMs: 0, rooted: this.#grounded && !this.#steered };
  }

  /** Jumps with what has been charged, unless given a power. */
  releaseJump(power = this.charge): void {
    this.#wishes.jumpPower = power;
    this.#charge = undefined;
  }

  gesture(gesture: Gesture): void {
    this.#wishes.postures.push({ command: GESTURE_COMMANDS[gesture], verb: gesture });
  }

  /** Holds or plays any whole motion command. */
  pose(command: number): void {
    this.#wishes.postures.push({ command, verb: 'strike that pose' });
  }

  face(headingDeg: number): void {
    this.#wishes.facingDeg = headingDeg;
    this.#wishes.pressed = true;
  }

  turnBy(deg: number): void {
    this.#wishes.turnDeg = (this.#wishes.turnDeg ?? 0) + deg;
  }

  /** Sets the player going, before a tick's movement. A player who is not `free` stands still. */
  drive(player: Entity, abilities: Abilities, free: boolean, elapsedMs: number): void {
    const { mover } = player;
    const wishes = this.#wishes;
    this.#wishes = { postures: [] };
    if (this.#charge) this.#charge.elapsedMs += elapsedMs;
    this.#grounded = player.placed?.grounded ?? true;
    mover.runRate = abilities.runRate;
    mover.hurried = !this.#keys.walk;

    const able = free && mover.bearing.pose.command !== COMMAND.dead;
    const placed = able && player.placed?.settled ? player.placed : undefined;
    if (placed) {
      if (player.led && (wishes.pressed || this.#outlastsServer(player))) this.#takeLead(player);
      for (const posture of wishes.postures) this.#perform(player, placed, posture);
      const { facingDeg, turnDeg, jumpPower } = wishes;
      if (facingDeg !== undefined) this.#turnTo(player, placed, facingDeg);
      else if (jumpPower !== undefined) this.#jump(player, placed, abilities, jumpPower);
      else if (turnDeg !== undefined && !player.mover.guided) {
        this.#turnTo(player, placed, headingOf(placed.body.position.rotation) + turnDeg);
      }
    }
    if (!player.led) return this.#conductSelf(player, placed ? this.#wanted : NO_STEERING);
    this.#conduct = undefined;
    if (mover.guided) this.#autorun = false;
  }

  /** Tells the server what is new, after a tick's movement. */
  report(player: Entity, elapsedMs: number): void {
    this.#reporter.report(player, this.#conduct, elapsedMs);
  }

  get #wanted(): Steering {
    return this.#autorun ? { ...this.#keys, forward: 1 } : this.#keys;
  }

  get #steered(): boolean {
    const wanted = this.#wanted;
    return AXES.some((axis) => wanted[axis] !== 0);
  }

  /**
   * Keys that were already down count again once the server's bidding has been done. A plain walk
   * or run is never its bidding: ACE sends the player's own back when their run rate changes.
   */
  #outlastsServer({ mover }: Entity): boolean {
    if (mover.guided) return false;
    return (this.#steered && !mover.busy) || !isStanding(mover.bearing.locomotion);
  }

  #takeLead(player: Entity): void {
    if (!player.led) return;
    player.led = false;
    this.#reporter.resume();
    player.mover.cancelPursuit();
    player.mover.unstick();
    this.#pose = MOTION.ready;
  }

  #conductSelf({ mover }: Entity, steering: Steering): void {
    if (steering.forward !== 0 || steering.sidestep !== 0) this.#pose = MOTION.ready;
    const rooted = this.#charge?.rooted ?? false;
    const acted: Steering = rooted ? { ...steering, forward: 0, sidestep: 0 } : steering;
    mover.adopt({
      stance: mover.bearing.stance,
      pose: { command: shortMotion(this.#pose), speed: 1 },
      locomotion: locomotionOf(acted, mover.runRate),
    });
    this.#conduct = { ...steering, pose: this.#pose, rooted };
  }

  #perform(player: Entity, { grounded }: Placed, posture: Posture): void {
    const refusal = postureRefusal(player.mover, posture, !grounded);
    if (refusal) return this.#outlets.refuse(refusal);
    this.#takeLead(player);
    const { command } = posture;
    if (isHeld(command)) {
      this.letGo();
      this.#pose = command;
    } else if (player.mover.act({ command: shortMotion(command), speed: 1 })) {
      this.#reporter.act(command);
    }
  }

  #turnTo(player: Entity, { grounded }: Placed, headingDeg: number): void {
    if (grounded) player.orders.push({ kind: 'face', rotation: headingRotation(headingDeg) });
  }

  #jump(player: Entity, placed: Placed, abilities: Abilities, power: number): void {
    const { runRate, jumpSkill, burden } = abilities;
    const { grounded, body } = placed;
    const refusal = grounded ? jumpRefusal(player.mover, burden) : "You can't jump in the air.";
    if (refusal) return this.#outlets.refuse(refusal);
    this.#takeLead(player);
    const [aside, ahead] = leapVelocity(locomotionOf(this.#wanted, runRate), runRate);
    const velocity = [aside, ahead, launchSpeedMps(jumpHeightM(jumpSkill, burden, power))] as const;
    player.launch = { velocity: rotate(velocity, body.position.rotation), spin: ZERO };
    this.#reporter.jump(player, placed, power, velocity);
  }
}
