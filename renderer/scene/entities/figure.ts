// An entity's body: its dressed model, posed by what it is playing.

import { mat4, vec3 } from 'gl-matrix';
import { placementPose, type Lamp, type MeshAsset } from '../../../shared/assets/model.ts';
import type { AnimationAsset } from '../../../shared/assets/motion.ts';
import { NOTHING_PLAYING, type Appearance, type Playback } from '../../../shared/ipc/receipts.ts';
import { FLOATS_PER_FRAME, packFrames } from '../../../shared/records/keyframe.ts';
import {
  add,
  composeFrames,
  rotate,
  IDENTITY,
  length,
  scale,
  ZERO,
  type Frame,
  type Vec3,
} from '../../../shared/space/frame.ts';
import type { AssetLoader } from '../resources/asset-loader.ts';
import type { Holder } from '../resources/holder.ts';
import type { DrawableModel } from '../resources/model-library.ts';
import { PLACEHOLDER_MESH } from '../resources/placeholder.ts';
import type { Workshop } from '../resources/workshop.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import type { Obstacle } from '../solids/obstacle.ts';
import type { View } from '../view.ts';
import { Animator } from './animator.ts';
import { SolidParts } from './solid-parts.ts';

const DEFAULT_ANIMATION_FRAMES_PER_S = 30;

interface Makings {
  readonly loader: AssetLoader;
  readonly holder: Holder;
  readonly appearance: Appearance;
  readonly body: DrawableModel;
}

export class Figure {
  readonly heightM: number;
  /** Of a ball about its origin that holds all of it. */
  readonly radiusM: number;
  /** The radius of the ground that it stands on. */
  readonly footprintM: number;
  readonly #makings: Makings;
  readonly #lamps: readonly Lamp[];
  readonly #animator: Animator;
  /** By id. Undefined while one loads, and if it fails to. */
  readonly #animations = new Map<number, AnimationAsset | undefined>();
  /** The Setup's own animation, which loops when nothing else plays. */
  #ownPlaybacks: readonly Playback[] | undefined;
  #solidParts: SolidParts | undefined;
  #wholeShape: SolidParts | undefined;
  readonly #root = mat4.create();
  readonly #matrix = mat4.create();

