// A body: its dressed model, posed by what it is playing.

import { mat4 } from 'gl-matrix';
import { DEFAULT_ANIMATION_FRAMES_PER_S } from '../../../shared/assets/effects.ts';
import {
  placementPose,
  type Lamp,
  type MeshAsset,
  type Model,
} from '../../../shared/assets/model.ts';
import type { AnimationAsset } from '../../../shared/assets/motion.ts';
import { NOTHING_PLAYING, type Appearance, type Playback } from '../../../shared/ipc/receipts.ts';
import { FLOATS_PER_FRAME, packFrames } from '../../../shared/records/keyframe.ts';
import {
  add,
  composeFrames,
  IDENTITY,
  length,
  rotate,
  scale,
  type Frame,
  type Vec3,
} from '../../../shared/space/frame.ts';
import type { DrawList, Showing } from '../gpu/draw-list.ts';
import type { Holder } from '../resources/holder.ts';
import type { DrawableModel, DrawablePart } from '../resources/model-library.ts';
import { PLACEHOLDER_MESH } from '../resources/placeholder.ts';
import type { Workshop } from '../resources/workshop.ts';
import type { Obstacle } from '../solids/obstacle.ts';
import { Animator } from './animator.ts';
import { placePart } from './part-matrix.ts';
import { SolidParts } from './solid-parts.ts';

export type Looks = Pick<Appearance, 'setup' | 'dressing' | 'placement' | 'scale' | 'translucency'>;

/** A part, and all about it that may change while it is shown. */
export interface FigurePart {
  drawable: DrawablePart['drawable'];
  readonly scale: Vec3;
  opacity: number;
  luminosity: number;
  diffuse: number;
  /** In widths and heights of its textures. */
  scrollUPerS: number;
  scrollVPerS: number;
}

interface Makings extends Pick<Workshop, 'loader' | 'library'> {
  readonly holder: Holder;
  readonly looks: Looks;
}

const root = mat4.create();
const matrix = mat4.create();

function ownReachM({ drawable, scale: stretch }: DrawablePart): number {
  return (length(drawable.centre) + drawable.radiusM) * Math.max(...stretch);
}

/** A bird's animation holds it far from its origin. */
function farthestPartM({ poses }: AnimationAsset): number {
  let squared = 0;
  for (let at = 0; at < poses.length; at += FLOATS_PER_FRAME) {
    const each = (poses[at] ?? 0) ** 2 + (poses[at + 1] ?? 0) ** 2 + (poses[at + 2] ?? 0) ** 2;
    if (each > squared) squared = each;
  }
  return Math.sqrt(squared);
}

export class Figure {
  readonly model: Model;
  readonly parts: readonly FigurePart[];
  /** How many times the size of its model it is. */
  size: number;
  shown = true;
  /** Whether a hook has turned its lights on or off. */
  lit: boolean | undefined;
  /** The translucency that `fade` last asked for, and that of whoever holds it. */
  faded = 0;
  bearerFaded = 0;
  readonly #makings: Makings;
  #reachM: number;
  readonly #lamps: readonly Lamp[];
  readonly #animator: Animator;
  /** By id. Undefined while one loads, and if it fails to. */
  readonly #animations = new Map<number, AnimationAsset | undefined>();
  /** The Setup's own animation, which loops when nothing else plays. */
  #ownPlaybacks: readonly Playback[] | undefined;
  /** By part, the GfxObj last asked for. */
  readonly #wanted = new Map<number, number>();
  readonly #replacements = new Map<string, Promise<FigurePart['drawable']>>();
  #playbacks: readonly Playback[] = [];
  #timeMs = 0;
  #posed = false;
  #solidParts: SolidParts | undefined;
  #wholeShape: SolidParts | undefined;

