// The monsters' Setups and motion tables.

import { MOTION, STANCE } from '../../../../shared/motion-commands.ts';
import { motionKey, motionTable, setup } from '../../../../shared/records/index.ts';
import { SOUND } from '../../../../shared/sounds.ts';
import { sounding } from '../effects/emitter.ts';
import type { Design } from '../mesh/mesh.ts';
import { FRAMES_PER_S } from '../mesh/parts.ts';
import { spheresOf } from '../models/creatures.ts';
import { BLOWS } from '../person/blows.ts';
import { Choreography, type Cues, type Loop } from '../person/choreography.ts';
import { BLOW } from '../person/fighting.ts';
import { RUN, WALK } from '../person/gaits.ts';
import { MOTION_S } from '../person/timing.ts';
import { keysOf } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { limbFrames, type Anatomy, type Bearing } from './bearing.ts';
import { FLINCH, MONSTER_BODIES, type MonsterName } from './bodies.ts';
import { ANATOMIES } from './designs.ts';

const FLINCH_S = 0.4;
const GAIT_CHANGE_S = 0.13;
const TURN_OMEGA = [0, 0, -3] as const;

const wave = (phase: number, times = 1) => Math.sin(phase * times * 2 * Math.PI);

/** It looks about while at ease, and bobs on the spot when it is roused. */
const STANCES = new Map<number, Loop<Bearing>>([
  [
    STANCE.nonCombat,
    {
      frames: 120,
      poseAt: (phase) => ({
        ...{ roll: wave(phase) * 2, lean: wave(phase, 2), nod: wave(phase, 2) * 3 },
        ...{ glance: wave(phase) ** 3 * 24, arms: wave(phase, 2) * 5 },
      }),
    },
  ],
  [
    STANCE.unarmed,
    {
      frames: 24,
      poseAt: (phase) => ({
        ...{ lean: 4, roll: wave(phase) * 3, rise: Math.abs(wave(phase)) * 0.03 },
        ...{ nod: 4, arms: 35 + wave(phase, 2) * 6 },
      }),
    },
  ],
]);

function gait(
  { stepsPerM, waddleDeg }: Anatomy,
  aheadMPerS: number,
  vigour: number,
): Loop<Bearing> {
  return {
    frames: Math.round((2 * FRAMES_PER_S) / (stepsPerM * Math.max(aheadMPerS, 2))),
    travel: [0, aheadMPerS, 0],
    poseAt: (phase) => ({
      ...{ step: wave(phase) * vigour, roll: wave(phase) * waddleDeg * vigour },
      ...{ lean: vigour * 6, rise: Math.abs(wave(phase)) * 0.08 * vigour, nod: wave(phase, 2) * 4 },
    }),
  };
}

function choreograph(dance: Choreography<Bearing>, anatomy: Anatomy): void {
  const { windUp, strike, dead } = anatomy;
  const footfalls = [0, 0.5].map((share) => [share, sounding(SOUND.footstep)] as const);
  const speedOf = ({ travel }: typeof WALK) => travel?.[1] ?? 0;
  const cycles = [
    [MOTION.walkForward, dance.loop(gait(anatomy, speedOf(WALK), 0.7), footfalls)],
    [MOTION.runForward, dance.loop(gait(anatomy, speedOf(RUN), 1), footfalls)],
    [MOTION.turnRight, { ...dance.loop(gait(anatomy, 0, 0.4)), omega: TURN_OMEGA }],
  ] as const;
  const reeling = { lean: -16, nod: -16, ahead: -0.12, arms: 50 };
  for (const [stance, ready] of STANCES) {
    const rest = ready.poseAt(0);
    const link = (command: number, ...poses: Bearing[]) => ({
      over: (seconds: number, ...cues: Cues) =>
        dance.link(
          stance,
          MOTION.ready,
          command,
          dance.passage([rest, ...poses], seconds, { cues }),
        ),
    });
    dance.cycles.set(motionKey(stance, MOTION.ready), dance.loop(ready));
    const settling = dance.passage([{}, rest], GAIT_CHANGE_S);
    for (const [command, cycle] of cycles) {
      dance.cycles.set(motionKey(stance, command), cycle);
      dance.link(stance, command, MOTION.ready, settling);
    }
    for (const [other, { poseAt }] of STANCES)
      if (other !== stance)
        link(other, { rise: 0.14, arms: 70 }, poseAt(0)).over(MOTION_S.stanceChange);
    link(FLINCH, reeling, rest).over(FLINCH_S);
    link(MOTION.dead, reeling, { ...dead, rise: 0.1 }, dead).over(MOTION_S.dead, [
      0,
      sounding(SOUND.death),
    ]);
    dance.freeze(stance, [MOTION.dead], dead);
    if (stance !== STANCE.unarmed) continue;
    const cues = [
      [0.3, sounding(SOUND.attack)],
      [0.5, BLOW],
    ] as const;
    const blow = dance.passage([rest, windUp, strike, strike, rest], MOTION_S.attack, { cues });
    for (const command of [...BLOWS.rightPunch, ...BLOWS.kick])
      dance.link(stance, MOTION.ready, command, blow);
  }
}

/** The whole of it, standing still. */
export function monsterDesign(name: MonsterName): Design {
  return (mesh) => ANATOMIES[name].limbs.forEach(({ design, at }) => mesh.at(at).part(design));
}

function addMonster(records: PortalRecords, name: MonsterName): void {
  const [body, anatomy] = [MONSTER_BODIES[name], ANATOMIES[name]];
  const dance = new Choreography<Bearing>(records, (...blend) => limbFrames(anatomy, ...blend));
  choreograph(dance, anatomy);
  records.add(motionTable, {
    id: body.motionTable,
    defaultStance: STANCE.nonCombat,
    stanceDefaults: new Map(STANCES.keys().map((stance) => [stance, MOTION.ready])),
    cycles: dance.cycles,
    modifiers: new Map([
      [motionKey(0, MOTION.turnRight), { bits: 0, flags: 0, clips: [], omega: TURN_OMEGA }],
    ]),
    links: dance.links,
  });
  records.add(setup, {
    ...records.setupOf(monsterDesign(name), body.setup),
    ...{ radiusM: body.radiusM, heightM: body.heightM, spheres: spheresOf(body) },
    ...{ stepUpM: 0.6, stepDownM: 1.5 },
    defaultMotionTable: body.motionTable,
    defaultSoundTable: body.soundTable,
    defaultScriptTable: body.effectTable,
  });
}

export function monsterSteps(records: PortalRecords): (() => unknown)[] {
  return keysOf(MONSTER_BODIES).map((name) => () => addMonster(records, name));
}
