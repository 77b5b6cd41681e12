// What one frame draws. Each part adds its place to one table and its clusters to a bucket, and a
// bucket is one draw, however many models are in it. Nothing is kept from frame to frame.

import type { Scene } from '@babylonjs/core/scene.js';
import type { ReadonlyMat4 } from 'gl-matrix';
import { ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import type { Plane } from '../../../shared/space/plane.ts';
import { LAMPS_PER_HALF } from '../shaders/indoor-light.ts';
import { face } from './billboard.ts';
import { TRAIT, type Drawable, type Level, type Section } from './drawable.ts';
import type { Page } from './sheet-store.ts';
import { Table } from './table.ts';

/** Three rows of its matrix, then two texels of its `Showing`. */
export const TEXELS_PER_PART = 5;
export const PLANES_PER_CLIP = 4;
/** Its planes, then the lamps that it hides, in two halves, and how many planes it has. */
const TEXELS_PER_CLIP = PLANES_PER_CLIP + 1;
/** How many pages one draw of blended things can paint from. */
export const PAGES_PER_BLEND = 6;
/** A cluster, its part's first texel, and its section's paint and traits. */
const WORDS_PER_ENTRY = 4;
/** More blended sections than this in one frame are left out. */
const MAX_BLENDED = 2 ** 18;
const SORT_STEPS_PER_M = 256;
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

/** A stretch of the entries that is drawn at once. */
export interface Run {
  readonly first: number;
  readonly count: number;
  readonly pages: readonly Page[];
  /** Whether its shader must be able to leave pixels out, which slows all that it draws. */
  readonly cuts: boolean;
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

interface BlendedRun extends Run {
  /** Whether it shows only through the exits. */
  readonly isBeyondExits: boolean;
}

class Bucket {
  words = new Uint32Array(1024);
  length = 0;
  page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  add(section: Section, part: number): void {
    const end = this.length + section.clusters.length * WORDS_PER_ENTRY;
    if (end > this.words.length) {
      const larger = new Uint32Array(end * 2);
      larger.set(this.words);
      this.words = larger;
    }
    writeEntries(this.words, this.length, section, part, section.traits);
    this.length = end;
  }
}

function writeEntries(
  out: Uint32Array,
  start: number,
  section: Section,
  part: number,
  traits: number,
) {
  const { clusters, paint } = section;
  for (let index = 0, at = start; index < clusters.length; index++, at += WORDS_PER_ENTRY) {
    out[at] = clusters[index] ?? 0;
    out[at + 1] = part;
    out[at + 2] = paint;
    out[at + 3] = traits;
  }
}

export class DrawList {
  readonly parts: Table<Float32Array>;
  /** Entry 0 stays empty, for a draw that must show nothing. */
  readonly entries: Table<Uint32Array>;
  readonly #buckets: (Bucket | undefined)[] = [];
  readonly #white: Page;
  #blended: Section[] = [];
  #blendedParts: number[] = [];
  /** Each is a distance and then an index of `#blended`, in one number that sorts quickly. */
  #order = new Float64Array(MAX_BLENDED);
  #blendedStages: number[] = [];
  #masks: Masks = {};
  #eye = ZERO;
  #texels = TEXELS_PER_CLIP;
  #partCount = 0;

  constructor(scene: Scene, white: Page) {
    this.parts = new Table(scene, 'floats', (length) => new Float32Array(length));
    this.entries = new Table(scene, 'words', (length) => new Uint32Array(length));
    this.#white = white;
  }

  get partCount(): number {
    return this.#partCount;
  }

  begin(eye: Vec3): void {
    this.#eye = eye;
    // The first texels stay zero: they are the planes of `NO_CLIP`, which keep everything.
    this.#texels = TEXELS_PER_CLIP;
    this.#masks = {};
    this.#blendedStages.length = 0;
    this.#partCount = this.#blended.length = this.#blendedParts.length = 0;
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
    data[at + 19] = showing.clip;
    if (level.facing !== 'fixed') face(data, at, level.facing, eye);
    this.#partCount++;

    const ghostly = showing.opacity < 1;
    const cut = showing.presence < 1 || data[(showing.clip + PLANES_PER_CLIP) * 4 + 2] !== 0;
    const stages = showing.seen ? showing.stage : 0;
    for (const section of level.sections) {
      const { page, clipped } = section;
      if (section.blended || ghostly) {
        if (stages) this.#addBlended(section, part, drawable.centre, stages);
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
    const blended = this.#sortBlended(end);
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

  #addBlended(section: Section, part: number, [x, y, z]: Vec3, stages: number): void {
    const index = this.#blended.length;
    if (index === MAX_BLENDED) return;
    const { data } = this.parts;
    let squared = 0;
    for (let row = 0, at = part * 4; row < 3; row++, at += 4) {
      const turned = (data[at] ?? 0) * x + (data[at + 1] ?? 0) * y + (data[at + 2] ?? 0) * z;
      squared += (turned + (data[at + 3] ?? 0) - (this.#eye[row] ?? 0)) ** 2;
    }
    const steps = Math.min(2 ** 30, Math.round(Math.sqrt(squared) * SORT_STEPS_PER_M)) || 0;
    this.#order[index] = (2 ** 30 - steps) * MAX_BLENDED + index;
    this.#blended.push(section);
    this.#blendedParts.push(part);
    this.#blendedStages.push(stages);
  }

  /** All that is beyond the exits is behind all that is indoors. */
  #sortBlended(first: number): BlendedRun[] {
    const order = this.#order.subarray(0, this.#blended.length).sort();
    if (!this.#masks.exits) return this.#layBlended(first, order, false);
    const isIndoors = (key: number) =>
      (this.#blendedStages[key % MAX_BLENDED] ?? 0) & STAGE.indoors;
    const beyond = this.#layBlended(
      first,
      order.filter((key) => !isIndoors(key)),
      true,
    );
    const next = beyond.reduce((end, { count }) => end + count, first);
    return [...beyond, ...this.#layBlended(next, order.filter(isIndoors), false)];
  }

  #layBlended(first: number, order: Float64Array, isBeyondExits: boolean): BlendedRun[] {
    const runs: BlendedRun[] = [];
    let run = { first, count: 0, pages: [] as Page[], cuts: true, isBeyondExits };
    for (const key of order) {
      const index = key % MAX_BLENDED;
      const section = this.#blended[index];
      if (!section) continue;
      if (!run.pages.includes(section.page)) {
        if (run.pages.length === PAGES_PER_BLEND) {
          runs.push(run);
          run = { first: run.first + run.count, count: 0, pages: [], cuts: true, isBeyondExits };
        }
        run.pages.push(section.page);
      }
      const end = run.first + run.count;
      const traits = section.traits | (run.pages.indexOf(section.page) << TRAIT.slot);
      this.entries.reserve(end + section.clusters.length);
      writeEntries(
        this.entries.data,
        end * WORDS_PER_ENTRY,
        section,
        this.#blendedParts[index] ?? 0,
        traits,
      );
      run.count += section.clusters.length;
    }
    return run.count > 0 ? [...runs, run] : runs;
  }
}

function levelAt({ levels }: Drawable, distanceSquared: number): Level | undefined {
  let index = levels.length - 1;
  while (index > 0 && (levels[index]?.fromM ?? 0) ** 2 > distanceSquared) index--;
  return levels[index];
}
