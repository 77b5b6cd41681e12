// Heads and hats. A head's origin is the top of the neck; a hat's is just above the brow.

import { lerp } from '../../../../shared/scalar.ts';
import type { Vec3 } from '../../../../shared/space/frame.ts';
import { smoothstep } from '../art/colour.ts';
import { rising } from '../art/paint.ts';
import { loft, lump, oval, skin, type Slice } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { circle } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';
import { itemAt } from '../random.ts';
import { pigment } from './colours.ts';
import { FACE_LINES_M, FACE_STRIPS, HAIR } from './face.ts';
import type { HairStyle, HEADGEAR } from './wardrobe.ts';

const SIDES = 12;
const SKIN = pigment('skin');

function ball(mesh: Mesh, at: Vec3, radii: Vec3, paint = HAIR): void {
  lump(mesh.at(at), { radii, sides: 6, bands: 4 }, paint);
}

function bareHead(mesh: Mesh): void {
  const { chin, lip, cheek, brow } = FACE_LINES_M;
  const slices: Slice[] = [
    [0.002, 0, 0, 0.035],
    [chin, 0.075, 0.082, 0.026],
    [0.05, 0.113, 0.116, 0.014],
    [lip, 0.134, 0.134, 0.008],
    [cheek, 0.143, 0.142, 0.004],
    [0.18, 0.146, 0.145],
    [brow, 0.134, 0.135],
    [0.3, 0.07, 0.07],
  ];
  const { mouths, noses, eyes } = FACE_STRIPS;
  const strips = [undefined, mouths, mouths, noses, eyes, eyes];
  loft(mesh, slices, SIDES, (band, column) => {
    const isFront = column < 2 || column >= SIDES - 3;
    return (isFront ? strips[band]?.[0] : undefined) ?? SKIN;
  });
  loft(
    mesh,
    [
      [-0.07, 0.056, 0.056],
      [0.04, 0.05, 0.05],
    ],
    6,
    pigment('skin', rising(-0.06, 0.02, 0.45, 0.2)),
  );
  ball(mesh, [0, 0.14, 0.11], [0.018, 0.021, 0.018], pigment('blush', 0.2));
  for (const x of [-0.142, 0.142]) ball(mesh, [x, 0, 0.135], [0.016, 0.022, 0.032], SKIN);
}

interface Cut {
  /** Where the hair ends, over the ears and at the back. */
  readonly sideM: number;
  readonly napeM: number;
  /** Where the fringe ends, from one temple (-1) to the other (1). */
  readonly fringeM: (across: number) => number;
  readonly raggedM: number;
}

function hair(mesh: Mesh, { sideM, napeM, fringeM, raggedM }: Cut): void {
  const [middleM, crownM] = [0.185, 0.345];
  const around = circle(1, 0, 18);
  const row = (share: number, tuck: number) =>
    around.map(([x, y], n): Vec3 => {
      const behind = lerp(sideM, napeM, smoothstep(0, -0.7, y));
      const hemM = lerp(behind, fringeM(x / 0.75), smoothstep(0.25, 0.62, y)) - (n % 2) * raggedM;
      const z = lerp(hemM, crownM, share);
      const rise = (z - middleM) / (z > middleM ? crownM - middleM : 0.36);
      const radiusM = 0.172 * Math.sqrt(Math.max(0, 1 - rise ** 2)) * tuck;
      return [x * radiusM, y * radiusM - 0.004, z];
    });
  skin(
    mesh,
    [row(0.04, 0.6), row(0, 0.97), row(0.3, 1), row(0.6, 1), row(0.86, 1), row(1, 0)],
    HAIR,
  );
}

const parted = (across: number) => 0.275 - Math.abs(across - 0.2) * 0.06;

