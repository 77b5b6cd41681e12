// A stage on the tiny world, with builders of scripts and emitters and a clock that tests step.

import { HOOK } from '../../../../shared/records/index.ts';
import { IDENTITY, ZERO } from '../../../../shared/space/frame.ts';
import { cellId } from '../../../../shared/space/position.ts';
import {
  EAST,
  frameAt,
  gfxObjOf,
  HAND,
  HOME,
  ID,
  polygonOf,
  pose,
  setupOf,
  surfaceOf,
} from '../../../support/record-builders.ts';
import { tinyWorld } from '../../../support/tiny-world.ts';
import { NOTHING_PLAYING } from '../../../../shared/ipc/receipts.ts';
import { stageOn } from '../null-stage.ts';
import { at, looks } from '../receipts.ts';

export const [MOTE, ACTOR, TABLE] = [0x01000100, 0x02000100, 0x34000001];
const LIMB = 0x01000101;
export const [EMITTER, SCRIPT] = [0x32000001, 0x33000001];
export const GUID = 2;
/** In front of the camera, facing east. */
export const HERE = at(100, 110, 1, 90);
const [BLUE, GREEN] = [0xff0000, 0x00ff00];

export const exactly = (...direction) => ({ direction, min: 1, max: 1 });
export const ramp = (start, end, spread = 0) => ({ start, end, spread });

/** One particle that stays where it is born for 10 s. */
export const emitterOf = (changes = {}) => ({
  id: EMITTER,
  category: 0,
  emitterType: 1,
  particleType: 1,
  gfxObj: ID.flag,
  hardwareGfxObj: MOTE,
  birthRate: 0,
  maxParticles: 1,
  initialParticles: 1,
  totalParticles: 1,
  durationS: 0,
  lifespanS: 10,
  lifespanSpreadS: 0,
  offset: { direction: ZERO, min: 0, max: 0 },
  a: exactly(0, 0, 0),
  b: exactly(0, 0, 0),
  c: exactly(0, 0, 0),
  scale: ramp(1, 1),
  translucency: ramp(0, 0),
  followsParent: false,
  ...changes,
});
export const ENDLESS = {
  birthRate: 0.1,
  maxParticles: 100,
  initialParticles: 0,
  totalParticles: 0,
  lifespanS: 0.99,
};

export const hook = (name, fields = {}) => ({ type: HOOK[name], direction: 0, ...fields });
export const spray = (fields = {}, name = 'createParticle') =>
  hook(name, { emitter: EMITTER, part: -1, offset: IDENTITY, emitterSlot: 0, ...fields });
export const scriptOf = (id, ...steps) => ({
  id,
  steps: steps.map(([startS, each]) => ({ startS, hook: each })),
});
export const tableOf = (effects, id = TABLE) => ({
  id,
  effects: new Map(
    Object.entries<number | [number, number][]>(effects).map(([effect, tiers]) => [
      Number(effect),
      (Array.isArray(tiers) ? tiers : [[1, tiers]]).map(([intensity, script]) => ({
        intensity,
        script,
      })),
    ]),
  ),
});

/** Two green parts. The second is 1 m to its right and 2 m up, and turned to its right. */
export const actorOf = (changes = {}, id = ACTOR) =>
  setupOf(id, {
    parts: [LIMB, LIMB],
    placements: new Map([[0, pose(IDENTITY, frameAt(1, 0, 2, 90))]]),
    holdingLocations: new Map([[HAND, { part: 1, frame: IDENTITY }]]),
    ...changes,
  });

export const staticsOf = (...frames) => ({
  id: cellId(HOME, 0xfffe),
  cellCount: 0,
  objects: frames.map((frame) => ({ model: ACTOR, frame })),
  flags: 0,
  buildings: [],
});

const PAINTED = [
  { id: 0x08000100, ...surfaceOf({ flags: 0x1, color: 0xff0000ff }) },
  { id: 0x08000101, ...surfaceOf({ flags: 0x1, color: 0xff00ff00 }) },
  gfxObjOf(MOTE, [polygonOf()], { surfaces: [0x08000100] }),
  gfxObjOf(LIMB, [polygonOf()], { surfaces: [0x08000101] }),
];

export async function theatre(portal, cell = []) {
  const failures = [];
  const world = tinyWorld({ portal: [...PAINTED, actorOf(), ...portal], cell });
  const rig = await stageOn(async (request) => {
    const outcome = await world.load(request);
    if (outcome.ok === false && request.kind !== 'landblock') failures.push(outcome.reason);
    return outcome;
  });
  const { stage } = rig;
  const sounds = [];
  stage.scenario.playSound = (played, by) => sounds.push({ ...played, ...by });
  /** Loads whatever is wanted, while no time passes. */
  const load = async () => {
    for (let calm = 0; calm < 4;) {
      const asked = rig.asked.length;
      await rig.frame(0);
      calm = rig.asked.length > asked || stage.stats().pendingLoads > 0 ? 0 : calm + 1;
    }
  };
  const drawn = (colour) =>
    rig.draws().clusters.filter(({ paint }) => (paint & 0xffffff) === colour);
  stage.follow(1);
  rig.send(rig.place(1, at(100, 100)));
  stage.setLandblocks([HOME, EAST]);
  await load();
  failures.length = 0;
  return {
    ...rig,
    sounds,
    failures,
    load,
    async enter(appearance = {}, changes = {}, guid = GUID) {
      const own = looks({ setup: ACTOR, motionTable: 0, ...appearance });
      rig.send(rig.place(guid, HERE, { appearance: own, playback: NOTHING_PLAYING, ...changes }));
      await load();
    },
    /** With any receipts of the same tick. */
    async cue(happenings, ...receipts) {
      const on = { guid: GUID, position: HERE, setup: ACTOR, soundTable: 0, effectTable: 0 };
      rig.sendCues(
        [happenings].flat().map((each) => ({ ...on, ...each })),
        ...receipts,
      );
      await load();
    },
    async pass(seconds, stepS = seconds) {
      for (let n = Math.round(seconds / stepS); n > 0; n--) await rig.frame(stepS * 1000);
    },
    motes: () => drawn(BLUE),
    limbs: () => drawn(GREEN).sort((a, b) => a.part - b.part),
    effects: () => stage.stats().effects,
  };
}

export const fired = (each) => ({ kind: 'hook', hook: each });
export const effect = (number, intensity = 1, more = {}) => ({
  kind: 'effect',
  effect: number,
  intensity,
  effectTable: TABLE,
  ...more,
});
