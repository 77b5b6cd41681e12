// Flat pictures that stand in for round things.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import type { Picture } from '../art/canvas.ts';
import { pictureOf, tiled, type Paint } from '../art/paint.ts';
import { itemAt } from '../random.ts';
import { built, extentOf, type Corner, type Design, type Face, type Mesh } from './mesh.ts';
import { boundsOf } from './vectors.ts';

const PORTRAIT_SIZE = 64;

/** The corners of an upright picture in the x and z plane, seen from the south. */
export function cardCorners(halfWidthM: number, lowM: number, highM: number) {
  return (
    [
      [0, 1],
      [1, 1],
      [1, 0],
      [0, 0],
    ] as const
  ).map((along) => ({
    point: [(along[0] * 2 - 1) * halfWidthM, 0, along[1] ? lowM : highM] as Vec3,
    along,
  }));
}

/** An upright picture that is lit as the ground is, whichever side is seen. */
function card(mesh: Mesh, halfWidthM: number, lowM: number, highM: number, paint: Paint): void {
  const drafts = cardCorners(halfWidthM, lowM, highM).map((corner) => ({
    ...corner,
    normal: [0, 0, 1] as const,
  }));
  mesh.face(drafts, paint);
  mesh.face(drafts.toReversed(), paint);
}

/** A square round the origin that always faces the viewer. */
export function sprite(paint: Paint, sizeM: number): Design {
  return (mesh) => {
    mesh.face(cardCorners(sizeM / 2, -sizeM / 2, sizeM / 2), paint, 'alike');
    mesh.billboard('full');
  };
}

/** Calls `visit` for each texel of the portrait that a triangle covers, with its corners' weights. */
function eachCovered(
  spots: readonly (readonly [x: number, y: number])[],
  visit: (texel: number, weights: Vec3) => void,
): void {
  const [[ax, ay], [bx, by], [cx, cy]] = [itemAt(spots, 0), itemAt(spots, 1), itemAt(spots, 2)];
  const area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  if (Math.abs(area) < 0.001) return;
  const first = (...all: number[]) => Math.max(0, Math.floor(Math.min(...all)));
  const last = (...all: number[]) => Math.min(PORTRAIT_SIZE - 1, Math.max(...all));
  for (let y = first(ay, by, cy); y <= last(ay, by, cy); y++) {
    for (let x = first(ax, bx, cx); x <= last(ax, bx, cx); x++) {
      const [px, py] = [x + 0.5 - ax, y + 0.5 - ay];
      const b = (px * (cy - ay) - py * (cx - ax)) / area;
      const c = (py * (bx - ax) - px * (by - ay)) / area;
      if (b >= 0 && c >= 0 && b + c <= 1) visit(y * PORTRAIT_SIZE + x, [1 - b - c, b, c]);
    }
  }
}

/** Faces as seen from the south. Gaps take a colour from the middle, so edges blur cleanly. */
function portrait(
  faces: readonly Face[],
  halfWidthM: number,
  lowM: number,
  highM: number,
): Picture {
  const bgra = new Uint8Array(PORTRAIT_SIZE ** 2 * 4);
  const depths = new Float64Array(PORTRAIT_SIZE ** 2).fill(Infinity);
  const spotOf = ({ point: [x, , z] }: Corner) =>
    [
      ((x + halfWidthM) / (2 * halfWidthM)) * PORTRAIT_SIZE,
      ((highM - z) / (highM - lowM)) * PORTRAIT_SIZE,
    ] as const;
  for (const { corners, material } of faces) {
    const picture = pictureOf(material);
    if (picture.kind !== 'colour') continue;
    for (let n = 2; n < corners.length; n++) {
      const triangle = [0, n - 1, n].map((index) => itemAt(corners, index));
      eachCovered(triangle.map(spotOf), (texel, weights) => {
        const mixed = (of: (corner: Corner) => number) =>
          triangle.reduce((sum, corner, k) => sum + of(corner) * itemAt(weights, k), 0);
        const depth = mixed(({ point }) => point[1]);
        if (depth >= (depths[texel] ?? 0)) return;
        depths[texel] = depth;
        const along = (axis: 0 | 1, size: number) =>
          Math.floor((((mixed(({ uv }) => uv[axis]) % 1) + 1) % 1) * size);
        const at = (along(1, picture.height) * picture.width + along(0, picture.width)) * 4;
        bgra.set([...picture.bgra.subarray(at, at + 3), 255], texel * 4);
      });
    }
  }
  const covered = [...depths.keys()].filter((texel) => depths[texel] !== Infinity);
  const filler = itemAt(covered, covered.length >> 1) * 4;
  for (const [texel, depth] of depths.entries()) {
    if (depth === Infinity) bgra.copyWithin(texel * 4, filler, filler + 3);
  }
  return { kind: 'colour', width: PORTRAIT_SIZE, height: PORTRAIT_SIZE, bgra };
}

/** A picture of a design, on a card that turns to the viewer and stays upright. */
export function likeness(design: Design): Design {
  return (mesh) => {
    const whole = built(design);
    const { low, high } = boundsOf(extentOf(whole));
    const frame = [Math.max(-low[0], high[0]), low[2], high[2]] as const;
    const draw = () => portrait(whole.contents.faces, ...frame);
    card(mesh, ...frame, tiled({ finish: 'cutout', draw }));
    mesh.billboard('upright');
  };
}
