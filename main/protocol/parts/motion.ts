// What a body is doing: as the server reports it, and as a client's keys ask for it.

import {
  array,
  f32,
  mapped,
  struct,
  u16,
  u32,
  u8,
  vec3,
  type Codec,
  type Struct,
  type Value,
} from '../../../shared/codec/index.ts';
import { tag, withBits } from './values.ts';

const FROM_CLIENT = 0x8000;
const STICKS_TO_OBJECT = 0x1;

/** A one-off animation. Its counter has 15 bits, and the sixteenth marks a client's own. */
const command = mapped(
  struct({ command: u16, counter: u16, speed: f32 }),
  ({ command, counter, speed }) => ({
    command,
    sequence: counter & ~FROM_CLIENT,
    autonomous: counter >= FROM_CLIENT,
    speed,
  }),
  ({ command, sequence, autonomous, speed }) => ({
    command,
    counter: withBits(sequence, FROM_CLIENT, autonomous),
    speed,
  }),
);

/** Ends a state with its commands, which its flag word counts in the bits above `flagBits`. */
function withCommands<T extends { readonly flags: number }>(flagBits: number, state: Struct<T>) {
  const lowBits = (flags: number) => flags % 2 ** flagBits;
  return mapped(
    state.using(({ flags }) => ({ commands: array(command, flags >>> flagBits) })).align(),
    (value) => ({ ...value, flags: lowBits(value.flags) }),
    (value) => ({ ...value, flags: lowBits(value.flags) + value.commands.length * 2 ** flagBits }),
  );
}

/** Stances and commands are their low 16 bits. An absent speed is 1. */
const interpretedState = withCommands(
  7,
  struct({ flags: u32 })
    .flagged('flags', 0x01, { stance: u16 })
    .flagged('flags', 0x02, { forwardCommand: u16 })
    .flagged('flags', 0x08, { sidestepCommand: u16 })
    .flagged('flags', 0x20, { turnCommand: u16 })
    .flagged('flags', 0x04, { forwardSpeed: f32 })
    .flagged('flags', 0x10, { sidestepSpeed: f32 })
    .flagged('flags', 0x40, { turnSpeed: f32 }),
);
export type InterpretedState = Value<typeof interpretedState>;

/** Stances and commands are their full 32 bits. */
export const rawState = withCommands(
  11,
  struct({ flags: u32 })
    .flagged('flags', 0x001, { holdKey: u32 })
    .flagged('flags', 0x002, { stance: u32 })
    .flagged('flags', 0x004, { forwardCommand: u32 })
    .flagged('flags', 0x008, { forwardHoldKey: u32 })
    .flagged('flags', 0x010, { forwardSpeed: f32 })
    .flagged('flags', 0x020, { sidestepCommand: u32 })
    .flagged('flags', 0x040, { sidestepHoldKey: u32 })
    .flagged('flags', 0x080, { sidestepSpeed: f32 })
    .flagged('flags', 0x100, { turnCommand: u32 })
    .flagged('flags', 0x200, { turnHoldKey: u32 })
    .flagged('flags', 0x400, { turnSpeed: f32 }),
);
export type RawState = Value<typeof rawState>;

const moveTo = {
  destination: struct({ cell: u32, origin: vec3 }),
  params: struct({
    flags: u32,
    stopDistanceM: f32,
    minDistanceM: f32,
    failDistanceM: f32,
    speed: f32,
    runBeyondM: f32,
    headingDeg: f32,
  }),
  runRate: f32,
};
const turnParams = struct({ flags: u32, speed: f32, headingDeg: f32 });

const storedMovement = struct({
  kind: tag(u8, {
    state: 0,
    moveToObject: 6,
    moveToPosition: 7,
    turnToObject: 8,
    turnToHeading: 9,
  }),
  flags: u8,
  stance: u16,
})
  .variants('kind', {
    state: { state: interpretedState },
    moveToObject: { target: u32, ...moveTo },
    moveToPosition: moveTo,
    turnToObject: { target: u32, headingDeg: f32, params: turnParams },
    turnToHeading: { params: turnParams },
  })
  .when(({ kind, flags }) => kind === 'state' && (flags & STICKS_TO_OBJECT) !== 0, {
    stickyObject: u32,
  });
export type Movement = Value<typeof storedMovement>;

/** The other kinds can carry the sticky bit too, but never a guid for it. */
export const movement: Codec<Movement> = mapped(
  storedMovement,
  (value) => value,
  (value) =>
    value.kind === 'state'
      ? {
          ...value,
          flags: withBits(value.flags, STICKS_TO_OBJECT, value.stickyObject !== undefined),
        }
      : value,
);