  static async load(
    { loader, library }: Pick<Workshop, 'loader' | 'library'>,
    holder: Holder,
    appearance: Appearance,
    playbacks: readonly Playback[],
  ): Promise<Figure> {
    const { setup, dressing, translucency } = appearance;
    const body = await library.model(holder, setup, dressing, translucency > 0);
    const figure = new Figure({ loader, holder, appearance, body });
    const { animation } = body.model;
    const first = playbacks.at(-1)?.clips.map((clip) => clip.animation) ?? [];
    await Promise.all([animation, ...first].filter(Boolean).map((id) => figure.#load(id)));
    const frameCount = figure.#animations.get(animation)?.frameCount;
    if (frameCount) {
      const frames = { lowFrame: 0, highFrame: frameCount - 1 };
      const clips = [{ animation, ...frames, framesPerS: DEFAULT_ANIMATION_FRAMES_PER_S }];
      figure.#ownPlaybacks = [{ ...NOTHING_PLAYING, clips }];
    }
    return figure;
  }

  private constructor(makings: Makings) {
    const { appearance, body } = makings;
    const pose = placementPose(body.model, appearance.placement);
    const parts = body.parts.map(({ drawable, scale }, index) => {
      const frame = pose[index] ?? IDENTITY;
      const ownM = (length(drawable.centre) + drawable.radiusM) * Math.max(...scale);
      return { frame, reachM: length(frame.origin) + ownM };
    });
    const { heightM } = body.model;
    const reachM = Math.max(heightM, ...parts.map((part) => part.reachM));
    this.#makings = makings;
    this.radiusM = reachM * appearance.scale;
    this.footprintM = (body.model.radiusM || reachM / 2) * appearance.scale;
    this.#lamps = body.model.lamps.map((lamp) => ({ ...lamp }));
    this.heightM = (heightM || reachM) * appearance.scale;
    const rest = packFrames(parts.map(({ frame }) => frame));
    this.#animator = new Animator(rest, (id) => this.#animations.get(id));
  }

  get isPlaceholder(): boolean {
    return this.#makings.body.parts.some(({ drawable }) => drawable.mesh === PLACEHOLDER_MESH);
  }

  /** Adds the lights of its Setup, each with its place in the scene. */
  shine({ origin, rotation }: Frame, lamps: Map<Lamp, Vec3>): void {
    for (const lamp of this.#lamps) lamps.set(lamp, add(origin, rotate(lamp.point, rotation)));
  }

  placedMeshes(frame: Frame): { mesh: MeshAsset; matrix: mat4 }[] {
    const { appearance, body } = this.#makings;
    return body.parts.map((part, index) => {
      const { origin, rotation } = this.#placedPart(frame, index);
      const size = scale(part.scale, appearance.scale);
      const matrix = mat4.fromRotationTranslationScale(mat4.create(), rotation, origin, size);
      return { mesh: part.drawable.mesh, matrix };
    });
  }

  /** What others collide with, once it has loaded. */
  shapes(frame: Frame): Obstacle[] {
    const { loader, holder, appearance } = this.#makings;
    const parts = this.obstacles(frame);
    this.#wholeShape ??= new SolidParts(
      loader,
      holder,
      [{ gfxObj: appearance.setup, scale: [1, 1, 1] }],
      () => true,
    );
    return parts.length > 0 ? parts : this.#wholeShape.placed(() => frame, appearance.scale);
  }

  pose(playbacks: readonly Playback[], timeMs: number): void {
    const clips = playbacks.at(-1)?.clips ?? [];
    for (const { animation } of clips) {
      if (this.#animations.has(animation)) continue;
      this.#makings.holder.fill(this.#load(animation), () => undefined);
    }
    this.#animator.pose((clips.length === 0 && this.#ownPlaybacks) || playbacks, timeMs);
  }

  /** Where something held at `location` goes, for a body in `frame`. */
  holdingFrame(frame: Frame, location: number): Frame | undefined {
    const holding = this.#makings.body.model.holdingLocations.get(location);
    return holding && composeFrames(this.#placedPart(frame, holding.part), holding.frame);
  }

  /** Its parts that have physics polygons, as they are posed now. The first call loads them. */
  obstacles(frame: Frame): Obstacle[] {
    const { loader, holder, appearance, body } = this.#makings;
    this.#solidParts ??= new SolidParts(loader, holder, body.model.parts);
    return this.#solidParts.placed((part) => this.#placedPart(frame, part), appearance.scale);
  }

  draw(frame: Frame, view: View, opacity: number, shelter: number): void {
    const sight = view.sight(...frame.origin, this.radiusM);
    if (sight === 'none') return;
    const { appearance, body } = this.#makings;
    const showing = {
      opacity: opacity * (1 - appearance.translucency),
      shelter,
      casts: sight === 'near' && shelter < SHELTER.roof,
    };
    const [root, matrix] = [this.#root, this.#matrix];
    const size = vec3.fromValues(appearance.scale, appearance.scale, appearance.scale);
    mat4.fromRotationTranslationScale(root, frame.rotation, frame.origin, size);
    body.parts.forEach((part, index) => {
      const { origin, rotation } = this.#partFrame(index);
      mat4.fromRotationTranslationScale(matrix, rotation, origin, part.scale);
      mat4.multiply(matrix, root, matrix);
      for (const batch of part.drawable.batches) batch.add(matrix, ZERO, showing);
    });
  }

  #placedPart(frame: Frame, part: number): Frame {
    const { origin, rotation } = this.#partFrame(part);
    return composeFrames(frame, {
      origin: scale(origin, this.#makings.appearance.scale),
      rotation,
    });
  }

  /** For an index that names no part, this is the body's own frame. */
  #partFrame(part: number): Frame {
    const { poses } = this.#animator;
    const at = (offset: number, otherwise = 0) =>
      poses[part * FLOATS_PER_FRAME + offset] ?? otherwise;
    return { origin: [at(0), at(1), at(2)], rotation: [at(3), at(4), at(5), at(6, 1)] };
  }

  async #load(id: number): Promise<void> {
    const { loader, holder } = this.#makings;
    this.#animations.set(id, undefined);
    this.#animations.set(id, await loader.keep(holder, { kind: 'animation', id }));
  }
}
