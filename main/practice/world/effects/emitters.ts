import { TICK_S } from '../../../../shared/ipc/receipts.ts';
import { BLAZE, bubble, halo, puff, twinkle } from '../art/magic.ts';
import type { Emitter, Sprite } from './emitter.ts';

const UP = [0, 0, 1] as const;
const FORWARD = [0, 1, 0] as const;
const EVERY_WAY = [0, 0, 0] as const;

const SPRITES = {
  fire: { paint: BLAZE, sizeM: 0.5 },
  flash: { paint: halo(0xff7820), sizeM: 1 },
  spark: { paint: twinkle(0xffb040), sizeM: 0.25 },
  smoke: { paint: puff(0xd4d4dc), sizeM: 1 },
  soot: { paint: puff(0x6c6870), sizeM: 0.5 },
  water: { paint: puff(0xc0ecff, 'ghostly'), sizeM: 0.26 },
  frost: { paint: twinkle(0x48b0ff, 'ghostly'), sizeM: 0.45 },
  down: { paint: twinkle(0xfff4e0, 'ghostly'), sizeM: 0.3 },
  mist: { paint: halo(0x60c8e8, 0.55), sizeM: 0.6 },
  bubble: { paint: bubble(0xa838f0), sizeM: 0.22 },
  rose: { paint: twinkle(0xff3050, 'ghostly'), sizeM: 0.35 },
  gold: { paint: twinkle(0xffc030, 'ghostly'), sizeM: 0.4 },
  green: { paint: twinkle(0x40e070, 'ghostly'), sizeM: 0.35 },
} satisfies Record<string, Sprite>;

/** Retail bears one particle a tick at most, so every interval is a whole number of ticks. */
const steady = (everyTicks: number, forS?: number) =>
  ({ kind: 'steady', everyS: everyTicks * TICK_S, forS }) as const;
const round = (innerM: number, outerM: number) => ({ axis: UP, innerM, outerM });

function fire(widthM: number): Emitter {
  return {
    sprite: SPRITES.fire,
    flight: { kind: 'straight', velocity: [0, 0, 0.5 + widthM * 2] },
    births: steady(2),
    lifeS: 0.8,
    ring: round(0, widthM / 2),
    scale: [0.6 + widthM * 2, 0.25],
    translucency: [0, 0.8],
  };
}

function burst(sprite: Sprite, count: number, speedMPerS: number, fallMPerS2: number): Emitter {
  return {
    sprite,
    flight: { kind: 'outward', speedMPerS, fallMPerS2, shape: [1, 1, 1] },
    births: { kind: 'burst', count },
    lifeS: 0.8,
    scale: [1.2, 0.4],
    translucency: [0, 1],
  };
}

function spiral(
  sprite: Sprite,
  radiusM: number,
  lifeS: number,
  births: Emitter['births'],
): Emitter {
  return {
    sprite,
    flight: { kind: 'spiral', riseMPerS: 2 / lifeS, radiusM, radiansPerS: 9 / lifeS },
    births,
    lifeS,
    scale: [1, 0.5],
    translucency: [0, 0.9],
    isCarried: true,
  };
}

function bubbles(births: Emitter['births']): Emitter {
  return {
    sprite: SPRITES.bubble,
    flight: { kind: 'straight', velocity: [0, 0, 1.1] },
    births,
    lifeS: 1.5,
    ring: round(0.1, 0.45),
    scale: [1, 0.6],
    translucency: [0.1, 0.9],
    isCarried: true,
  };
}

/** Motes that a portal draws in. */
export function indraught(colour: number): Emitter {
  return {
    sprite: { paint: twinkle(colour, 'ghostly'), sizeM: 0.4 },
    flight: { kind: 'inward' },
    births: steady(1),
    lifeS: 1.8,
    ring: { axis: EVERY_WAY, innerM: 0.8, outerM: 1.2 },
    scale: [0.5, 1],
    translucency: [0.3, 0],
    isCarried: true,
  };
}

/** What flies off something that is struck. */
export function chaff(colour: number): Emitter {
  return { ...burst({ paint: puff(colour), sizeM: 0.14 }, 12, 1.8, 4), lifeS: 0.55 };
}

