// Keeps the server told of what the player does and where they are.

import { headingOf, turnBetween, type Vec3 } from '../../shared/space/frame.ts';
import { landblockOf } from '../../shared/space/position.ts';
import type { Steering } from '../physics/locomotion.ts';
import {
  ACTION_COUNTER_MASK,
  HOLD_KEY,
  MOTION,
  shortMotion,
  STANCE,
  type ClientMessage,
  type RawState,
} from '../protocol/index.ts';
import type { Entity, Placed } from './entity.ts';

const REPORT_EVERY_MS = 1000;
/** Observers can't foresee a turn that no key makes, so it is reported this much sooner. */
const VEER = { deg: 10, everyMs: 250 };

/** What the player's own keys have the body doing. */
export interface Conduct extends Steering {
  /** The full command that is held while standing still. */
  readonly pose: number;
  /** A jump is being charged from a standstill, so the keys only aim it. */
  readonly rooted: boolean;
}

function sameConduct(a: Conduct, b: Conduct): boolean {
  const sameKeys = a.forward === b.forward && a.sidestep === b.sidestep && a.turn === b.turn;
  return sameKeys && a.walk === b.walk && a.pose === b.pose && a.rooted === b.rooted;
}

function rawStateOf(conduct: Conduct, stance: number, commands: RawState['commands']): RawState {
  const { forward, sidestep, turn, walk, pose } = conduct;
  const either = (direction: number, negative: number, positive: number) =>
    direction === 0 ? undefined : direction < 0 ? negative : positive;
  const held = pose === MOTION.ready ? undefined : pose;
  return {
    flags: 0,
    holdKey: walk ? undefined : HOLD_KEY.run,
    // Every stance has this same upper half.
    stance: stance === 0 ? STANCE.nonCombat : ((STANCE.nonCombat & 0xffff0000) | stance) >>> 0,
    forwardCommand: either(forward, MOTION.walkBackwards, MOTION.walkForward) ?? held,
    sidestepCommand: either(sidestep, MOTION.sidestepLeft, MOTION.sidestepRight),
    turnCommand: either(turn, MOTION.turnLeft, MOTION.turnRight),
    commands,
  };
}

function whereabouts({ stamps }: Entity, { body: { position }, grounded }: Placed) {
  const { instance, serverControl, teleport, forcePosition } = stamps;
  return { position, grounded, sequences: { instance, serverControl, teleport, forcePosition } };
}

function hasVeered(from: Placed, to: Placed): boolean {
  const [before, after] = [from.body.position.rotation, to.body.position.rotation];
  return Math.abs(turnBetween(headingOf(before), headingOf(after))) > VEER.deg;
}

export class Reporter {
  readonly #send: (message: ClientMessage) => void;
  readonly #untoldActions: RawState['commands'][number][] = [];
  #actions = 0;
  /** What the server last heard. Without a conduct, it needs to hear again. */
  #conduct: Conduct | undefined;
  #placed: Placed | undefined;
  #agoMs = 0;
  #lastTick: Placed | undefined;

  constructor(send: (message: ClientMessage) => void, atFirst: Conduct) {
    this.#send = send;
    this.#conduct = atFirst;
  }

  /** The velocity is in the player's own axes. */
  jump(player: Entity, placed: Placed, power: number, velocity: Vec3): void {
    const { position, sequences } = whereabouts(player, placed);
    this.#send({ name: 'Jump', fields: { extent: power, velocity, position, sequences } });
  }

  /** ACE keeps to an order until it hears our conduct again, even one that lasted under a tick. */
  resume(): void {
    this.#conduct = undefined;
  }

  /** It goes out with the next report. */
  act(command: number): void {
    const sequence = ++this.#actions & ACTION_COUNTER_MASK;
    this.#untoldActions.push({
      command: shortMotion(command),
      sequence,
      autonomous: true,
      speed: 1,
    });
  }

  /**
   * Call after a tick's movement. There is no conduct while the server leads the player: ACE takes
   * any MoveToState as the player breaking off what it ordered.
   */
  report(player: Entity, conduct: Conduct | undefined, elapsedMs: number): void {
    const { placed } = player;
    if (!placed) return;
    const told = this.#placed;
    const now = whereabouts(player, placed);
    // To observers, ACE ends a jumper's motion, so they need to hear it again after the landing.
    if (!conduct || (now.grounded && told?.grounded === false)) this.#conduct = undefined;
    const commands = this.#untoldActions.splice(0);
    const stale = !conduct || !this.#conduct || !sameConduct(this.#conduct, conduct);
    const steered = conduct !== undefined && (stale || commands.length > 0);
    if (steered) {
      const state = rawStateOf(conduct, player.mover.bearing.stance, commands);
      const fields = { ...now, state, standingLongJump: conduct.rooted };
      this.#send({ name: 'MoveToState', fields });
      this.#conduct = conduct;
    }

    const halted = placed === this.#lastTick;
    this.#lastTick = placed;
    this.#agoMs += elapsedMs;
    if (placed === told) return;
    // ACE passes on the position in a MoveToState only once a second, but this one always.
    const due =
      steered ||
      halted ||
      this.#agoMs >= REPORT_EVERY_MS ||
      placed.arrival !== told?.arrival ||
      now.grounded !== told.grounded ||
      (conduct?.turn === 0 && this.#agoMs >= VEER.everyMs && hasVeered(told, placed)) ||
      landblockOf(now.position.cell) !== landblockOf(told.body.position.cell);
    if (!due) return;
    this.#send({ name: 'AutonomousPosition', fields: now });
    this.#placed = placed;
    this.#agoMs = 0;
  }
}
