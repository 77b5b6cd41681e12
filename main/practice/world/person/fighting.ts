// The motions of each combat stance.

import { MOTION, STANCE } from '../../../../shared/motion-commands.ts';
import { HOOK, type Hook } from '../../../../shared/records/index.ts';
import { SOUND } from '../../../../shared/sounds.ts';
import { sounding } from '../effects/emitter.ts';
import { BLOWS } from './blows.ts';
import type { Choreography } from './choreography.ts';
import { ON_GUARD, type Gait } from './gaits.ts';
import { kick, POSES, punch } from './gestures.ts';
import type { Pose } from './skeleton.ts';
import { MOTION_S } from './timing.ts';
import {
  aiming,
  AT_QUIVER,
  BLASTING,
  swordStroke,
  WITH_BOW,
  WITH_SHIELD,
  WITH_SWORD,
  WITH_WAND,
} from './weapon-poses.ts';

const run = (first: number, count: number) => Array.from({ length: count }, (_, n) => first + n);

const RELOAD = 0x40000016;
/** AimLevel, then AimHigh15 to AimHigh90, then AimLow15 to AimLow90. */
const AIMS = run(0x4000001e, 13).map((command, n) => ({
  command,
  pitchDeg: n <= 6 ? n * 15 : (6 - n) * 15,
}));
const CAST_SPELL = 0x400000d3;
/** MagicBlast to MagicPray: the gestures that end a spell. */
const FINAL_GESTURES = run(0x4000002b, 15);
/** MagicPowerUp01 to 10: the gestures of scarabs. */
const WIND_UPS = run(0x1000006f, 10);

export const BLOW: Hook = {
  type: HOOK.attack,
  direction: 0,
  part: -1,
  leftX: -0.5,
  leftY: 0.87,
  rightX: 0.5,
  rightY: 0.87,
  radiusM: 1,
  heightM: 1.2,
};

function addBlows(
  dance: Choreography,
  stance: number,
  ready: Gait,
  commands: readonly number[],
  posesAt: (height: number) => Pose[],
): void {
  commands.forEach((command, n) => {
    const cues = [
      [0.3, sounding(SOUND.swoosh + n)],
      [0.5, BLOW],
    ] as const;
    const motion = dance.action(ready.poseAt(0), posesAt(1 - n), MOTION_S.attack, cues);
    dance.link(stance, MOTION.ready, command, motion);
  });
}

function addMelee(dance: Choreography): void {
  const { unarmed, sword, swordAndShield } = STANCE;
  addBlows(dance, unarmed, ON_GUARD, BLOWS.rightPunch, (height) => [punch('right', height)]);
  addBlows(dance, unarmed, ON_GUARD, BLOWS.kick, (height) => [kick(height)]);
  addBlows(dance, unarmed, ON_GUARD, BLOWS.leftPunch, (height) => [punch('left', height)]);
  for (const kind of ['thrust', 'slash', 'backhand'] as const) {
    addBlows(dance, sword, WITH_SWORD, BLOWS[kind], (height) => swordStroke(kind, height));
    addBlows(dance, swordAndShield, WITH_SHIELD, BLOWS[kind], (height) =>
      swordStroke(kind, height),
    );
  }
}

/** ACE shoots as the aim's link ends, then sends Reload and then Ready. */
function addArchery(dance: Choreography): void {
  const { bow } = STANCE;
  const rest = WITH_BOW.poseAt(0);
  const { aim, reload, reloadToReady } = MOTION_S;
  for (const { command, pitchDeg } of AIMS) {
    const [raised, drawn] = [aiming(pitchDeg, 0.3), aiming(pitchDeg, 0.62)];
    const drawing = dance.passage([rest, raised, drawn], aim, {
      cues: [[0.4, sounding(SOUND.bowPull)]],
    });
    const loosing = dance.passage([drawn, aiming(pitchDeg, 0.72), AT_QUIVER], reload, {
      cues: [[0, sounding(SOUND.bowRelease)]],
    });
    dance.freeze(bow, [command], drawn);
    dance.link(bow, MOTION.ready, command, drawing);
    dance.link(bow, command, RELOAD, loosing);
    dance.link(bow, command, MOTION.ready, dance.passage([drawn, rest], reloadToReady));
  }
  dance.freeze(bow, [RELOAD], AT_QUIVER);
  dance.link(bow, MOTION.ready, RELOAD, dance.passage([rest, AT_QUIVER], reload));
  dance.link(bow, RELOAD, MOTION.ready, dance.passage([AT_QUIVER, rest], reloadToReady));
}

function addCasting(dance: Choreography): void {
  const { armsWide, handsToHeart, reachingUp } = POSES;
  const rest = WITH_WAND.poseAt(0);
  const windUp = dance.action(rest, [armsWide, handsToHeart], MOTION_S.windUp, [
    [0, sounding(SOUND.create)],
  ]);
  for (const command of WIND_UPS) dance.link(STANCE.magic, MOTION.ready, command, windUp);
  [BLASTING, reachingUp, handsToHeart].forEach((pose, n, all) => {
    const commands = [...FINAL_GESTURES, CAST_SPELL].filter((_, index) => index % all.length === n);
    dance.hold(STANCE.magic, rest, commands, pose, MOTION_S.finalGesture);
  });
}

export function addFighting(dance: Choreography): void {
  addMelee(dance);
  addArchery(dance);
  addCasting(dance);
}