export const EMITTERS = {
  torch: fire(0.12),
  blaze: fire(0.45),
  embers: {
    sprite: SPRITES.spark,
    flight: { kind: 'straight', velocity: [0, 0, 0.9] },
    births: steady(8),
    lifeS: 1.6,
    ring: round(0, 0.3),
    scale: [0.5, 0.2],
    translucency: [0, 1],
  },
  chimneySmoke: {
    sprite: SPRITES.smoke,
    flight: { kind: 'drift', velocity: [0.35, 0.12, 0.7] },
    births: steady(14),
    lifeS: 6,
    ring: round(0, 0.1),
    scale: [0.6, 3],
    translucency: [0.2, 1],
  },
  thistledown: {
    sprite: SPRITES.down,
    flight: { kind: 'drift', velocity: [0.45, 0.15, 0.2] },
    births: steady(14),
    lifeS: 9,
    ring: round(1, 9),
    scale: [0.7, 1],
    translucency: [0.1, 0.8],
  },
  fountainJet: {
    sprite: SPRITES.water,
    flight: { kind: 'thrown', velocity: [0, 0, 3.6], fallMPerS2: 7 },
    births: steady(1),
    lifeS: 1,
    ring: round(0, 0.08),
    scale: [0.8, 1.8],
    translucency: [0.1, 0.7],
  },
  fountainSpray: {
    sprite: SPRITES.water,
    flight: { kind: 'outward', speedMPerS: 1.5, fallMPerS2: 6, shape: [1, 1, 0.2] },
    births: steady(1),
    lifeS: 1,
    scale: [0.6, 1.3],
    translucency: [0.1, 0.9],
  },
  lifestone: spiral(SPRITES.frost, 0.75, 4, steady(4)),
  wisps: {
    sprite: SPRITES.mist,
    flight: { kind: 'drift', velocity: [0, 0, -0.15] },
    births: steady(4),
    lifeS: 2,
    ring: round(0, 0.25),
    scale: [0.7, 1.5],
    translucency: [0.3, 1],
  },
  boltTrail: {
    sprite: SPRITES.fire,
    flight: { kind: 'still' },
    births: { kind: 'trail', everyM: 0.2, most: 60 },
    lifeS: 0.45,
    ring: { axis: FORWARD, innerM: 0, outerM: 0.06 },
    scale: [2.2, 1.2],
    translucency: [0.2, 1],
  },
  boltSparks: {
    sprite: SPRITES.spark,
    flight: { kind: 'outward', speedMPerS: 0.7, fallMPerS2: 2, shape: [1, 1, 1] },
    births: { kind: 'trail', everyM: 0.2, most: 40 },
    lifeS: 0.9,
    scale: [1.4, 0.4],
    translucency: [0, 1],
  },
  launch: burst(SPRITES.spark, 12, 1.2, 0),
  fireball: { ...burst(SPRITES.fire, 18, 1.6, -1), scale: [1.5, 3] },
  flash: { ...burst(SPRITES.flash, 1, 0, 0), lifeS: 0.35, scale: [3, 6] },
  sparks: burst(SPRITES.spark, 40, 4, 6),
  fizzle: { ...burst(SPRITES.soot, 8, 0.5, -0.8), scale: [0.6, 1.8] },
  mending: spiral(SPRITES.rose, 0.5, 1.3, steady(1, 0.8)),
  strengthening: spiral(SPRITES.gold, 0.5, 1.3, steady(1, 0.8)),
  quickening: spiral(SPRITES.green, 0.5, 1.3, steady(1, 0.8)),
  rejoicing: { ...burst(SPRITES.gold, 48, 2.6, 2.5), lifeS: 1.5 },
  recalling: spiral(SPRITES.frost, 0.6, 1.3, steady(1, 3)),
  vanishing: bubbles(steady(1, 0.75)),
  absent: bubbles(steady(1)),
  appearing: burst(SPRITES.bubble, 30, 1.4, -0.5),
} satisfies Record<string, Emitter>;
