import type { NewEntry } from '../../../../dat-cache/container/write-dat.ts';
import { encode, u16Array, type Codec } from '../../../../shared/codec/index.ts';
import {
  animation,
  degradeInfo,
  gfxObj,
  HOOK,
  packFrames,
  palette,
  particleEmitter,
  physicsScript,
  PIXEL_FORMAT,
  renderSurface,
  setup,
  surface,
  surfaceTexture,
  type Hook,
  type Keyframe,
  type MotionData,
  type Setup,
} from '../../../../shared/records/index.ts';
import { IDENTITY, scale, type Frame, type Vec3 } from '../../../../shared/space/frame.ts';
import type { Picture } from '../art/canvas.ts';
import { argb, PALETTE_SIZE, type Colour } from '../art/colour.ts';
import { pictureOf, type Material } from '../art/paint.ts';
import type { Cue, Emitter, Script, Sprite } from '../effects/emitter.ts';
import { sprite } from '../mesh/cards.ts';
import { built, type Design, type Mesh } from '../mesh/mesh.ts';
import { extentOfParts, FRAMES_PER_S, loopOf, poseOf, type BuiltPart } from '../mesh/parts.ts';
import { PERSON } from '../person/wardrobe.ts';
import { itemAt } from '../random.ts';
import { degradeRecord } from './degrade-record.ts';
import { emitterRecord } from './emitter-record.ts';
import type { Facing } from './geometry.ts';
import { meshRecord } from './mesh-record.ts';
import { defaultScriptOf, fittingsOf, stillSetup } from './setup-record.ts';
import { CLEAR_SURFACE, surfaceRecord } from './surface-record.ts';

const TOP_BYTES = {
  gfxObj: 0x01,
  setup: 0x02,
  animation: 0x03,
  palette: 0x04,
  surfaceTexture: 0x05,
  renderSurface: 0x06,
  surface: 0x08,
  environment: 0x0d,
  degradeInfo: 0x11,
  scene: 0x12,
  particleEmitter: 0x32,
  physicsScript: 0x33,
} as const;

/** Lower numbers belong to records whose ids others know. */
const FIRST_FREE_NUMBER = 0x1000;
const TEXTURE_2D = 2;

