// What garments look like when they are off, and lie on the ground.

import { rising } from '../art/paint.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { box } from '../mesh/shapes.ts';
import { ball, BOTH_SIDES, hoop, rod, spun } from '../mesh/trinkets.ts';
import { turned } from '../mesh/vectors.ts';
import { OUTFITS } from './body.ts';
import { pigment, type Pigment } from './colours.ts';
import { HATS } from './head.ts';
import { ANKLE_HEIGHT_M } from './skeleton.ts';
import { ARMOUR, FOOTWEAR, HEADGEAR, SHIRTS, TROUSERS, type Garment } from './wardrobe.ts';

const FOLD_M = 0.04;
const TOP_M = FOLD_M * 2;

/** Two layers, with the fold towards whoever it faces. */
function folded(mesh: Mesh, cloth: Pigment, widthM: number): void {
  const paint = pigment(cloth, rising(0, TOP_M, 0.25, 0.6));
  box(mesh, [0, -0.01, 0], [widthM, 0.42, FOLD_M], paint);
  box(mesh, [0, 0.01, FOLD_M], [widthM - 0.02, 0.38, FOLD_M], paint);
  rod(mesh, [-widthM / 2, 0.2, FOLD_M], [widthM / 2, 0.2, FOLD_M], [FOLD_M], paint, 8);
}

function shirt(sleeves: Pigment): Design {
  return (mesh) => {
    folded(mesh, 'shirt', 0.36);
    hoop(mesh.at([0, -0.11, TOP_M], turned(90)), 0.06, 0.02, pigment('linen'));
    for (const y of [0, 0.07, 0.14]) ball(mesh, [0, y, TOP_M], 0.014, pigment('brass', 0.7), 5);
    for (const side of BOTH_SIDES) {
      const [shoulder, cuff] = [side * 0.17, side * 0.11];
      rod(mesh, [shoulder, -0.15, 0.06], [cuff, 0.12, TOP_M], [0.04, 0.03], pigment(sleeves), 6);
    }
  };
}

function legwear(widthM: number, hem: Pigment): Design {
  return (mesh) => {
    folded(mesh, 'trousers', widthM);
    box(mesh, [0, -0.13, TOP_M], [widthM - 0.01, 0.055, 0.012], pigment('leather'));
    box(mesh, [0, -0.13, TOP_M], [0.06, 0.07, 0.02], pigment('brass', 0.6));
    box(mesh, [0, -0.23, 0], [widthM, 0.04, FOLD_M], pigment(hem, 0.45));
  };
}

const boots: Design = (mesh) => {
  const { leftFoot, leftToe } = OUTFITS.boots;
  const tones = [0.4, 0.2, 0.68, 0.3, 0.05];
  for (const side of BOTH_SIDES) {
    const ankle = mesh.at([side * 0.1, 0, ANKLE_HEIGHT_M], side * 12);
    leftFoot(ankle);
    leftToe(ankle.at([0, 0.1, -0.055]));
    spun(
      ankle,
      [0.052, 0.066, 0.078, 0.082, 0.06, 0],
      [0, 0.2, 0.205, 0.28, 0.28, 0.2],
      (band) => pigment('footwear', tones[band]),
      8,
    );
  }
};

const setDown =
  (design: Design): Design =>
  (mesh) =>
    design(mesh.at([0, 0, 0.06]));

export const LAUNDRY = new Map<Garment, Design>([
  [SHIRTS.tunic, shirt('shirt')],
  [SHIRTS.waistcoat, shirt('linen')],
  [TROUSERS.breeches, legwear(0.3, 'trousers')],
  [TROUSERS.skirt, legwear(0.44, 'linen')],
  [FOOTWEAR.boots, boots],
  [HEADGEAR.straw, setDown(HATS.straw)],
  [HEADGEAR.cap, setDown(HATS.cap)],
  [HEADGEAR.pointed, setDown(HATS.pointed)],
  [ARMOUR.helm, setDown(HATS.helm)],
  [ARMOUR.jerkin, setDown(OUTFITS.jerkin.chest)],
]);
