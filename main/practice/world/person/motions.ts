// The person's motion table. Travel is in the animations' position frames, where ACE reads a
// creature's speed from. Turning is by omega.

import { MOTION, STANCE } from '../../../../shared/motion-commands.ts';
import { motionKey, motionTable, type MotionData } from '../../../../shared/records/index.ts';
import { SOUND } from '../../../../shared/sounds.ts';
import { add, scale, ZERO, type Vec3 } from '../../../../shared/space/frame.ts';
import { sounding } from '../effects/emitter.ts';
import { EMITTERS } from '../effects/emitters.ts';
import { itemAt } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { Choreography, type Cues } from './choreography.ts';
import { addFighting } from './fighting.ts';
import { AT_EASE, FALL, ON_GUARD, RUN, SIDESTEP, TURN, WALK, type Gait } from './gaits.ts';
import { POSES } from './gestures.ts';
import { framesOf, type Pose } from './skeleton.ts';
import { MOTION_S } from './timing.ts';
import { PERSON } from './wardrobe.ts';
import { WITH_BOW, WITH_SHIELD, WITH_SWORD, WITH_WAND } from './weapon-poses.ts';

const STANCES = new Map<number, Gait>([
  [STANCE.nonCombat, AT_EASE],
  [STANCE.unarmed, ON_GUARD],
  [STANCE.sword, WITH_SWORD],
  [STANCE.swordAndShield, WITH_SHIELD],
  [STANCE.bow, WITH_BOW],
  [STANCE.magic, WITH_WAND],
]);

const PICKUP = 0x40000018;
/** From places that are higher and higher up. */
const HIGH_PICKUPS = [0x40000136, 0x40000137, 0x40000138, 0x40000139];
const SANCTUARY = 0x10000057;
const BOW_DEEP = 0x1300007d;

const { armsWide, bowing, handsToHeart, reachingOut, reachingUp, waveIn, waveOut } = POSES;
const { binding, chuckling, fistsDown, fistsUp, heaving, roaring, sobbing } = POSES;
const ACTIONS = [
  { command: MOTION.logOut, seconds: MOTION_S.logOut, poses: [bowing, bowing] },
  {
    command: MOTION.lifestoneRecall,
    seconds: MOTION_S.lifestoneRecall,
    poses: [handsToHeart, armsWide, reachingUp],
    emitter: EMITTERS.recalling,
  },
  {
    command: SANCTUARY,
    seconds: MOTION_S.sanctuary,
    poses: [reachingOut, handsToHeart],
    emitter: EMITTERS.recalling,
  },
  { command: MOTION.wave, seconds: 1.6, poses: [waveOut, waveIn, waveOut, waveIn] },
  { command: MOTION.cheer, seconds: 1.9, poses: [fistsDown, fistsUp, fistsDown, fistsUp] },
  { command: MOTION.cry, seconds: 2.2, poses: [sobbing, heaving, sobbing, heaving, sobbing] },
  { command: MOTION.laugh, seconds: 1.5, poses: [roaring, chuckling, roaring, chuckling, roaring] },
  { command: MOTION.healSelf, seconds: MOTION_S.heal, poses: [binding, handsToHeart, binding] },
  { command: MOTION.healOther, seconds: MOTION_S.heal, poses: [reachingOut, binding, reachingOut] },
  { command: BOW_DEEP, seconds: 2, poses: [bowing, bowing] },
];

const TURN_OMEGA: Vec3 = [0, 0, -1.5];
/** A cycle with this bit plays only from rest. While moving, its modifier applies instead. */
const ONLY_FROM_REST = 2;
const GAIT_CHANGE_S = 0.13;
/** The share of its speed that a body keeps while it comes to a stop. */
const STOPPING_SHARE = 0.4;

const REST_STAGE_S = 0.42;
/** Getting up takes this share of the time that getting down does. */
const RISING_SHARE = 0.7;

/** Every gait starts as the left foot lands. */
function footfalls(gait: Gait): Cues {
  const step = sounding(gait === RUN ? SOUND.runningStep : SOUND.footstep);
  return gait === FALL
    ? []
    : [
        [0, step],
        [0.5, step],
      ];
}

/** Leaving the ground and landing are heard. */
function changeCues(from: Gait, to: Gait): Cues {
  if (to === FALL) return [[0, sounding(SOUND.heave)]];
  return from === FALL ? [[0, sounding(SOUND.thump)]] : [];
}

