// A door that swings inward. Its origin is on the floor in the middle of its doorway.

import { MOTION, STANCE } from '../../../../shared/motion-commands.ts';
import {
  HOOK,
  motionKey,
  motionTable,
  setup,
  SETUP_FLAG,
  type Hook,
  type MotionData,
} from '../../../../shared/records/index.ts';
import { SOUND } from '../../../../shared/sounds.ts';
import type { Frame } from '../../../../shared/space/frame.ts';
import { DOORS } from '../art/building.ts';
import { smoothstep } from '../art/colour.ts';
import { DOOR } from '../dwellings.ts';
import { sounding } from '../effects/emitter.ts';
import { frameAt } from '../interiors/room.ts';
import type { Design } from '../mesh/mesh.ts';
import { FRAMES_PER_S } from '../mesh/parts.ts';
import { arch, draw, panel, prism } from '../mesh/shapes.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { stillSetup } from '../records/setup-record.ts';
import { SOUND_TABLES } from '../sound/ids.ts';
import { TIMBER } from './facade.ts';

/** How far into the sound of closing the latch falls. */
const LATCH_S = 0.45;
const OPEN_DEG = -88;
const { widthM, heightM, thicknessM } = DOOR;

/** Hangs from a hinge at the origin, and reaches west. */
const LEAF: Design = (mesh) => {
  const outline = arch(-widthM / 2, 0, widthM, heightM);
  const slab = prism(
    outline.map(([x, z]) => [x, -thicknessM / 2, z]),
    [0, thicknessM, 0],
  );
  draw(mesh, slab.slice(0, -2), TIMBER);
  panel(mesh, outline, thicknessM / 2, DOORS.red);
  const mirrored = {
    ...DOORS.red,
    uv: ({ along: [u, v] }) => [1 - u, v],
  } satisfies typeof DOORS.red;
  panel(mesh.at([0, 0, 0], 180), arch(widthM / 2, 0, widthM, heightM), thicknessM / 2, mirrored);
  mesh.solid(slab);
};

function leafAt(share: number): Frame[] {
  return [frameAt([widthM / 2, 0, 0], OPEN_DEG * smoothstep(0, 1, share))];
}

/** One animation opens it, and played backwards shuts it. `unlatching` are hooks for its start. */
export function addSwinging(
  records: PortalRecords,
  { motionTable: id, swingS }: { motionTable: number; swingS: number },
  poseAt: (share: number) => Frame[],
  unlatching: readonly Hook[] = [],
): void {
  const last = Math.round(swingS * FRAMES_PER_S) - 1;
  const hooks = new Map<number, Hook[]>([
    [1, [...unlatching, sounding(SOUND.open, 1)]],
    [Math.round(LATCH_S * FRAMES_PER_S), [sounding(SOUND.close, -1)]],
  ]);
  const animation = records.animation(
    Array.from({ length: last + 1 }, (_, n) => ({
      parts: poseAt(n / last),
      hooks: hooks.get(n) ?? [],
    })),
  );
  const play = (lowFrame: number, highFrame: number, framesPerS: number): MotionData => ({
    bits: 0,
    flags: 0,
    clips: [{ animation, lowFrame, highFrame, framesPerS }],
  });
  const [off, on] = [
    motionKey(STANCE.nonCombat, MOTION.off),
    motionKey(STANCE.nonCombat, MOTION.on),
  ];
  records.add(motionTable, {
    id,
    defaultStance: STANCE.nonCombat,
    stanceDefaults: new Map([[STANCE.nonCombat, MOTION.off]]),
    cycles: new Map([
      [off, play(0, 0, 0)],
      [on, play(last, last, 0)],
    ]),
    modifiers: new Map(),
    links: new Map<number, Map<number, MotionData>>([
      [off, new Map([[MOTION.on, play(0, -1, FRAMES_PER_S)]])],
      [on, new Map([[MOTION.off, play(0, -1, -FRAMES_PER_S)]])],
    ]),
  });
}

/** It is solid only when nearly shut. */
export function addDoor(records: PortalRecords): void {
  addSwinging(records, DOOR, leafAt, [
    { type: HOOK.ethereal, direction: 1, ethereal: true },
    { type: HOOK.ethereal, direction: -1, ethereal: false },
  ]);
  records.add(setup, {
    ...stillSetup(DOOR.setup, [records.model(LEAF)], leafAt(0), [
      [-widthM / 2, 0, 0],
      [widthM / 2, 0, heightM],
    ]),
    flags: SETUP_FLAG.physicsBsp,
    defaultSoundTable: SOUND_TABLES.door,
    defaultMotionTable: DOOR.motionTable,
  });
}
