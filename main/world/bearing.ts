// Reads the wire's movements as what a body is to do.

import { UNROTATED } from '../../shared/space/frame.ts';
import { COMMAND, READY, type Move, type PursuitOrder } from '../physics/motion/index.ts';
import {
  MOTION,
  MOVEMENT_FLAG,
  ORDER_FLAG,
  shortMotion,
  type InterpretedState,
  type Movement,
} from '../protocol/index.ts';
import type { Entity } from './entity.ts';
import { isNewer } from './stamps.ts';

type StateMovement = Extract<Movement, { kind: 'state' }>;

/** Several times what any skill or spell gives. */
const MAX_RATE = 50;

function rate(speed = 1): number {
  return Math.abs(speed) <= MAX_RATE ? speed : 0;
}

function positiveRate(speed: number): number {
  return rate(speed) > 0 ? speed : 1;
}

function rightwards(command: number | undefined, left: number, speed: number | undefined): number {
  return command ? rate(speed) * (command === shortMotion(left) ? -1 : 1) : 0;
}

/** The commands that have not been seen before. Their counters wrap at 15 bits. */
function takeFresh(entity: Entity, { commands }: InterpretedState): Move[] {
  return commands.flatMap(({ command, speed, sequence }) => {
    const { lastAction } = entity;
    if (lastAction !== undefined && !isNewer(sequence << 1, lastAction << 1)) return [];
    entity.lastAction = sequence;
    return { command, speed: rate(speed) };
  });
}

function adoptState(entity: Entity, stance: number, movement: StateMovement): void {
  const { mover } = entity;
  const { state, stickyObject } = movement;
  const forward = {
    command: state.forwardCommand ?? COMMAND.ready,
    speed: rate(state.forwardSpeed),
  };
  const running = forward.command === COMMAND.run;
  const travels = running || forward.command === COMMAND.walk;
  const rooted = (movement.flags & MOVEMENT_FLAG.standingLongJump) !== 0;
  const locomotion = {
    running,
    forward: travels && !rooted ? forward.speed : 0,
    sidestep: rooted
      ? 0
      : rightwards(state.sidestepCommand, MOTION.sidestepLeft, state.sidestepSpeed),
    turn: rightwards(state.turnCommand, MOTION.turnLeft, state.turnSpeed),
  };
  if (running) mover.runRate = positiveRate(forward.speed);

  // ACE puts actions in the forward command as well as in the list, and poses in both too.
  const listed = takeFresh(entity, state);
  const pose = listed.findLast(({ command }) => mover.canHold(command));
  mover.adopt({ stance, pose: pose ?? (travels ? READY : forward), locomotion });
  for (const action of [forward, ...listed]) mover.act(action);
  if (stickyObject !== undefined) mover.stickTo(stickyObject);
}

/** The body that it goes to, turns to or sticks to. */
export function targetOf(movement: Movement): number | undefined {
  if (movement.kind === 'state') return movement.stickyObject;
  return 'target' in movement ? movement.target : undefined;
}

function orderOf(movement: Exclude<Movement, StateMovement>): PursuitOrder {
  const has = (flag: keyof typeof ORDER_FLAG) => (movement.params.flags & ORDER_FLAG[flag]) !== 0;
  const common = {
    target: targetOf(movement),
    speed: positiveRate(movement.params.speed),
    sticky: has('sticky'),
  };
  if (movement.kind === 'turnToObject' || movement.kind === 'turnToHeading') {
    const { headingDeg } = movement.kind === 'turnToObject' ? movement : movement.params;
    return { ...common, kind: 'turn', headingDeg, keepsGoing: !has('stopCompletely') };
  }
  const { stopDistanceM, minDistanceM, failDistanceM, runBeyondM, headingDeg } = movement.params;
  const alwaysRuns = has('canCharge') || (has('canRun') && !has('canWalk'));
  return {
    ...common,
    kind: 'move',
    place: { ...movement.destination, rotation: UNROTATED },
    betweenSurfaces: has('useSpheres'),
    furthestM: has('moveAway') && !has('moveTowards') ? Infinity : stopDistanceM,
    nearestM: has('moveAway') ? minDistanceM : -Infinity,
    backsAway: has('moveTowards'),
    runBeyondM: alwaysRuns ? -Infinity : has('canRun') ? stopDistanceM + runBeyondM : Infinity,
    giveUpM: failDistanceM,
    finalHeadingDeg: has('useFinalHeading') ? headingDeg : undefined,
  };
}

/** Each movement replaces the last, and ends any order or sticking that it began. */
export function applyMovement(entity: Entity, movement: Movement): void {
  const { mover } = entity;
  const stance = movement.stance || mover.bearing.stance;
  entity.led = true;
  if (movement.kind === 'state') {
    mover.cancelPursuit();
    mover.unstick();
    return adoptState(entity, stance, movement);
  }
  if ('runRate' in movement) mover.runRate = positiveRate(movement.runRate);
  mover.adopt({ ...mover.bearing, stance });
  mover.pursue(orderOf(movement));
}
