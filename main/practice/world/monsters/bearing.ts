// How a monster holds itself. Its whole body tips as one, and each limb swings on one joint.

import { lerp } from '../../../../shared/scalar.ts';
import { composeFrames, IDENTITY, type Frame, type Vec3 } from '../../../../shared/space/frame.ts';
import type { Design } from '../mesh/mesh.ts';
import { turned } from '../mesh/vectors.ts';

/** `rise` and `ahead` are in metres, `step` runs from -1 to 1, and the rest are in degrees. */
export type Bearing = Partial<
  Record<'lean' | 'roll' | 'rise' | 'ahead' | 'nod' | 'glance' | 'arms' | 'step', number>
>;

export interface Limb {
  readonly joint: 'body' | 'head' | 'arm' | 'leg';
  readonly design: Design;
  readonly at: Vec3;
  /** Which way a step swings it. */
  readonly beat: number;
}

export interface Anatomy {
  readonly limbs: readonly Limb[];
  /** The height of the point that it tips about. */
  readonly middleM: number;
  readonly stepsPerM: number;
  readonly waddleDeg: number;
  readonly windUp: Bearing;
  readonly strike: Bearing;
  readonly dead: Bearing;
}

const STRIDE_DEG = { leg: 42, arm: -24 };

/** Given a second bearing, `amount` of the way to it. */
export function limbFrames(
  { limbs, middleM }: Anatomy,
  bearing: Bearing,
  toward = bearing,
  amount = 0,
): Frame[] {
  const now = (name: keyof Bearing) => lerp(bearing[name] ?? 0, toward[name] ?? 0, amount);
  const body = composeFrames(
    {
      origin: [0, now('ahead'), middleM + now('rise')],
      rotation: turned(-now('lean'), now('roll')),
    },
    { ...IDENTITY, origin: [0, 0, -middleM] },
  );
  return limbs.map(({ joint, at, beat }) => {
    const swing = now('step') * beat;
    const rotation = {
      body: turned(0),
      head: turned(-now('nod'), 0, now('glance')),
      arm: turned(now('arms') + swing * STRIDE_DEG.arm),
      leg: turned(swing * STRIDE_DEG.leg),
    }[joint];
    return composeFrames(body, { origin: at, rotation });
  });
}
