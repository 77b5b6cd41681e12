// The person's motion table. Travel is in the animations' position frames, where ACE reads a
// creature's speed from. Turning is by omega.

import {
  HOOK,
  motionKey,
  motionTable,
  type Keyframe,
  type MotionData,
} from '../../../../shared/records/index.ts';
import { add, scale, UNROTATED, ZERO, type Vec3 } from '../../../../shared/space/frame.ts';
import { smoothstep } from '../art/colour.ts';
import { itemAt } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import {
  AT_EASE,
  CONJURING,
  FALL,
  FRAMES_PER_S,
  ON_GUARD,
  RUN,
  SIDESTEP,
  TURN,
  WALK,
  type Gait,
} from './gaits.ts';
import { kick, POSES, punch } from './gestures.ts';
import { blend, framesOf, type Pose } from './skeleton.ts';
import { PERSON } from './wardrobe.ts';

const NON_COMBAT = 0x8000003d;
const HAND_COMBAT = 0x8000003c;
const MAGIC = 0x80000049;
const STANCES = new Map([
  [NON_COMBAT, AT_EASE],
  [HAND_COMBAT, ON_GUARD],
  [MAGIC, CONJURING],
]);

const READY = 0x41000003;
const WALK_FORWARD = 0x45000005;
const RUN_FORWARD = 0x44000007;
const TURN_RIGHT = 0x6500000d;
const SIDESTEP_RIGHT = 0x6500000f;
const DEAD = 0x40000011;
const CROUCH = 0x41000012;
const SITTING = 0x41000013;
const SLEEPING = 0x41000014;
const POINTING = 0x430000f0;
const FALLING = 0x40000015;
const PICKUP = 0x40000018;
const CAST_SPELL = 0x400000d3;
/** MagicBlast to MagicPray: the gestures that end a spell. */
const FINAL_GESTURES = run(0x4000002b, 15);
/** MagicPowerUp01 to 10: the gestures of scarabs. */
const WIND_UPS = run(0x1000006f, 10);
/** AttackHigh1, AttackMed1 and AttackLow1, then the same for 2 and 3. */
const ATTACKS = run(0x10000062, 9);

const { armsWide, bowing, handsToHeart, reachingOut, reachingUp, waveIn, waveOut } = POSES;
const { chuckling, fistsDown, fistsUp, heaving, roaring, sobbing } = POSES;
const ACTIONS = [
  { name: 'LogOut', command: 0x1000011e, seconds: 2, poses: [bowing, bowing] },
  {
    name: 'LifestoneRecall',
    command: 0x10000153,
    seconds: 4,
    poses: [handsToHeart, armsWide, reachingUp],
  },
  { name: 'Sanctuary', command: 0x10000057, seconds: 2.4, poses: [handsToHeart, handsToHeart] },
  { name: 'Wave', command: 0x13000087, seconds: 1.6, poses: [waveOut, waveIn, waveOut, waveIn] },
  {
    name: 'Cheer',
    command: 0x1300004c,
    seconds: 1.9,
    poses: [fistsDown, fistsUp, fistsDown, fistsUp],
  },
  {
    name: 'Cry',
    command: 0x1300007f,
    seconds: 2.2,
    poses: [sobbing, heaving, sobbing, heaving, sobbing],
  },
  {
    name: 'Laugh',
    command: 0x13000080,
    seconds: 1.5,
    poses: [roaring, chuckling, roaring, chuckling, roaring],
  },
  { name: 'BowDeep', command: 0x1300007d, seconds: 2, poses: [bowing, bowing] },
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

const BLOW: Keyframe['hooks'] = [
  {
    type: HOOK.attack,
    direction: 0,
    part: -1,
    leftX: -0.5,
    leftY: 0.87,
    rightX: 0.5,
    rightY: 0.87,
    radiusM: 1,
    heightM: 1.2,
  },
];

function run(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, n) => first + n);
}