function remembered<K, V>(known: Map<K, V>, key: K, make: () => V): V {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

export interface Still {
  readonly parts: readonly Frame[];
  readonly hooks?: Keyframe['hooks'];
}

/** The portal file's records so far. Asking for a thing's id adds it, with all that it needs. */
export class PortalRecords {
  readonly entries: NewEntry[] = [];
  readonly #counts = new Map<number, number>();
  readonly #textures = new Map<Material, number>();
  readonly #surfaces = new Map<Facing, number>();
  readonly #models = new Map<Design, number>();
  readonly #built = new Map<Design, Mesh>();
  readonly #parts = new Map<Mesh, number>();
  readonly #sprites = new Map<Sprite, number>();
  readonly #emitters = new Map<Emitter, number>();
  readonly #scripts = new Map<Script, number>();

  newId(kind: keyof typeof TOP_BYTES): number {
    const top = TOP_BYTES[kind];
    const count = this.#counts.get(top) ?? 0;
    this.#counts.set(top, count + 1);
    return (top << 24) + FIRST_FREE_NUMBER + count;
  }

  add<T extends { readonly id: number }>(codec: Codec<T>, record: NoInfer<T>): number {
    this.entries.push({ id: record.id, bytes: encode(codec, record) });
    return record.id;
  }

  texture(material: Material): number {
    return remembered(this.#textures, material, () => {
      const picture = pictureOf(material);
      const image = this.add(renderSurface, {
        id: this.newId('renderSurface'),
        category: 0,
        width: picture.width,
        height: picture.height,
        ...this.#pixels(picture),
      });
      const id = material.texture ?? this.newId('surfaceTexture');
      return this.add(surfaceTexture, { id, category: 0, type: TEXTURE_2D, images: [image] });
    });
  }

  mesh(mesh: Mesh, id = this.newId('gfxObj')): number {
    const { levels, billboard } = mesh.contents;
    if (levels.length === 0 && !billboard) return this.#addMesh(mesh, id);
    const distant = levels.map(({ fromM, design }) => {
      const far = design && built(design);
      const gfxObj = far ? this.#addMesh(far, this.newId('gfxObj')) : 0;
      return { fromM, gfxObj, billboard: far?.contents.billboard };
    });
    const chain = [{ fromM: 0, gfxObj: id, billboard }, ...distant];
    const degrades = this.add(degradeInfo, degradeRecord(this.newId('degradeInfo'), chain));
    return this.#addMesh(mesh, id, degrades);
  }

  /** A GfxObj, or a Setup when the design has anything that only a Setup can hold. */
  model(design: Design): number {
    return remembered(this.#models, design, () => {
      const mesh = this.built(design);
      const { posts, lights, parts, cues, flow } = mesh.contents;
      const isPlain = !flow && [posts, lights, parts, cues].every(({ length }) => length === 0);
      return isPlain
        ? this.#part(mesh)
        : this.add(setup, this.setupOf(design, this.newId('setup')));
    });
  }

  built(design: Design): Mesh {
    return remembered(this.#built, design, () => built(design));
  }

  /** The design's own faces, if it has any, and then the parts that it adds. */
  partsOf(design: Design): BuiltPart[] {
    const mesh = this.built(design);
    const added = mesh.contents.parts.map((part) => ({ ...part, mesh: this.built(part.design) }));
    return mesh.contents.faces.length > 0 ? [{ mesh, frame: IDENTITY }, ...added] : added;
  }

  /** Adds all that a design's Setup needs, and leaves the Setup itself to the caller. */
  setupOf(design: Design, id: number, { isAnimated } = { isAnimated: true }): Setup {
    const mesh = this.built(design);
    const parts = this.partsOf(design);
    const [loop, script] = [isAnimated ? loopOf(parts) : [], defaultScriptOf(mesh, parts)];
    const ids = parts.map((part) => this.#part(part.mesh));
    return {
      ...stillSetup(id, ids, poseOf(parts, 0), extentOfParts(parts)),
      ...fittingsOf(mesh),
      defaultAnimation: loop.length > 0 ? this.animation(loop.map((parts) => ({ parts }))) : 0,
      defaultScript: script.length > 0 ? this.script(script) : 0,
    };
  }

  script(script: Script): number {
    return remembered(this.#scripts, script, () => {
      const steps = script.map(([startS, cue]) => ({ startS, hook: this.hook(cue) }));
      return this.add(physicsScript, { id: this.newId('physicsScript'), steps });
    });
  }

  hook(cue: Cue): Hook {
    if ('type' in cue) return cue;
    return {
      type: HOOK.createParticle,
      direction: 0,
      emitter: this.#emitter(cue.emitter),
      part: -1,
      offset: { ...IDENTITY, origin: cue.at },
      emitterSlot: cue.slot ?? 0,
    };
  }

  /** `step` is how far each frame carries the whole body. */
  animation(stills: readonly Still[], step?: Frame): number {
    return this.add(animation, {
      id: this.newId('animation'),
      flags: 0,
      partCount: itemAt(stills, 0).parts.length,
      frameCount: stills.length,
      rootMotion: step && packFrames(stills.map(() => step)),
      keyframes: stills.map(({ parts, hooks = [] }) => ({ partFrames: packFrames(parts), hooks })),
    });
  }

  /** A new animation, played once through. `travel` is in metres a second. */
  motion(stills: readonly Still[], travel?: Vec3): MotionData {
    const step = travel && { ...IDENTITY, origin: scale(travel, 1 / FRAMES_PER_S) };
    const clip = { lowFrame: 0, highFrame: -1, framesPerS: FRAMES_PER_S };
    return { bits: 0, flags: 0, clips: [{ animation: this.animation(stills, step), ...clip }] };
  }

  surface(material: Facing): number {
    return remembered(this.#surfaces, material, () => {
      const id = this.newId('surface');
      const record =
        material === 'clear'
          ? CLEAR_SURFACE
          : surfaceRecord(material, () => this.texture(material));
      this.entries.push({ id, bytes: encode(surface, record) });
      return id;
    });
  }

  #addMesh(mesh: Mesh, id: number, degrades?: number): number {
    const record = meshRecord(id, mesh, (material) => this.surface(material));
    return this.add(gfxObj, degrades ? { ...record, degradeInfo: degrades } : record);
  }

  #part(mesh: Mesh): number {
    return remembered(this.#parts, mesh, () => this.mesh(mesh));
  }

  #emitter(emitter: Emitter): number {
    return remembered(this.#emitters, emitter, () => {
      const { paint, sizeM } = emitter.sprite;
      const mesh = remembered(this.#sprites, emitter.sprite, () =>
        this.model(sprite(paint, sizeM)),
      );
      return this.add(particleEmitter, emitterRecord(this.newId('particleEmitter'), emitter, mesh));
    });
  }

  #pixels(picture: Picture) {
    switch (picture.kind) {
      case 'colour':
        return { format: PIXEL_FORMAT.A8R8G8B8, data: picture.bgra };
      case 'mask':
        return { format: PIXEL_FORMAT.LANDSCAPE_ALPHA, data: picture.levels };
      case 'paletted':
        return {
          format: PIXEL_FORMAT.INDEX16,
          data: encode(u16Array(picture.indices.length), picture.indices),
          palette: picture.colours ? this.#palette(picture.colours) : PERSON.basePalette,
        };
    }
  }

  #palette(colours: readonly Colour[]): number {
    const colors = new Uint32Array(PALETTE_SIZE);
    colors.set(colours.map(argb));
    return this.add(palette, { id: this.newId('palette'), colors });
  }
}
