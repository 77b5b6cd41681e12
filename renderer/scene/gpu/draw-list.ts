// What one frame draws. Each part adds its place to one table and its clusters to a bucket, and a
// bucket is one draw, however many models are in it. Nothing is kept from frame to frame.

import type { Scene } from '@babylonjs/core/scene.js';
import type { ReadonlyMat4 } from 'gl-matrix';
import { ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import type { Plane } from '../../../shared/space/plane.ts';
import { LAMPS_PER_HALF } from '../shaders/indoor-light.ts';
import { face } from './billboard.ts';
import { BlendedList, type BlendedRun } from './blended-list.ts';
import type { Drawable, Level } from './drawable.ts';
import { Bucket, WORDS_PER_ENTRY, type Run } from './entries.ts';
import type { Page } from './sheet-store.ts';
import { Table } from './table.ts';

/** Three rows of its matrix, then two texels of its `Showing`. */
const TEXELS_PER_PART = 5;
export const PLANES_PER_CLIP = 4;
/** Its planes, then the lamps that it hides, in two halves, its planes' count, and 1 for a hollow. */
const TEXELS_PER_CLIP = PLANES_PER_CLIP + 1;
export const NO_CLIP = 0;

/**
 * Each stage shows only through the openings of the one before: the rooms around the camera, then
 * the outdoors, then the rooms that are seen from there. Each is a bit.
 */
export const STAGE = { indoors: 1, outdoors: 2, throughDoorways: 4 } as const;
const SHADOW_STAGE = 3;
const BUCKETS_PER_PAGE = (SHADOW_STAGE + 1) * 2;

/** How one part is drawn. `add` copies it, so one can be changed and used again. */
export class Showing {
  /** Below 1, all of it is blended. */
  opacity = 1;
  /** Below 1, an even scatter of its pixels is left out. */
  presence = 1;
  /** As in `SHELTER`. */
  shelter = 0;
  /** The least light of its own, and the share of other light that it takes. */
  luminosity = 0;
  diffuse = 1;
  /** Added to its texture coordinates. */
  scrollU = 0;
  scrollV = 0;
  /** Whether it goes into the picture, and whether into the shadow map. */
  seen = true;
  casts = false;
  /** A sum of `STAGE`. What stands in a doorway is in two. */
  stage: number = STAGE.outdoors;
  /** From `DrawList.clip`, in the same frame. */
  clip = NO_CLIP;
}

/** Quads in the table of parts, with a texel for each corner. */
export interface Mask {
  readonly firstTexel: number;
  readonly quads: number;
}

export interface Masks {
  exits?: Mask;
  doorways?: Mask;
}

/** A finished list. */
export interface Runs {
  /** In the order of `STAGE`. */
  readonly solid: readonly (readonly Run[])[];
  readonly masks: Masks;
  readonly shadows: readonly Run[];
  /** Farthest first. */
  readonly blended: readonly BlendedRun[];
}

export class DrawList {
  readonly parts: Table<Float32Array>;
  /** Entry 0 stays empty, for a draw that must show nothing. */
  readonly entries: Table<Uint32Array>;
  readonly #buckets: (Bucket | undefined)[] = [];
  readonly #white: Page;
  readonly #blended: BlendedList;
  #masks: Masks = {};
  #hollow: { clip: number; reachM: number } | undefined;
  #eye = ZERO;
  #texels = TEXELS_PER_CLIP;
  #partCount = 0;

  constructor(scene: Scene, white: Page) {
    this.parts = new Table(scene, 'floats', (length) => new Float32Array(length));
    this.entries = new Table(scene, 'words', (length) => new Uint32Array(length));
    this.#white = white;
    this.#blended = new BlendedList(this.entries);
  }

  get partCount(): number {
    return this.#partCount;
  }

  begin(eye: Vec3): void {
    this.#eye = eye;
    // The first texels stay zero: they are the planes of `NO_CLIP`, which keep everything.
    this.#texels = TEXELS_PER_CLIP;
    this.#masks = {};
    this.#hollow = undefined;
    this.#blended.clear();
    this.#partCount = 0;
    for (const bucket of this.#buckets) if (bucket) bucket.length = 0;
  }

  /** For `Showing.clip`: only what is in front of these planes is drawn. It takes up to four. */
  clip(planes: readonly Plane[]): number {
    const first = this.#take(TEXELS_PER_CLIP);
    const { data } = this.parts;
    data.fill(0, first * 4, this.#texels * 4);
    planes.slice(0, PLANES_PER_CLIP).forEach(({ normal, distanceM }, index) => {
      data.set(normal, (first + index) * 4);
      data[(first + index) * 4 + 3] = distanceM;
    });
    data[(first + PLANES_PER_CLIP) * 4 + 2] = planes.length;
    return first;
  }

  /** From now on, cuts what is behind all of four planes out of the outdoor things within reach. */
  hollow(planes: readonly Plane[], reachM: number): void {
    const clip = this.clip(planes);
    this.parts.data[(clip + PLANES_PER_CLIP) * 4 + 3] = 1;
    this.#hollow = { clip, reachM };
  }

  /** Keeps lamps off what is drawn with a clip. Each bit stands for a lamp's slot. */
  shade(clip: number, lamps: number): void {
    const halves = [lamps % 2 ** LAMPS_PER_HALF, lamps >> LAMPS_PER_HALF];
    this.parts.data.set(halves, (clip + PLANES_PER_CLIP) * 4);
  }

  /** Says where the next stage shows: convex polygons, whose corners are x, y and z on the screen. */
  mask(name: keyof Masks, polygons: readonly (readonly Vec3[])[]): void {
    const firstTexel = this.#texels;
    for (const corners of polygons) {
      for (let next = 1; next < corners.length - 1; next += 2) {
        const at = this.#take(4);
        [0, next, next + 1, Math.min(next + 2, corners.length - 1)].forEach((corner, index) => {
          this.parts.data.set(corners[corner] ?? ZERO, (at + index) * 4);
        });
      }
    }
    const quads = (this.#texels - firstTexel) / 4;
    if (quads > 0) this.#masks[name] = { firstTexel, quads };
  }

  /** `shift` is added to the matrix's place. */
  add(drawable: Drawable, matrix: ReadonlyMat4, showing: Showing, shift: Vec3 = ZERO): void {
    const eye = this.#eye;
    const x = matrix[12] + shift[0];
    const y = matrix[13] + shift[1];
    const z = matrix[14];
    const level = levelAt(drawable, (x - eye[0]) ** 2 + (y - eye[1]) ** 2 + (z - eye[2]) ** 2);
    if (!level || level.sections.length === 0) return;

    const part = this.#take(TEXELS_PER_PART);
    const { data } = this.parts;
    const at = part * 4;
    data[at] = matrix[0];
    data[at + 1] = matrix[4];
    data[at + 2] = matrix[8];
    data[at + 3] = x;
    data[at + 4] = matrix[1];
    data[at + 5] = matrix[5];
    data[at + 6] = matrix[9];
    data[at + 7] = y;
    data[at + 8] = matrix[2];
    data[at + 9] = matrix[6];
    data[at + 10] = matrix[10];
    data[at + 11] = z;
    data[at + 12] = showing.opacity;
    data[at + 13] = showing.presence;
    data[at + 14] = showing.shelter;
    data[at + 15] = showing.luminosity;
    data[at + 16] = showing.scrollU;
    data[at + 17] = showing.scrollV;
    data[at + 18] = showing.diffuse;
    const hollow = showing.stage === STAGE.outdoors ? this.#hollow : undefined;
    const clip = hollow && this.#gapM(part, drawable) < hollow.reachM ? hollow.clip : showing.clip;
    data[at + 19] = clip;
    if (level.facing !== 'fixed') face(data, at, level.facing, eye);
    this.#partCount++;

    const ghostly = showing.opacity < 1;
    const cut = showing.presence < 1 || data[(clip + PLANES_PER_CLIP) * 4 + 2] !== 0;
    const stages = showing.seen ? showing.stage : 0;
    for (const section of level.sections) {
      const { page, clipped } = section;
      if (section.blended || ghostly) {
        const indoors = (stages & STAGE.indoors) !== 0;
        if (stages)
          this.#blended.add(section, part, this.#distanceM(part, drawable.centre), indoors);
        continue;
      }
      for (let stage = 0; stages >> stage; stage++) {
        if ((stages >> stage) & 1) this.#bucket(page, stage, cut || clipped).add(section, part);
      }
      if (showing.casts) {
        this.#bucket(clipped ? page : this.#white, SHADOW_STAGE, clipped).add(section, part);
      }
    }
  }

  /** Lays the entries out, and says which stretches to draw. */
  finish(): Runs {
    const stages: Run[][] = Array.from({ length: SHADOW_STAGE + 1 }, () => []);
    let end = 1;
    // Those that cut come last, when most of what they could hide has been drawn.
    for (const cuts of [false, true]) {
      for (let index = Number(cuts); index < this.#buckets.length; index += 2) {
        const bucket = this.#buckets[index];
        if (!bucket?.length) continue;
        const count = bucket.length / WORDS_PER_ENTRY;
        this.entries.reserve(end + count);
        this.entries.data.set(bucket.words.subarray(0, bucket.length), end * WORDS_PER_ENTRY);
        stages[(index % BUCKETS_PER_PAGE) >> 1]?.push({
          first: end,
          count,
          pages: [bucket.page],
          cuts,
        });
        end += count;
      }
    }
    const blended = this.#blended.finish(end, this.#masks.exits !== undefined);
    const last = blended.at(-1);
    this.entries.touch(0, last ? last.first + last.count : end);
    this.parts.touch(0, this.#texels);
    const shadows = stages.pop() ?? [];
    return { solid: stages, masks: this.#masks, shadows, blended };
  }

  #take(texels: number): number {
    this.parts.reserve((this.#texels += texels));
    return this.#texels - texels;
  }

  #bucket(page: Page, stage: number, cuts: boolean): Bucket {
    const index = page.index * BUCKETS_PER_PAGE + stage * 2 + (cuts ? 1 : 0);
    const bucket = (this.#buckets[index] ??= new Bucket(page));
    bucket.page = page;
    return bucket;
  }

  /** From the eye to a part's sphere, or less. */
  #gapM(part: number, { centre, radiusM }: Drawable): number {
    const { data } = this.parts;
    let stretch = 0;
    for (let at = part * 4; at < part * 4 + 3; at++) {
      stretch = Math.max(
        stretch,
        (data[at] ?? 0) ** 2 + (data[at + 4] ?? 0) ** 2 + (data[at + 8] ?? 0) ** 2,
      );
    }
    return this.#distanceM(part, centre) - radiusM * Math.sqrt(stretch);
  }

  /** From the eye to a point in a part's own space. */
  #distanceM(part: number, [x, y, z]: Vec3): number {
    const { data } = this.parts;
    let squared = 0;
    for (let row = 0, at = part * 4; row < 3; row++, at += 4) {
      const turned = (data[at] ?? 0) * x + (data[at + 1] ?? 0) * y + (data[at + 2] ?? 0) * z;
      squared += (turned + (data[at + 3] ?? 0) - (this.#eye[row] ?? 0)) ** 2;
    }
    return Math.sqrt(squared);
  }
}

function levelAt({ levels }: Drawable, distanceSquared: number): Level | undefined {
  let index = levels.length - 1;
  while (index > 0 && (levels[index]?.fromM ?? 0) ** 2 > distanceSquared) index--;
  return levels[index];
}