function playing(animation: number, framesPerS = FRAMES_PER_S): MotionData {
  return { bits: 0, flags: 0, clips: [{ animation, lowFrame: 0, highFrame: -1, framesPerS }] };
}

function stepOf(travel: Vec3 | undefined) {
  return travel && { origin: scale(travel, 1 / FRAMES_PER_S), rotation: UNROTATED };
}

class Choreography {
  readonly cycles = new Map<number, MotionData>();
  readonly links = new Map<number, Map<number, MotionData>>();
  readonly #records: PortalRecords;

  constructor(records: PortalRecords) {
    this.#records = records;
  }

  loop({ frames, travel, poseAt }: Gait): MotionData {
    const stills = run(0, frames).map((n) => ({ parts: framesOf(poseAt(n / frames)) }));
    return playing(this.#records.animation(stills, stepOf(travel)));
  }

  /** Eases through the poses in turn. Any hooks fire halfway. */
  passage(
    poses: readonly Pose[],
    seconds: number,
    extras: { hooks?: Keyframe['hooks']; travel?: Vec3 } = {},
  ): MotionData {
    const frames = Math.round(seconds * FRAMES_PER_S);
    const stills = run(0, frames).map((n) => {
      const along = ((n + 0.5) / frames) * (poses.length - 1);
      const from = Math.floor(along);
      const pose = blend(
        itemAt(poses, from),
        itemAt(poses, from + 1),
        smoothstep(0, 1, along - from),
      );
      return { parts: framesOf(pose), hooks: n === frames >> 1 ? extras.hooks : [] };
    });
    return playing(this.#records.animation(stills, stepOf(extras.travel)));
  }

  link(stance: number, from: number, to: number, motion: MotionData): void {
    const key = motionKey(stance, from);
    this.links.set(key, (this.links.get(key) ?? new Map<number, MotionData>()).set(to, motion));
  }

  /** Commands that move from rest into a pose, and hold it until they end. */
  hold(
    stance: number,
    rest: Pose,
    commands: readonly number[],
    change: Pose,
    seconds: number,
  ): void {
    const pose = { ...rest, ...change };
    const held = this.loop({ frames: 1, poseAt: () => pose });
    const [into, outOf] = [
      this.passage([rest, pose], seconds),
      this.passage([pose, rest], seconds),
    ];
    for (const command of commands) {
      this.cycles.set(motionKey(stance, command), held);
      this.link(stance, READY, command, into);
      this.link(stance, command, READY, outOf);
    }
  }

  /** Something done once, from rest and back to it. */
  action(
    rest: Pose,
    changes: readonly Pose[],
    seconds: number,
    hooks?: Keyframe['hooks'],
  ): MotionData {
    return this.passage(
      [rest, ...changes.map((change) => ({ ...rest, ...change })), rest],
      seconds,
      { hooks },
    );
  }
}

function addGaits(dance: Choreography): void {
  const gaits = [
    [WALK_FORWARD, WALK, {}],
    [RUN_FORWARD, RUN, {}],
    [FALLING, FALL, {}],
    [SIDESTEP_RIGHT, SIDESTEP, { bits: ONLY_FROM_REST }],
    [TURN_RIGHT, TURN, { bits: ONLY_FROM_REST, omega: TURN_OMEGA }],
  ] as const;
  for (const [command, gait, extras] of gaits) {
    const cycle = { ...dance.loop(gait), ...extras };
    for (const [stance, ready] of STANCES) {
      dance.cycles.set(motionKey(stance, command), cycle);
      if ('bits' in extras) continue;
      const [rest, first] = [ready.poseAt(0), gait.poseAt(0)];
      dance.link(
        stance,
        READY,
        command,
        dance.passage([rest, first], GAIT_CHANGE_S, { travel: gait.travel }),
      );
      // Played backwards, this is also how a body starts to back away.
      const travel = gait.travel && scale(gait.travel, STOPPING_SHARE);
      dance.link(stance, command, READY, dance.passage([first, rest], GAIT_CHANGE_S, { travel }));
    }
  }
  // With links of their own, a landing and a change of pace don't pass through standing.
  const flowing = gaits.filter(([, , extras]) => !('bits' in extras));
  for (const [from, before] of flowing) {
    for (const [to, { poseAt, travel }] of flowing.filter(([command]) => command !== from)) {
      const change = dance.passage([before.poseAt(0), poseAt(0)], GAIT_CHANGE_S, { travel });
      for (const stance of STANCES.keys()) dance.link(stance, from, to, change);
    }
  }
}

function addStance(dance: Choreography, stance: number, ready: Gait): void {
  const rest = ready.poseAt(0);
  dance.cycles.set(motionKey(stance, READY), dance.loop(ready));
  for (const [other, { poseAt }] of STANCES) {
    if (other !== stance) dance.link(stance, READY, other, dance.passage([rest, poseAt(0)], 0.4));
  }
  dance.hold(stance, rest, [DEAD], POSES.dead, 0.9);
  dance.hold(stance, rest, [PICKUP], POSES.stooping, 0.45);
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
    [READY, 0],
    [CROUCH, 1],
    [SITTING, 2],
    [SLEEPING, 4],
  ] as const;
  for (const [low, depth] of stages.slice(1)) {
    const pose: Pose = itemAt(descent, depth);
    const chest = (phase: number) =>
      add(pose.chest ?? ZERO, [Math.sin(phase * 2 * Math.PI) * 1.5, 0, 0]);
    const breathing = dance.loop({
      frames: 100,
      poseAt: (phase) => ({ ...pose, chest: chest(phase) }),
    });
    dance.cycles.set(motionKey(NON_COMBAT, low), breathing);
    for (const [high, start] of stages.filter(([, above]) => above < depth)) {
      const way = descent.slice(start, depth + 1);
      const seconds = (depth - start) * REST_STAGE_S;
      dance.link(NON_COMBAT, high, low, dance.passage(way, seconds));
      dance.link(NON_COMBAT, low, high, dance.passage(way.toReversed(), seconds * RISING_SHARE));
    }
  }
  dance.hold(NON_COMBAT, standing, [POINTING], POSES.pointing, 0.35);
}

function addActions(dance: Choreography): void {
  for (const { command, poses, seconds } of ACTIONS) {
    const motion = dance.action(AT_EASE.poseAt(0), poses, seconds);
    for (const stance of STANCES.keys()) dance.link(stance, READY, command, motion);
  }
  ATTACKS.forEach((command, n) => {
    const height = 1 - (n % 3);
    const blow = itemAt(
      [punch('right', height), kick(height), punch('left', height)],
      Math.floor(n / 3),
    );
    dance.link(HAND_COMBAT, READY, command, dance.action(ON_GUARD.poseAt(0), [blow], 0.8, BLOW));
  });
  const rest = CONJURING.poseAt(0);
  const windUp = dance.action(rest, [armsWide, handsToHeart], 1.2);
  for (const command of WIND_UPS) dance.link(MAGIC, READY, command, windUp);
  [reachingOut, reachingUp, handsToHeart].forEach((pose, n, all) => {
    const commands = [...FINAL_GESTURES, CAST_SPELL].filter((_, index) => index % all.length === n);
    dance.hold(MAGIC, rest, commands, pose, 0.6);
  });
}

export function motionSteps(records: PortalRecords): (() => unknown)[] {
  const dance = new Choreography(records);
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
    () =>
      records.add(motionTable, {
        id: PERSON.motionTable,
        defaultStance: NON_COMBAT,
        stanceDefaults: new Map(STANCES.keys().map((stance) => [stance, READY])),
        cycles: dance.cycles,
        modifiers: new Map<number, MotionData>([
          [motionKey(0, TURN_RIGHT), { ...modifier, omega: TURN_OMEGA }],
          [motionKey(0, SIDESTEP_RIGHT), { ...modifier, velocity: SIDESTEP.travel }],
        ]),
        links: dance.links,
      }),
  ];
}
