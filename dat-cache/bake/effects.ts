// Scripts, effect tables and particle emitters.

import {
  DEFAULT_ANIMATION_FRAMES_PER_S,
  type EffectTable,
  type EmitterAsset,
  type Flight,
  type Script,
} from '../../shared/assets/effects.ts';
import {
  animation,
  particleEmitter,
  physicsScript,
  physicsScriptTable,
  recordKind,
} from '../../shared/records/index.ts';
import { ZERO } from '../../shared/space/frame.ts';
import { setupOf } from './model.ts';
import { damaged, type RecordSource } from './record-source.ts';

const MAX_STEPS = 4096;
const MAX_ALIVE = 512;
const PER_SECOND = 0x1;
const PER_METRE = 0x2;
const BACKWARDS = -1;
const UNUSED = { direction: ZERO, min: 0, max: 0 };

type Axes = 'owner' | 'world';

/** How a particle type flies, and how many of `a`, `b` and `c` it uses. */
function arc(...axes: Axes[]): readonly [Flight, number] {
  const [a, b, c] = axes;
  return [{ kind: 'arc', turned: [a === 'owner', b === 'owner', c === 'owner'] }, axes.length];
}

const PARTICLE_TYPES: Readonly<Record<number, readonly [Flight, number]>> = {
  2: arc('owner'),
  3: arc('owner', 'world'),
  4: arc('owner', 'world', 'world'),
  5: [{ kind: 'swarm' }, 3],
  6: [{ kind: 'explode' }, 3],
  7: [{ kind: 'implode' }, 3],
  8: arc('owner', 'owner'),
  9: arc('owner', 'owner', 'owner'),
  10: arc('world', 'world'),
  11: arc('world', 'world', 'world'),
  12: arc('world'),
};

function isFiniteThroughout(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || Object.values(value ?? {}).every(isFiniteThroughout);
}

function assertFinite(id: number, value: unknown): void {
  if (!isFiniteThroughout(value)) throw damaged('portal', id, new Error('a number is not finite'));
}

function checked(id: number, steps: Script['steps']): Script['steps'] {
  if (steps.length > MAX_STEPS) {
    throw damaged('portal', id, new Error(`it has more than ${MAX_STEPS} hooks`));
  }
  assertFinite(id, steps);
  return steps;
}

/** `id` is a PhysicsScript, or an Animation for the hooks of one pass as a Setup's default. */
export function bakeScript(source: RecordSource, id: number): Script {
  if (recordKind('portal', id).codec === animation) {
    const { keyframes } = source.need('portal', animation, id);
    // A frame's hooks fire as the playhead leaves it.
    const steps = keyframes.flatMap(({ hooks }, frame) =>
      hooks
        .filter(({ direction }) => direction !== BACKWARDS)
        .map((hook) => ({ startS: (frame + 1) / DEFAULT_ANIMATION_FRAMES_PER_S, hook })),
    );
    const lengthS = keyframes.length / DEFAULT_ANIMATION_FRAMES_PER_S;
    return { steps: checked(id, steps), lengthS };
  }
  const stored = checked(id, source.need('portal', physicsScript, id).steps);
  const steps = stored.toSorted((a, b) => a.startS - b.startS);
  return { steps, lengthS: Math.max(0, steps.at(-1)?.startS ?? 0) };
}

/** `id` is a PhysicsScriptTable, or a model for its own. */
export function bakeEffectTable(source: RecordSource, id: number): EffectTable {
  const isTable = recordKind('portal', id).codec === physicsScriptTable;
  const table = isTable ? id : setupOf(source, id)?.defaultScriptTable;
  return table ? source.need('portal', physicsScriptTable, table).effects : new Map();
}

export function bakeEmitter(source: RecordSource, id: number): EmitterAsset {
  const record = source.need('portal', particleEmitter, id);
  const { emitterType, birthRate, totalParticles, durationS, offset, scale, translucency } = record;
  const [flight, vectors] = PARTICLE_TYPES[record.particleType] ?? arc();
  const [a = UNUSED, b = UNUSED, c = UNUSED] = [record.a, record.b, record.c].slice(0, vectors);
  const life = { lifeS: record.lifespanS, lifeSpreadS: Math.abs(record.lifespanSpreadS) };
  const looks = { ...life, offset, a, b, c, scale, translucency };
  assertFinite(id, [looks, birthRate, durationS]);
  const maxAlive = Math.max(0, Math.min(MAX_ALIVE, record.maxParticles));
  return {
    gfxObj: record.hardwareGfxObj,
    flight,
    everyS: emitterType & PER_SECOND ? Math.max(0, birthRate) : Infinity,
    everyM: emitterType & PER_METRE ? Math.abs(birthRate) : Infinity,
    maxAlive,
    initial: Math.max(0, Math.min(maxAlive, record.initialParticles)),
    total: totalParticles > 0 ? totalParticles : Infinity,
    durationS: durationS > 0 ? durationS : Infinity,
    ...looks,
    carried: record.followsParent,
  };
}
