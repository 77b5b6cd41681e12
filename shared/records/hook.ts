import {
  bool32,
  f32,
  frame,
  i32,
  struct,
  u16,
  u32,
  u8,
  vec3,
  type Codec,
  type Value,
} from '../codec/index.ts';
import { relativeId } from './primitives.ts';

export const HOOK = {
  nothing: 0,
  sound: 1,
  soundTable: 2,
  attack: 3,
  animationDone: 4,
  replacePart: 5,
  ethereal: 6,
  transparentPart: 7,
  luminous: 8,
  luminousPart: 9,
  diffuse: 10,
  diffusePart: 11,
  scale: 12,
  createParticle: 13,
  destroyParticle: 14,
  stopParticle: 15,
  noDraw: 16,
  defaultScript: 17,
  defaultScriptPart: 18,
  callScript: 19,
  transparent: 20,
  soundTweaked: 21,
  setOmega: 22,
  textureVelocity: 23,
  textureVelocityPart: 24,
  setLight: 25,
  createBlockingParticle: 26,
} as const;

const gfxObj = relativeId(0x01000000);
const narrowReplacement = struct({ part: u8, gfxObj }).align();
const wideReplacement = struct({ part: u16, gfxObj });

/**
 * Retail files store a one-byte part, a short id and a byte of padding. Community tools store a
 * two-byte part, whose high byte is 0 where a retail record has the low byte of its id.
 */
const replacement: Codec<Value<typeof wideReplacement> & { readonly wide: boolean }> = {
  read(reader) {
    const [, second = 0, third = 0, fourth] = reader.source.subarray(reader.offset);
    const wide = second === 0 || third >= 0x40 || fourth !== 0;
    return { ...(wide ? wideReplacement : narrowReplacement).read(reader), wide };
  },
  write: (writer, value) => (value.wide ? wideReplacement : narrowReplacement).write(writer, value),
};

const fade = { start: f32, end: f32, durationS: f32 };
const partFade = { part: i32, ...fade };
const scroll = { uSpeed: f32, vSpeed: f32 };
const particle = { emitter: u32, part: i32, offset: frame, emitterSlot: u32 };

/**
 * Something that happens at a keyframe or in a script. It fires when the animation plays forwards
 * (`direction` 1), backwards (-1) or either way (0). Part -1 is the whole object.
 */
export const hook = struct({ type: u32, direction: i32 }).variants('type', {
  [HOOK.nothing]: {},
  [HOOK.sound]: { wave: u32 },
  [HOOK.soundTable]: { sound: u32 },
  [HOOK.attack]: {
    part: i32,
    leftX: f32,
    leftY: f32,
    rightX: f32,
    rightY: f32,
    radiusM: f32,
    heightM: f32,
  },
  [HOOK.animationDone]: {},
  [HOOK.replacePart]: { replacement },
  [HOOK.ethereal]: { ethereal: bool32 },
  [HOOK.transparentPart]: partFade,
  [HOOK.luminous]: fade,
  [HOOK.luminousPart]: partFade,
  [HOOK.diffuse]: fade,
  [HOOK.diffusePart]: partFade,
  [HOOK.scale]: { end: f32, durationS: f32 },
  [HOOK.createParticle]: particle,
  [HOOK.destroyParticle]: { emitterSlot: u32 },
  [HOOK.stopParticle]: { emitterSlot: u32 },
  [HOOK.noDraw]: { noDraw: bool32 },
  [HOOK.defaultScript]: {},
  [HOOK.defaultScriptPart]: { part: i32 },
  [HOOK.callScript]: { script: u32, pauseS: f32 },
  [HOOK.transparent]: fade,
  [HOOK.soundTweaked]: { wave: u32, probability: f32, priority: f32, volume: f32 },
  [HOOK.setOmega]: { omega: vec3 },
  [HOOK.textureVelocity]: scroll,
  [HOOK.textureVelocityPart]: { part: i32, ...scroll },
  [HOOK.setLight]: { lit: bool32 },
  [HOOK.createBlockingParticle]: particle,
});
export type Hook = Value<typeof hook>;
