// What a player does with their feet, and the rest that they get by keeping still.

import type { Position } from '../../../shared/space/position.ts';
import { locomotionOf, type Steering } from '../../physics/locomotion.ts';
import {
  HOLD_KEY,
  MOTION,
  MOVEMENT_FLAG,
  shortMotion,
  type ClientFields,
  type RawState,
} from '../../protocol/index.ts';
import { movementOf } from './actor.ts';
import type { Script } from './agenda.ts';
import type { Player } from './player.ts';
import type { Handlers, Service } from './service.ts';
import { HEARTBEAT_S } from './zone.ts';

/** The position in a MoveToState reaches observers no more often than this. */
const SHARE_EVERY_MS = 1000;

/** How the forward command multiplies recovery. */
const EASE: ReadonlyMap<number | undefined, number> = new Map([
  [MOTION.crouch, 2],
  [MOTION.sitting, 2.5],
  [MOTION.sleeping, 3],
]);
const RUNNING_EASE = 0.5;
/** A client may list no action but an emote, at its ordinary speed. */
const EMOTES = [MOTION.cry, MOTION.laugh, MOTION.wave, MOTION.cheer].map(shortMotion);

type Intent = Pick<ClientFields<'MoveToState'>, 'state' | 'standingLongJump'>;

function steeringOf(state: RawState): Steering {
  const direction = (command: number | undefined, negative: number, positive: number) =>
    command === positive ? 1 : command === negative ? -1 : 0;
  return {
    forward: direction(state.forwardCommand, MOTION.walkBackwards, MOTION.walkForward),
    sidestep: direction(state.sidestepCommand, MOTION.sidestepLeft, MOTION.sidestepRight),
    turn: direction(state.turnCommand, MOTION.turnLeft, MOTION.turnRight),
    walk: state.holdKey !== HOLD_KEY.run,
  };
}

export class Footwork implements Service {
  readonly #player: Player;
  #sharedMs = -Infinity;
  #intent: Intent = { state: { flags: 0, commands: [] }, standingLongJump: false };

  readonly handlers: Handlers = {
    LoginComplete: () => this.#player.journeys.arrive(),
    MoveToState: (fields) => {
      this.#player.errand.interrupt();
      this.#intent = fields;
      this.#relayIntent(true);
      this.#moveTo(fields, false);
    },
    AutonomousPosition: (fields) => this.#moveTo(fields, true),
    Jump: ({ extent, velocity }) => {
      const player = this.#player;
      player.errand.interrupt();
      player.reply(...player.sheet.payForJump(extent));
      player.broadcast(...player.actor.jump(velocity));
    },
    TeleToLifestone: () => this.#player.journeys.recall(),
  };

  constructor(player: Player) {
    this.#player = player;
  }

  enter(): void {
    this.#player.zone.agenda.run(this.#heartbeats(), this.#player.actor);
  }

  *#heartbeats(): Script {
    for (;;) {
      yield HEARTBEAT_S;
      const { state } = this.#intent;
      const { runRate } = this.#player.sheet;
      const { running } = locomotionOf(steeringOf(state), runRate);
      const ease = running ? RUNNING_EASE : (EASE.get(state.forwardCommand) ?? 1);
      this.#player.reply(...this.#player.sheet.recover(ease));
      // ACE announces a runner's new rate as a motion of its own.
      if (running && this.#player.sheet.runRate !== runRate) this.#relayIntent(false);
    }
  }

  #relayIntent(autonomous: boolean): void {
    const { actor } = this.#player;
    const { state, standingLongJump } = this.#intent;
    const steering = steeringOf(state);
    const acted: Steering = standingLongJump ? { ...steering, forward: 0, sidestep: 0 } : steering;
    const pose = steering.forward === 0 ? state.forwardCommand : undefined;
    const emotes = (autonomous ? state.commands : [])
      .filter(({ command, speed }) => EMOTES.includes(command) && speed === 1)
      .map(({ command }) => actor.relayed(command));
    const movement = movementOf(
      locomotionOf(acted, this.#player.sheet.runRate),
      pose,
      emotes,
      actor.stance,
    );
    const flags = standingLongJump ? MOVEMENT_FLAG.standingLongJump : 0;
    this.#player.broadcast(actor.announce({ ...movement, flags }, autonomous));
  }

  /** Positions are ignored from a teleport until LoginComplete. */
  #moveTo(given: { position: Position; grounded: boolean }, forAll: boolean): void {
    const { actor } = this.#player;
    if (actor.inPortalSpace || !given.position.origin.every(Number.isFinite)) return;
    const from = actor.position;
    actor.position = given.position;
    const update = actor.reportPosition(given.grounded);
    const { nowMs } = this.#player.zone.agenda;
    actor.sharesPosition = forAll;
    if (forAll || nowMs - this.#sharedMs >= SHARE_EVERY_MS) {
      this.#sharedMs = nowMs;
      this.#player.broadcast(update);
    } else {
      this.#player.reply(update);
    }
    this.#player.journeys.noticePortals(from);
  }
}
