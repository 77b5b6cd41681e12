import { HOOK } from '../../../../shared/records/index.ts';
import {
  add,
  composeFrames,
  headingRotation,
  IDENTITY,
  length,
  rotate,
  subtract,
  type Frame,
  type Quat,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import type { Uv } from '../art/canvas.ts';
import type { Material, Paint } from '../art/paint.ts';
import type { Cue, Emitter } from '../effects/emitter.ts';
import { itemAt } from '../random.ts';
import { areaNormal, cross, dot, snapped, unit } from './vectors.ts';

export interface Corner {
  readonly point: Vec3;
  readonly normal: Vec3;
  readonly uv: Uv;
}

/** Flat and convex, with its corners anticlockwise as seen from the front. */
export interface Face {
  readonly corners: readonly Corner[];
  readonly material: Material;
  readonly back?: Back | undefined;
}

/** What a face shows from behind: the same as in front, or a material of one colour. */
export type Back = 'alike' | Material;

/** A convex volume that blocks movement, as outward-facing polygons. */
export type Solid = readonly (readonly Vec3[])[];

/** An upright cylinder that blocks movement. */
interface Post {
  readonly base: Vec3;
  readonly radiusM: number;
  readonly heightM: number;
}

interface Light {
  readonly point: Vec3;
  /** 0xRRGGBB. */
  readonly colour: number;
  readonly reachM: number;
}

/** A corner to be. It takes the face's own normal and measures unless given others. */
export interface Draft {
  readonly point: Vec3;
  readonly normal?: Vec3;
  readonly along?: Uv;
}

/** How a mesh turns to the viewer: freely, about its own y, or about its own z. */
export type Billboard = 'full' | 'aboutY' | 'upright';

export interface Movement {
  readonly loopS: number;
  /** From where the part rests, at a share of the loop. */
  readonly poseAt: (phase: number) => Frame;
}

interface Attached {
  readonly design: Design;
  readonly frame: Frame;
}

interface Contents {
  readonly faces: Face[];
  readonly solids: Solid[];
  readonly posts: Post[];
  readonly lights: Light[];
  readonly doorways: (readonly Vec3[])[];
  readonly parts: (Attached & { readonly movement: Movement | undefined })[];
  readonly annexes: Attached[];
  /** What it starts when it appears. */
  readonly cues: Cue[];
  readonly levels: { readonly fromM: number; readonly design: Design | undefined }[];
  billboard?: Billboard;
  flow?: Uv;
}

function noContents(): Contents {
  const shape = { faces: [], solids: [], posts: [], lights: [], doorways: [] };
  return { ...shape, parts: [], annexes: [], cues: [], levels: [] };
}

const FLAT_WITHIN_M = 0.0005;

/** A model being built. `at` gives a view that adds to the same model from another frame. */
export class Mesh {
  readonly contents: Contents;
  readonly #frame: Frame;

  constructor(contents = noContents(), frame = IDENTITY) {
    this.contents = contents;
    this.#frame = frame;
  }

  /** `turn` is a heading in degrees, or any rotation. */
  at(origin: Vec3, turn: number | Quat = 0): Mesh {
    const rotation = typeof turn === 'number' ? headingRotation(turn) : turn;
    return new Mesh(this.contents, composeFrames(this.#frame, { origin, rotation }));
  }

  polygon(points: readonly Vec3[], paint: Paint, back?: Back): void {
    this.face(
      points.map((point) => ({ point })),
      paint,
      back,
    );
  }

  /** Drops repeated corners, and cuts a face that is not flat into triangles. */
  face(drafts: readonly Draft[], paint: Paint, back?: Back): void {
    const kept = drafts.filter(
      ({ point }, n) => length(subtract(point, itemAt(drafts, n + 1).point)) > FLAT_WITHIN_M,
    );
    if (kept.length < 3) return;
    const first = itemAt(kept, 0);
    const facing = unit(areaNormal(kept.map(({ point }) => point)));
    if (
      kept.some(({ point }) => Math.abs(dot(subtract(point, first.point), facing)) > FLAT_WITHIN_M)
    ) {
      for (let n = 2; n < kept.length; n++)
        this.face([first, ...kept.slice(n - 1, n + 1)], paint, back);
      return;
    }
    const across: Vec3 = Math.abs(facing[2]) > 0.999 ? [1, 0, 0] : unit(cross([0, 0, 1], facing));
    const down = cross(across, facing);
    const corners = kept.map((draft) => {
      const point = this.#place(draft.point);
      const normal = snapped(rotate(draft.normal ?? facing, this.#frame.rotation));
      const along = draft.along ?? [dot(draft.point, across), dot(draft.point, down)];
      return { point, normal, uv: paint.uv({ point, normal, along }) };
    });
    this.contents.faces.push({ corners, material: paint.material, back });
  }

  solid(solid: Solid): void {
    this.contents.solids.push(solid.map((side) => side.map((point) => this.#place(point))));
  }

  /** A model with solids ignores its posts, as the physics does. */
  post(radiusM: number, heightM: number): void {
    this.contents.posts.push({ base: this.#place([0, 0, 0]), radiusM, heightM });
  }

  light(colour: number, reachM: number): void {
    this.contents.lights.push({ point: this.#place([0, 0, 0]), colour, reachM });
  }

  /** Where a building's shell opens on its rooms, facing outward. */
  doorway(outline: readonly Vec3[]): void {
    this.contents.doorways.push(outline.map((point) => this.#place(point)));
  }

  /** A rigid piece of its own, which may move, flow or face the viewer. Only its faces are used. */
  part(design: Design, movement?: Movement): void {
    this.contents.parts.push({ design, frame: this.#frame, movement });
  }

  /** An object that is placed along with this one outdoors. A building must be a single mesh. */
  annex(design: Design): void {
    this.contents.annexes.push({ design, frame: this.#frame });
  }

  emit(emitter: Emitter): void {
    this.contents.cues.push({ emitter, at: this.#place([0, 0, 0]) });
  }

  /** Starts one of the scripts that keep a sound going. */
  sound(script: number): void {
    this.contents.cues.push({ type: HOOK.callScript, direction: 0, script, pauseS: 0 });
  }

  /** What is drawn instead from this far away, or else nothing. Call it nearest first. */
  beyond(fromM: number, design?: Design): void {
    this.contents.levels.push({ fromM, design });
  }

  billboard(kind: Billboard): void {
    this.contents.billboard = kind;
  }

  /** Scrolls its pictures, by this much of a picture each second. */
  flow(speed: Uv): void {
    this.contents.flow = speed;
  }

  #place(point: Vec3): Vec3 {
    return snapped(add(this.#frame.origin, rotate(point, this.#frame.rotation)));
  }
}

/** Something that builds a model. The generator builds each once, however often it is placed. */
export type Design = (mesh: Mesh) => void;

export function built(design: Design): Mesh {
  const mesh = new Mesh();
  design(mesh);
  return mesh;
}

/** Every point that is drawn. */
export function extentOf(mesh: Mesh): Vec3[] {
  return mesh.contents.faces.flatMap(({ corners }) => corners.map(({ point }) => point));
}