function addGaits(dance: Choreography): void {
  const gaits = [
    [MOTION.walkForward, WALK, {}],
    [MOTION.runForward, RUN, {}],
    [MOTION.falling, FALL, {}],
    [MOTION.sidestepRight, SIDESTEP, { bits: ONLY_FROM_REST }],
    [MOTION.turnRight, TURN, { bits: ONLY_FROM_REST, omega: TURN_OMEGA }],
  ] as const;
  for (const [command, gait, extras] of gaits) {
    const cycle = { ...dance.loop(gait, footfalls(gait)), ...extras };
    for (const [stance, ready] of STANCES) {
      dance.cycles.set(motionKey(stance, command), cycle);
      if ('bits' in extras) continue;
      const [rest, first] = [ready.poseAt(0), gait.poseAt(0)];
      dance.link(
        stance,
        MOTION.ready,
        command,
        dance.passage([rest, first], GAIT_CHANGE_S, {
          travel: gait.travel,
          cues: changeCues(ready, gait),
        }),
      );
      // Played backwards, this is also how a body starts to back away.
      const travel = gait.travel && scale(gait.travel, STOPPING_SHARE);
      dance.link(
        stance,
        command,
        MOTION.ready,
        dance.passage([first, rest], GAIT_CHANGE_S, { travel, cues: changeCues(gait, ready) }),
      );
    }
  }
  // With links of their own, a landing and a change of pace don't pass through standing.
  const flowing = gaits.filter(([, , extras]) => !('bits' in extras));
  for (const [from, before] of flowing) {
    for (const [to, after] of flowing.filter(([command]) => command !== from)) {
      const change = dance.passage([before.poseAt(0), after.poseAt(0)], GAIT_CHANGE_S, {
        travel: after.travel,
        cues: changeCues(before, after),
      });
      for (const stance of STANCES.keys()) dance.link(stance, from, to, change);
    }
  }
}

function addStance(dance: Choreography, stance: number, ready: Gait): void {
  const rest = ready.poseAt(0);
  dance.cycles.set(motionKey(stance, MOTION.ready), dance.loop(ready));
  for (const [other, { poseAt }] of STANCES) {
    if (other !== stance)
      dance.link(
        stance,
        MOTION.ready,
        other,
        dance.passage([rest, poseAt(0)], MOTION_S.stanceChange),
      );
  }
  dance.hold(stance, rest, [MOTION.dead], POSES.dead, MOTION_S.dead, [[0, sounding(SOUND.death)]]);
  dance.hold(stance, rest, [PICKUP], POSES.stooping, MOTION_S.pickup);
  dance.hold(stance, rest, HIGH_PICKUPS, reachingOut, MOTION_S.pickup);
  dance.hold(stance, rest, [MOTION.eat], POSES.eating, MOTION_S.consume);
  dance.hold(stance, rest, [MOTION.drink], POSES.drinking, MOTION_S.consume);
  dance.hold(stance, rest, [MOTION.reading], POSES.reading, MOTION_S.consume);
}

/** Crouching, sitting and sleeping are stages of one way down, with links between any two. */
function addRests(dance: Choreography): void {
  const standing = AT_EASE.poseAt(0);
  const { crouching, sitting, reclining, sleeping } = POSES;
  const descent = [{}, crouching, sitting, reclining, sleeping].map((pose) => ({
    ...standing,
    ...pose,
  }));
  const stages = [
    [MOTION.ready, 0],
    [MOTION.crouch, 1],
    [MOTION.sitting, 2],
    [MOTION.sleeping, 4],
  ] as const;
  for (const [low, depth] of stages.slice(1)) {
    const pose: Pose = itemAt(descent, depth);
    const chest = (phase: number) =>
      add(pose.chest ?? ZERO, [Math.sin(phase * 2 * Math.PI) * 1.5, 0, 0]);
    const breathing = dance.loop({
      frames: 100,
      poseAt: (phase) => ({ ...pose, chest: chest(phase) }),
    });
    dance.cycles.set(motionKey(STANCE.nonCombat, low), breathing);
    for (const [high, start] of stages.filter(([, above]) => above < depth)) {
      const way = descent.slice(start, depth + 1);
      const seconds = (depth - start) * REST_STAGE_S;
      dance.link(STANCE.nonCombat, high, low, dance.passage(way, seconds));
      dance.link(
        STANCE.nonCombat,
        low,
        high,
        dance.passage(way.toReversed(), seconds * RISING_SHARE),
      );
    }
  }
  dance.hold(STANCE.nonCombat, standing, [MOTION.pointing], POSES.pointing, 0.35);
}

function addActions(dance: Choreography): void {
  for (const { command, poses, seconds, emitter } of ACTIONS) {
    const cues = emitter && [[0.1, { emitter, at: ZERO }] as const];
    const motion = dance.action(AT_EASE.poseAt(0), poses, seconds, cues);
    for (const stance of STANCES.keys()) dance.link(stance, MOTION.ready, command, motion);
  }
}

export function motionSteps(records: PortalRecords): (() => unknown)[] {
  const dance = new Choreography(records, framesOf);
  const modifier = { bits: 0, flags: 0, clips: [] };
  return [
    ...[...STANCES].map(
      ([stance, ready]) =>
        () =>
          addStance(dance, stance, ready),
    ),
    () => addGaits(dance),
    () => addRests(dance),
    () => addActions(dance),
    () => addFighting(dance),
    () =>
      records.add(motionTable, {
        id: PERSON.motionTable,
        defaultStance: STANCE.nonCombat,
        stanceDefaults: new Map(STANCES.keys().map((stance) => [stance, MOTION.ready])),
        cycles: dance.cycles,
        modifiers: new Map<number, MotionData>([
          [motionKey(0, MOTION.turnRight), { ...modifier, omega: TURN_OMEGA }],
          [motionKey(0, MOTION.sidestepRight), { ...modifier, velocity: SIDESTEP.travel }],
        ]),
        links: dance.links,
      }),
  ];
}
