// An entity's body: its dressed model, posed by its gait.

import { mat4, vec3 } from 'gl-matrix';
import { placementPose } from '../../../shared/assets/model.ts';
import { findCycle, type Clip, type MotionSet } from '../../../shared/assets/motion.ts';
import type { Appearance, Gait } from '../../../shared/ipc/receipts.ts';
import { FLOATS_PER_FRAME, packFrames } from '../../../shared/records/keyframe.ts';
import {
  composeFrames,
  IDENTITY,
  length,
  scale,
  ZERO,
  type Frame,
} from '../../../shared/space/frame.ts';
import type { AssetLoader } from '../resources/asset-loader.ts';
import type { Holder } from '../resources/holder.ts';
import type { DrawableModel } from '../resources/model-library.ts';
import type { Workshop } from '../resources/workshop.ts';
import type { View } from '../view.ts';
import { Animator } from './animator.ts';
import { Cycle } from './cycle.ts';

const DEFAULT_ANIMATION_FRAMES_PER_S = 30;
/** No motion table has this command, so it finds a stance's resting cycle. */
const NO_COMMAND = 0;

interface Makings {
  readonly loader: AssetLoader;
  readonly holder: Holder;
  readonly appearance: Appearance;
  readonly body: DrawableModel;
  readonly motions: MotionSet | undefined;
}

export class Figure {
  readonly heightM: number;
  readonly #makings: Makings;
  readonly #radiusM: number;
  readonly #animator: Animator;
  /** What plays when there is no motion table. */
  readonly #ownClips: readonly Clip[];
  /** Undefined while it loads. */
  readonly #cycles = new Map<readonly Clip[], Cycle | undefined>();
  #cycle: Cycle | undefined;
  readonly #root = mat4.create();
  readonly #matrix = mat4.create();

  static async load(
    { loader, library }: Pick<Workshop, 'loader' | 'library'>,
    holder: Holder,
    appearance: Appearance,
    gait: Gait,
  ): Promise<Figure> {
    const { setup, dressing, translucency } = appearance;
    const body = await library.model(holder, setup, dressing, translucency > 0);
    const table = appearance.motionTable || body.model.motionTable;
    const motions = table ? await loader.keep(holder, { kind: 'motion', table }) : undefined;
    const figure = new Figure({ loader, holder, appearance, body, motions });
    const clips = figure.#clipsFor(gait.stance, gait.command);
    figure.#cycles.set(clips, await figure.#loadCycle(clips));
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
    const { animation, heightM } = body.model;
    const reachM = Math.max(heightM, ...parts.map((part) => part.reachM));
    this.#makings = makings;
    this.#radiusM = reachM * appearance.scale;
    this.heightM = (heightM || reachM) * appearance.scale;
    this.#animator = new Animator(packFrames(parts.map(({ frame }) => frame)));
    this.#ownClips = animation
      ? [{ animation, lowFrame: 0, highFrame: -1, framesPerS: DEFAULT_ANIMATION_FRAMES_PER_S }]
      : [];
  }

  advance(gait: Gait, elapsedS: number): void {
    const clips = this.#clipsFor(gait.stance, gait.command);
    if (!this.#cycles.has(clips)) {
      this.#cycles.set(clips, undefined);
      this.#makings.holder.fill(this.#loadCycle(clips), (cycle) => this.#cycles.set(clips, cycle));
    }
    this.#cycle = this.#cycles.get(clips) ?? this.#cycle;
    const resting = clips === this.#clipsFor(gait.stance, NO_COMMAND);
    this.#animator.advance(this.#cycle, resting ? 1 : gait.speed, elapsedS);
  }

  /** Where something held at `location` goes, for a body in `frame`. */
  holdingFrame(frame: Frame, location: number): Frame | undefined {
    const holding = this.#makings.body.model.holdingLocations.get(location);
    if (!holding) return undefined;
    const { origin, rotation } = this.#partFrame(holding.part);
    const part = { origin: scale(origin, this.#makings.appearance.scale), rotation };
    return composeFrames(composeFrames(frame, part), holding.frame);
  }

  draw(frame: Frame, view: View): void {
    const sight = view.sight(...frame.origin, this.#radiusM);
    if (sight === 'none') return;
    const { appearance, body } = this.#makings;
    const [root, matrix] = [this.#root, this.#matrix];
    const size = vec3.fromValues(appearance.scale, appearance.scale, appearance.scale);
    mat4.fromRotationTranslationScale(root, frame.rotation, frame.origin, size);
    body.parts.forEach((part, index) => {
      const { origin, rotation } = this.#partFrame(index);
      mat4.fromRotationTranslationScale(matrix, rotation, origin, part.scale);
      mat4.multiply(matrix, root, matrix);
      for (const batch of part.drawable.batches) {
        batch.add(matrix, ZERO, 1 - appearance.translucency, sight === 'near');
      }
    });
  }

  /** For an index that names no part, this is the body's own frame. */
  #partFrame(part: number): Frame {
    const { poses } = this.#animator;
    const at = (offset: number, otherwise = 0) =>
      poses[part * FLOATS_PER_FRAME + offset] ?? otherwise;
    return { origin: [at(0), at(1), at(2)], rotation: [at(3), at(4), at(5), at(6, 1)] };
  }

  #clipsFor(stance: number, command: number): readonly Clip[] {
    const { motions } = this.#makings;
    return (motions && findCycle(motions, stance, command)?.clips) ?? this.#ownClips;
  }

  async #loadCycle(clips: readonly Clip[]): Promise<Cycle> {
    const { loader, holder } = this.#makings;
    const loads = clips.map(async (clip) => ({
      clip,
      animation: await loader.keep(holder, { kind: 'animation', id: clip.animation }),
    }));
    return new Cycle(await Promise.all(loads));
  }
}
