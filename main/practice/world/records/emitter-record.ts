import { scale, ZERO, type Vec3 } from '../../../../shared/space/frame.ts';
import type { Births, Emitter, Flight } from '../effects/emitter.ts';

const PER_SECOND = 1;
const PER_METRE = 2;
const PARTICLE_TYPE = {
  still: 1,
  straight: 2,
  thrown: 3,
  spiral: 5,
  outward: 6,
  inward: 7,
  drift: 12,
} as const;

/** Speeds, lives and sizes differ by up to this share from one particle to the next. */
const VARIETY = 0.25;

const exactly = (direction: Vec3) => ({ direction, min: 1, max: 1 });
const roughly = (direction: Vec3) => ({ direction, min: 1 - VARIETY, max: 1 + VARIETY });

function vectorsOf(flight: Flight, lifeS: number) {
  switch (flight.kind) {
    case 'still':
      return {};
    case 'straight':
    case 'drift':
      return { a: roughly(flight.velocity) };
    case 'thrown':
      return { a: roughly(flight.velocity), b: exactly([0, 0, -flight.fallMPerS2]) };
    case 'spiral':
      return {
        a: roughly([0, 0, flight.riseMPerS]),
        b: roughly(scale([1, 1, 0], flight.radiansPerS)),
        c: exactly(scale([1, 1, 0], flight.radiusM)),
      };
    case 'outward':
      // This type multiplies b by the square of the time, without halving it.
      return {
        a: roughly([flight.speedMPerS, 0, 0]),
        b: exactly([0, 0, -flight.fallMPerS2 / 2]),
        c: exactly(flight.shape),
      };
    case 'inward':
      // The offset is multiplied by 1 + cos(a.x × time).
      return { a: exactly([Math.PI / lifeS, 0, 0]), c: exactly([1, 1, 1]) };
  }
}

function budgetOf(births: Births, lifeS: number) {
  const endless = { emitterType: PER_SECOND, initialParticles: 0, totalParticles: 0, durationS: 0 };
  switch (births.kind) {
    case 'burst': {
      const { count } = births;
      const all = { maxParticles: count, initialParticles: count, totalParticles: count };
      return { ...endless, birthRate: 0, ...all };
    }
    case 'steady': {
      const maxParticles = Math.ceil((lifeS * (1 + VARIETY)) / births.everyS);
      return { ...endless, birthRate: births.everyS, maxParticles, durationS: births.forS ?? 0 };
    }
    case 'trail':
      return {
        ...endless,
        emitterType: PER_METRE,
        birthRate: births.everyM,
        maxParticles: births.most,
      };
  }
}

export function emitterRecord(id: number, emitter: Emitter, gfxObj: number) {
  const { flight, births, lifeS, ring, scale: sizes, translucency, isCarried = false } = emitter;
  return {
    id,
    category: 0,
    particleType: PARTICLE_TYPE[flight.kind],
    gfxObj,
    hardwareGfxObj: gfxObj,
    ...budgetOf(births, lifeS),
    lifespanS: lifeS,
    lifespanSpreadS: lifeS * VARIETY,
    offset: { direction: ring?.axis ?? ZERO, min: ring?.innerM ?? 0, max: ring?.outerM ?? 0 },
    a: exactly(ZERO),
    b: exactly(ZERO),
    c: exactly(ZERO),
    ...vectorsOf(flight, lifeS),
    scale: { start: sizes[0], end: sizes[1], spread: Math.min(...sizes) * VARIETY },
    translucency: { start: translucency[0], end: translucency[1], spread: 0 },
    followsParent: isCarried,
  };
}
