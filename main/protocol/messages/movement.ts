// Positions, motions, jumps, teleports and recalls.

import {
  bool32,
  bool8,
  f32,
  frame,
  mapped,
  position,
  struct,
  u16,
  u32,
  u64,
  u8,
  vec3,
  type Codec,
  type Value,
} from '../../../shared/codec/index.ts';
import type { Quat } from '../../../shared/space/frame.ts';
import { action, empty, event, message, QUEUE } from '../layout.ts';
import { movement, rawState } from '../parts/motion.ts';
import { clientText } from '../parts/text.ts';
import { oneObject, withBits } from '../parts/values.ts';

const GROUNDED = 0x04;

/** The parts of a rotation in stored order, each with the flag that says it is zero and absent. */
const ROTATION_PARTS = [
  { index: 3, absent: 0x08 },
  { index: 0, absent: 0x10 },
  { index: 1, absent: 0x20 },
  { index: 2, absent: 0x40 },
] as const;

function sparseRotation(flags: number): Codec<Quat> {
  const present = ROTATION_PARTS.filter(({ absent }) => !(flags & absent));
  return {
    read(reader) {
      const rotation: [number, number, number, number] = [0, 0, 0, 0];
      for (const { index } of present) rotation[index] = reader.f32();
      return rotation;
    },
    write(writer, rotation) {
      for (const { index } of present) writer.f32(rotation[index]);
    },
  };
}

const positionUpdate = mapped(
  oneObject
    .and({ flags: u32 })
    .using(({ flags }) => ({
      position: struct({ cell: u32, origin: vec3, rotation: sparseRotation(flags) }),
    }))
    .flagged('flags', 0x01, { velocity: vec3 })
    .flagged('flags', 0x02, { placement: u32 })
    .and({
      sequences: struct({ instance: u16, position: u16, teleport: u16, forcePosition: u16 }),
    }),
  (update) => ({ ...update, grounded: (update.flags & GROUNDED) !== 0 }),
  (update) => ({
    ...update,
    flags: ROTATION_PARTS.reduce(
      (flags, { index, absent }) => withBits(flags, absent, update.position.rotation[index] === 0),
      withBits(update.flags, GROUNDED, update.grounded),
    ),
  }),
);

/** The counters that a client last heard for its own character. */
const sequences = struct({ instance: u16, serverControl: u16, teleport: u16, forcePosition: u16 });

const moveToState = mapped(
  struct({ state: rawState, position, sequences, footing: u8 }).align(),
  ({ footing, ...move }) => ({
    ...move,
    grounded: (footing & 0x1) !== 0,
    standingLongJump: (footing & 0x2) !== 0,
  }),
  (move) => ({ ...move, footing: (move.grounded ? 0x1 : 0) | (move.standingLongJump ? 0x2 : 0) }),
);

const leap = struct({ extent: f32, velocity: vec3 });
const retailJump = leap.trailing({ position }).and({ sequences });
const shortJump = leap.and({ sequences }).filler(u64, 0n);
const SHORT_JUMP_BYTES = 32;

/**
 * The velocity is in the character's own frame. ACE uses only that and the extent, but reads 32
 * bytes, so it takes both the retail client's form and a padded one without the position.
 */
const jump: Codec<Value<typeof retailJump>> = {
  read: (reader) => (reader.remaining === SHORT_JUMP_BYTES ? shortJump : retailJump).read(reader),
  write: (writer, value) => (value.position ? retailJump : shortJump).write(writer, value),
};

export const server = {
  UpdatePosition: message(0xf748, QUEUE.world, positionUpdate),
  UpdateMotion: message(
    0xf74c,
    QUEUE.world,
    oneObject
      .and({
        sequences: struct({ instance: u16, movement: u16, serverControl: u16 }),
        autonomous: bool8,
      })
      .align()
      .and({ movement }),
  ),
  VectorUpdate: message(
    0xf74e,
    QUEUE.world,
    oneObject.and({
      velocity: vec3,
      omega: vec3,
      sequences: struct({ instance: u16, vector: u16 }),
    }),
  ),
  PlayerTeleport: message(
    0xf751,
    QUEUE.world,
    struct({ sequences: struct({ teleport: u16 }) }).align(),
  ),
  /** ACE leaves the cell out of this one. */
  AutonomousPosition: message(
    0xf753,
    QUEUE.secureAction,
    oneObject.and({ frame, sequences, grounded: bool32 }),
  ),
  MiscPortalStormBrewing: event(0x02c9, struct({ extent: f32 })),
  MiscPortalStormImminent: event(0x02ca, struct({ extent: f32 })),
  MiscPortalStorm: event(0x02cb, empty),
  MiscPortalstormSubsided: event(0x02cc, empty),
};

export const client = {
  Jump: action(0xf61b, jump),
  MoveToState: action(0xf61c, moveToState),
  AutonomousPosition: action(0xf753, struct({ position, sequences, grounded: bool8 }).align()),
  TeleToPklArena: action(0x0026, empty),
  TeleToPkArena: action(0x0027, empty),
  TeleToLifestone: action(0x0063, empty),
  AdvocateTeleport: action(0x00d6, struct({ name: clientText, position })),
  TeleToHouse: action(0x0262, empty),
  TeleToMansion: action(0x0278, empty),
  TeleToMarketPlace: action(0x028d, empty),
  RecallAllegianceHometown: action(0x02ab, empty),
};