  static async load(
    { loader, library }: Pick<Workshop, 'loader' | 'library'>,
    holder: Holder,
    looks: Looks,
    playbacks: readonly Playback[],
  ): Promise<Figure> {
    const body = await library.model(holder, looks.setup, looks.dressing);
    const figure = new Figure({ loader, library, holder, looks }, body);
    const { animation } = body.model;
    const first = playbacks.at(-1)?.clips.map((clip) => clip.animation) ?? [];
    await Promise.all([animation, ...first].filter(Boolean).map((id) => figure.#load(id)));
    const own = figure.#animations.get(animation);
    if (own?.frameCount) {
      const partM = Math.max(0, ...body.parts.map(ownReachM));
      figure.#reachM = Math.max(figure.#reachM, farthestPartM(own) + partM);
      const frames = { lowFrame: 0, highFrame: own.frameCount - 1 };
      const clips = [{ animation, ...frames, framesPerS: DEFAULT_ANIMATION_FRAMES_PER_S }];
      figure.#ownPlaybacks = [{ ...NOTHING_PLAYING, clips }];
    }
    return figure;
  }

  private constructor(makings: Makings, { model, parts }: DrawableModel) {
    const { placement, scale: size, translucency } = makings.looks;
    const pose = placementPose(model, placement);
    const rest = parts.map((_, index) => pose[index] ?? IDENTITY);
    const reaches = parts.map(
      (part, index) => length((rest[index] ?? IDENTITY).origin) + ownReachM(part),
    );
    this.model = model;
    this.size = size;
    this.parts = parts.map(({ drawable, scale: stretch }) => ({
      drawable,
      scale: stretch,
      opacity: 1 - translucency,
      luminosity: 0,
      diffuse: 1,
      scrollUPerS: 0,
      scrollVPerS: 0,
    }));
    this.#makings = makings;
    this.#reachM = Math.max(model.heightM, ...reaches);
    this.#lamps = model.lamps.map((lamp) => ({ ...lamp }));
    this.#animator = new Animator(packFrames(rest), (id) => this.#animations.get(id));
  }

  get heightM(): number {
    return (this.model.heightM || this.#reachM) * this.size;
  }

  /** Of a ball about its origin that holds all of it. */
  get radiusM(): number {
    return this.#reachM * this.size;
  }

  /** The radius of the ground that it stands on. */
  get footprintM(): number {
    return (this.model.radiusM || this.#reachM / 2) * this.size;
  }

  get isPlaceholder(): boolean {
    return this.parts.some(({ drawable }) => drawable.mesh === PLACEHOLDER_MESH);
  }

  get playsOwnAnimation(): boolean {
    return this.#ownPlaybacks !== undefined && !this.#playbacks.at(-1)?.clips.length;
  }

  /** A ghost is never made more solid than it is. */
  fade(translucency: number): void {
    const opacity = 1 - Math.max(translucency, this.#makings.looks.translucency);
    this.faded = translucency;
    for (const part of this.parts) part.opacity = opacity;
  }

  /** The part stays as it is until the new one has loaded. */
  replacePart(index: number, gfxObj: number): void {
    const { library, holder, looks } = this.#makings;
    const [part, key] = [this.parts[index], `${index} ${gfxObj}`];
    if (!part || this.#wanted.get(index) === gfxObj) return;
    const load = this.#replacements.get(key) ?? library.part(holder, gfxObj, looks.dressing, index);
    this.#replacements.set(key, load);
    this.#wanted.set(index, gfxObj);
    holder.fill(load, (drawable) => {
      if (drawable && this.#wanted.get(index) === gfxObj) part.drawable = drawable;
    });
  }

  /** Says what it plays in this frame. It is posed only if its parts are asked about. */
  play(playbacks: readonly Playback[], timeMs: number): void {
    for (const { animation } of playbacks === this.#playbacks
      ? []
      : (playbacks.at(-1)?.clips ?? [])) {
      if (this.#animations.has(animation)) continue;
      this.#makings.holder.fill(this.#load(animation), () => undefined);
    }
    this.#playbacks = playbacks;
    this.#timeMs = timeMs;
    this.#posed = false;
  }

  /** Sets the fields of `showing` that differ from part to part. */
  draw(list: DrawList, frame: Frame, showing: Showing): void {
    if (!this.shown || this.bearerFaded === 1) return;
    const { size, parts } = this;
    const poses = this.#poses;
    const timeS = this.#timeMs / 1000;
    mat4.fromRotationTranslationScale(root, frame.rotation, frame.origin, [size, size, size]);
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index];
      if (!part || part.opacity <= 0) continue;
      showing.opacity = part.opacity * (1 - this.bearerFaded);
      showing.luminosity = part.luminosity;
      showing.diffuse = part.diffuse;
      showing.scrollU = part.scrollUPerS && (part.scrollUPerS * timeS) % 1;
      showing.scrollV = part.scrollVPerS && (part.scrollVPerS * timeS) % 1;
      placePart(matrix, root, poses, index * FLOATS_PER_FRAME, part.scale);
      list.add(part.drawable, matrix, showing);
    }
  }

  /** Where a part is, for a body in `frame`. An index that names no part gives the body's own. */
  partFrame(frame: Frame, part: number): Frame {
    const poses = this.#poses;
    const at = (offset: number, otherwise = 0) =>
      poses[part * FLOATS_PER_FRAME + offset] ?? otherwise;
    const origin = scale([at(0), at(1), at(2)], this.size);
    return composeFrames(frame, { origin, rotation: [at(3), at(4), at(5), at(6, 1)] });
  }

  /** Where something held at `location` goes. */
  holdingFrame(frame: Frame, location: number): Frame | undefined {
    const holding = this.model.holdingLocations.get(location);
    return holding && composeFrames(this.partFrame(frame, holding.part), holding.frame);
  }

  /** Adds the lights of its Setup, each with its place in the scene. */
  shine({ origin, rotation }: Frame, lamps: Map<Lamp, Vec3>): void {
    if (this.lit === false) return;
    for (const lamp of this.#lamps) lamps.set(lamp, add(origin, rotate(lamp.point, rotation)));
  }

  placedMeshes(frame: Frame): { mesh: MeshAsset; matrix: mat4 }[] {
    return this.parts.map((part, index) => {
      const { origin, rotation } = this.partFrame(frame, index);
      const size = scale(part.scale, this.size);
      const placed = mat4.fromRotationTranslationScale(mat4.create(), rotation, origin, size);
      return { mesh: part.drawable.mesh, matrix: placed };
    });
  }

  /** Its parts that have physics polygons, as they are posed now. The first call loads them. */
  obstacles(frame: Frame): Obstacle[] {
    const { loader, holder } = this.#makings;
    this.#solidParts ??= new SolidParts(loader, holder, this.model.parts);
    return this.#solidParts.placed((part) => this.partFrame(frame, part), this.size);
  }

  /** What others collide with. The first call loads it. */
  shapes(frame: Frame): Obstacle[] {
    const { loader, holder, looks } = this.#makings;
    const parts = this.obstacles(frame);
    const whole = { gfxObj: looks.setup, scale: [1, 1, 1] } as const;
    this.#wholeShape ??= new SolidParts(loader, holder, [whole], () => true);
    return parts.length > 0 ? parts : this.#wholeShape.placed(() => frame, this.size);
  }

  get #poses(): Float32Array {
    if (!this.#posed) {
      this.#animator.pose(
        (this.playsOwnAnimation && this.#ownPlaybacks) || this.#playbacks,
        this.#timeMs,
      );
      this.#posed = true;
    }
    return this.#animator.poses;
  }

  async #load(id: number): Promise<void> {
    const { loader, holder } = this.#makings;
    this.#animations.set(id, undefined);
    this.#animations.set(id, await loader.keep(holder, { kind: 'animation', id }));
  }
}