export const HEADS: Record<HairStyle, Design> = {
  tousled(mesh) {
    bareHead(mesh);
    hair(mesh, {
      sideM: 0.175,
      napeM: 0.07,
      fringeM: (across) => 0.25 + across * 0.014,
      raggedM: 0.028,
    });
  },
  bob(mesh) {
    bareHead(mesh);
    hair(mesh, { sideM: 0.03, napeM: 0.02, fringeM: () => 0.226, raggedM: 0.006 });
  },
  ponytail(mesh) {
    bareHead(mesh);
    hair(mesh, { sideM: 0.15, napeM: 0.07, fringeM: parted, raggedM: 0.008 });
    const tail: Slice[] = [
      [-0.12, 0, 0, -0.2],
      [0, 0.04, 0.035, -0.225],
      [0.12, 0.058, 0.05, -0.23],
      [0.2, 0.036, 0.04, -0.2],
      [0.23, 0, 0, -0.16],
    ];
    loft(mesh, tail, 6, HAIR);
    ball(mesh, [0, -0.178, 0.205], [0.046, 0.026, 0.042], pigment('shirt'));
  },
  bun(mesh) {
    bareHead(mesh);
    hair(mesh, { sideM: 0.14, napeM: 0.08, fringeM: parted, raggedM: 0 });
    lump(mesh.at([0, -0.125, 0.325]), { radii: [0.08, 0.08, 0.075], sides: 8, bands: 5 }, HAIR);
  },
  bearded(mesh) {
    bareHead(mesh);
    hair(mesh, { sideM: 0.17, napeM: 0.06, fringeM: () => 0.266, raggedM: 0.012 });
    const whiskers = oval([0, 0.152, 0.152, 0.006], SIDES).map(([x, y]): Vec3 => {
      const front = smoothstep(0.03, 0.14, y);
      return [x * lerp(1, 0.92, front), y, y < -0.05 ? 0.1 : lerp(0.125, 0.042, front)];
    });
    const slices: Slice[] = [
      [-0.085, 0, 0, 0.125],
      [-0.035, 0.075, 0.06, 0.09],
      [0.02, 0.125, 0.12, 0.036],
    ];
    const tucked = whiskers.map(([x, y, z]): Vec3 => [x * 0.7, y * 0.7, z]);
    skin(mesh, [...slices.map((slice) => oval(slice, SIDES)), whiskers, tucked], HAIR);
    for (const side of [-1, 1]) {
      const tip = mesh.at([side * 0.03, 0.138, 0.083], turned(0, side * 14, side * -16));
      ball(tip, [0, 0, 0], [0.036, 0.016, 0.013]);
    }
  },
  braids(mesh) {
    bareHead(mesh);
    hair(mesh, { sideM: 0.12, napeM: 0.06, fringeM: parted, raggedM: 0 });
    for (const side of [-1, 1]) {
      for (const n of [0, 1, 2])
        ball(mesh, [side * 0.155, 0.01 + n * 0.035, 0.09 - n * 0.062], [0.036, 0.036, 0.044]);
      ball(mesh, [side * 0.155, 0.1, -0.08], [0.026, 0.026, 0.018], pigment('shirt'));
    }
  },
  curls(mesh) {
    bareHead(mesh);
    hair(mesh, { sideM: 0.15, napeM: 0.07, fringeM: () => 0.26, raggedM: 0 });
    const curls = [
      ...circle(0.14, 0.275, 9),
      ...circle(0.07, 0.325, 4),
      ...circle(0.155, 0.18, 9).filter(([, y]) => y < 0.04),
    ];
    for (const curl of curls) ball(mesh, curl, [0.058, 0.058, 0.052]);
  },
  shaven(mesh) {
    bareHead(mesh);
    loft(mesh, round([0.235, 0.134], [0.28, 0.108], [0.312, 0.06], [0.322, 0]), SIDES, SKIN);
  },
};

function round(...rings: (readonly [z: number, radius: number, forward?: number])[]): Slice[] {
  return rings.map(([z, radius, forward]) => [z, radius, radius, forward]);
}

/** ACE gives no body to a Setup with an empty part, so no hat is a speck inside the head. */
export const NO_HAT: Design = (mesh) =>
  loft(mesh, round([-0.06, 0], [-0.05, 0.01], [-0.04, 0]), 3, SKIN);

export const HATS: Record<keyof typeof HEADGEAR | 'helm', Design> = {
  helm(mesh) {
    const steel = pigment('steel', rising(-0.03, 0.18, 0.35, 0.75));
    const slices = round(
      [0.01, 0.1],
      [-0.035, 0.25],
      [0.01, 0.184],
      [0.05, 0.18],
      [0.125, 0.14],
      [0.175, 0.03],
      [0.22, 0],
    );
    const paints = [
      pigment('steel', 0.2),
      steel,
      pigment('headgear'),
      steel,
      steel,
      pigment('brass'),
    ];
    loft(mesh.at([0, -0.005, 0], turned(6)), slices, SIDES, (band) => itemAt(paints, band));
  },
  straw(mesh) {
    const straw = pigment('straw', rising(-0.03, 0.14, 0.45, 0.75));
    const slices = round(
      [0.012, 0.1],
      [-0.012, 0.3],
      [0.022, 0.176],
      [0.058, 0.168],
      [0.125, 0.135],
      [0.145, 0],
    );
    const paints = [pigment('straw', 0.3), straw, pigment('headgear'), straw, straw];
    loft(mesh.at([0, -0.005, 0], turned(9)), slices, SIDES, (band) => itemAt(paints, band));
  },
  cap(mesh) {
    const tilted = mesh.at([0, -0.005, 0.005], turned(8, 9));
    const slices = round(
      [0, 0.1],
      [0, 0.172],
      [0.03, 0.17],
      [0.062, 0.205],
      [0.115, 0.15],
      [0.135, 0],
    );
    loft(tilted, slices, 10, (band) =>
      pigment('headgear', band < 2 ? 0.28 : rising(0.02, 0.13, 0.4, 0.7)),
    );
    const quill: Slice[] = [
      [0, 0, 0],
      [0.1, 0.008, 0.034],
      [0.2, 0.006, 0.03, -0.02],
      [0.28, 0, 0, -0.07],
    ];
    loft(tilted.at([-0.185, 0.03, 0.03], turned(38, -10)), quill, 4, pigment('linen', 0.6));
  },
  pointed(mesh) {
    const felt = pigment('headgear', rising(-0.05, 0.4, 0.35, 0.7));
    const slices = round(
      [0.012, 0.1],
      [-0.005, 0.29],
      [0.02, 0.178],
      [0.06, 0.164],
      [0.2, 0.095, -0.01],
      [0.32, 0.05, -0.05],
      [0.38, 0, -0.16],
    );
    loft(mesh.at([0, -0.005, 0], turned(10)), slices, 10, (band) =>
      band === 2 ? pigment('brass') : felt,
    );
  },
};
