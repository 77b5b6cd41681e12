// Takes small pictures of models, so that an icon always matches the thing that it stands for.

import { add, compose, dot, rotate, type Vec3 } from '../../../../shared/space/frame.ts';
import type { Picture } from '../art/canvas.ts';
import { pictureOf, type Material } from '../art/paint.ts';
import type { BuiltPart } from '../mesh/parts.ts';
import { boundsOf, turned, unit } from '../mesh/vectors.ts';
import { itemAt } from '../random.ts';

export const ICON_SIZE = 32;
/** Samples along each side of a pixel. */
export const SAMPLES = 3;
export const SIDE = ICON_SIZE * SAMPLES;

export const EMPTY = -1;
/** A sample with this bit is a colour. One without it is an index into the person's palette. */
export const IS_COLOUR = 0x1000000;

/** The viewer is ahead of the model, which is turned, then tipped toward them, then leant right. */
export interface View {
  readonly turnDeg?: number;
  readonly tipDeg?: number;
  readonly leanDeg?: number;
  /** Along the model's own axes. Slender things must be fattened to show. */
  readonly stretch?: Vec3;
  /** A close-up of this much, round this height. By default all of it is shown. */
  readonly closeUp?: { readonly heightM: number; readonly widthM: number };
  readonly swap?: ReadonlyMap<Material, Material>;
}

export interface Exposure {
  readonly texels: Int32Array;
  /** From 0 in shade to 1 in the sun. */
  readonly tones: Float32Array;
}

/** From above the viewer's left shoulder. */
const LIGHT = unit([0.5, 0.62, 0.6]);

interface Dot {
  readonly x: number;
  readonly y: number;
  readonly depth: number;
  readonly tone: number;
  readonly u: number;
  readonly v: number;
}

function texelAt(picture: Picture, u: number, v: number): number {
  const { width, height } = picture;
  const at =
    Math.floor((v - Math.floor(v)) * height) * width + Math.floor((u - Math.floor(u)) * width);
  if (picture.kind === 'paletted') return picture.indices[at] ?? 0;
  const bytes = picture.kind === 'colour' ? picture.bgra : picture.levels;
  const channel = (n: number) => (bytes[at * 4 + n] ?? 0) << (n * 8);
  return IS_COLOUR | channel(0) | channel(1) | channel(2);
}

function fill(
  { texels, tones }: Exposure,
  depths: Float32Array,
  picture: Picture,
  a: Dot,
  b: Dot,
  c: Dot,
): void {
  const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  if (Math.abs(area) < 1e-6) return;
  const first = (axis: 'x' | 'y') => Math.max(0, Math.ceil(Math.min(a[axis], b[axis], c[axis])));
  const last = (axis: 'x' | 'y') => Math.min(SIDE - 1, Math.max(a[axis], b[axis], c[axis]));
  const [left, right, top, bottom] = [first('x'), last('x'), first('y'), last('y')];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const s = ((x - a.x) * (c.y - a.y) - (c.x - a.x) * (y - a.y)) / area;
      const t = ((b.x - a.x) * (y - a.y) - (x - a.x) * (b.y - a.y)) / area;
      const r = 1 - s - t;
      if (Math.min(r, s, t) < -1e-6) continue;
      const at = y * SIDE + x;
      const depth = r * a.depth + s * b.depth + t * c.depth;
      if (depth <= (depths[at] ?? 0)) continue;
      depths[at] = depth;
      tones[at] = r * a.tone + s * b.tone + t * c.tone;
      texels[at] = texelAt(picture, r * a.u + s * b.u + t * c.u, r * a.v + s * b.v + t * c.v);
    }
  }
}

/** Fits the subject into a square of `widthPx`, in the middle of an icon. Glows are left out. */
export function expose(parts: readonly BuiltPart[], view: View, widthPx: number): Exposure {
  const { turnDeg = 0, tipDeg = 0, leanDeg = 0, stretch = [1, 1, 1], closeUp, swap } = view;
  const facing = compose(turned(0, -leanDeg), compose(turned(-tipDeg), turned(0, 0, turnDeg)));
  const faces = parts
    .filter(({ mesh }) => !mesh.contents.billboard)
    .flatMap(({ mesh, frame }) =>
      mesh.contents.faces.map(({ corners, material }) => ({
        material: swap?.get(material) ?? material,
        corners: corners.map(({ point, normal, uv }) => {
          const [x, y, z] = add(frame.origin, rotate(point, frame.rotation));
          const seen = rotate([x * stretch[0], y * stretch[1], z * stretch[2]], facing);
          return { seen, lit: dot(rotate(rotate(normal, frame.rotation), facing), LIGHT), uv };
        }),
      })),
    );
  const { low, high } = boundsOf(faces.flatMap(({ corners }) => corners.map(({ seen }) => seen)));
  const widthM = closeUp?.widthM ?? Math.max(high[0] - low[0], high[2] - low[2]);
  const [middleX, middleZ] = closeUp
    ? [0, closeUp.heightM]
    : [(low[0] + high[0]) / 2, (low[2] + high[2]) / 2];
  const zoom = (widthPx * SAMPLES) / widthM;

  const exposure = {
    texels: new Int32Array(SIDE ** 2).fill(EMPTY),
    tones: new Float32Array(SIDE ** 2),
  };
  const depths = new Float32Array(SIDE ** 2).fill(-Infinity);
  for (const { material, corners } of faces) {
    const dots = corners.map(({ seen: [x, depth, z], lit, uv: [u, v] }) => ({
      x: (SIDE - 1) / 2 - (x - middleX) * zoom,
      y: (SIDE - 1) / 2 - (z - middleZ) * zoom,
      tone: material.finish === 'glowing' ? 0.5 : 0.24 + lit * 0.4,
      ...{ depth, u, v },
    }));
    for (let n = 2; n < dots.length; n++)
      fill(
        exposure,
        depths,
        pictureOf(material),
        itemAt(dots, 0),
        itemAt(dots, n - 1),
        itemAt(dots, n),
      );
  }
  return exposure;
}
