import type { NewEntry } from '../../../../dat-cache/container/write-dat.ts';
import { encode, u16Array, type Codec } from '../../../../shared/codec/index.ts';
import {
  animation,
  gfxObj,
  packFrames,
  PIXEL_FORMAT,
  renderSurface,
  setup,
  SETUP_FLAG,
  surface,
  SURFACE_FLAG,
  surfaceTexture,
  type Keyframe,
} from '../../../../shared/records/index.ts';
import { IDENTITY, type Frame } from '../../../../shared/space/frame.ts';
import type { Picture } from '../art/canvas.ts';
import { argb, rgb } from '../art/colour.ts';
import type { Material } from '../art/paint.ts';
import { built, extentOf, type Design, type Light, type Mesh } from '../mesh/mesh.ts';
import { PERSON } from '../person/wardrobe.ts';
import { itemAt } from '../random.ts';
import type { Facing } from './geometry.ts';
import { meshRecord } from './mesh-record.ts';
import { stillSetup } from './setup-record.ts';

const TOP_BYTES = {
  gfxObj: 0x01,
  setup: 0x02,
  animation: 0x03,
  surfaceTexture: 0x05,
  renderSurface: 0x06,
  surface: 0x08,
  environment: 0x0d,
  scene: 0x12,
} as const;

/** Lower numbers belong to records whose ids others know. */
const FIRST_FREE_NUMBER = 0x1000;
const TEXTURE_2D = 2;
const LIGHT_INTENSITY = 100;
const CLEAR = {
  flags: SURFACE_FLAG.solid | SURFACE_FLAG.translucent,
  color: 0,
  translucency: 1,
  luminosity: 0,
  diffuse: 1,
};

function remembered<K, V>(known: Map<K, V>, key: K, make: () => V): V {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

function pixelsOf(picture: Picture) {
  switch (picture.kind) {
    case 'colour':
      return { format: PIXEL_FORMAT.A8R8G8B8, data: picture.bgra };
    case 'mask':
      return { format: PIXEL_FORMAT.LANDSCAPE_ALPHA, data: picture.levels };
    case 'paletted':
      return {
        format: PIXEL_FORMAT.INDEX16,
        data: encode(u16Array(picture.indices.length), picture.indices),
        palette: PERSON.basePalette,
      };
  }
}

function lightRecord({ point, colour, reachM }: Light) {
  return {
    frame: { ...IDENTITY, origin: point },
    color: argb(rgb(colour)),
    intensity: LIGHT_INTENSITY,
    falloffM: reachM,
    coneAngle: 0,
  };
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
      const picture = material.draw();
      const image = this.add(renderSurface, {
        id: this.newId('renderSurface'),
        category: 0,
        width: picture.width,
        height: picture.height,
        ...pixelsOf(picture),
      });
      const id = material.texture ?? this.newId('surfaceTexture');
      return this.add(surfaceTexture, { id, category: 0, type: TEXTURE_2D, images: [image] });
    });
  }

  mesh(mesh: Mesh, id = this.newId('gfxObj')): number {
    return this.add(
      gfxObj,
      meshRecord(id, mesh, (material) => this.surface(material)),
    );
  }

  /** A GfxObj, or a Setup round it when the design has posts or lights, which only a Setup can hold. */
  model(design: Design): number {
    return remembered(this.#models, design, () => {
      const mesh = built(design);
      const part = this.mesh(mesh);
      const { posts, lights, solids } = mesh.contents;
      if (posts.length + lights.length === 0) return part;
      return this.add(setup, {
        ...stillSetup(this.newId('setup'), [part], [IDENTITY], extentOf(mesh)),
        cylinders: posts.map(({ base, radiusM, heightM }) => ({
          base,
          radius: radiusM,
          height: heightM,
        })),
        flags: solids.length > 0 ? SETUP_FLAG.physicsBsp : 0,
        lights: new Map(lights.map(lightRecord).entries()),
      });
    });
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

  surface(material: Facing): number {
    return remembered(this.#surfaces, material, () => {
      const id = this.newId('surface');
      const record = material === 'clear' ? CLEAR : this.#textured(material);
      this.entries.push({ id, bytes: encode(surface, record) });
      return id;
    });
  }

  #textured(material: Material) {
    return {
      flags: SURFACE_FLAG.image | (material.finish === 'translucent' ? SURFACE_FLAG.alpha : 0),
      texture: this.texture(material),
      palette: 0,
      translucency: 0,
      luminosity: material.finish === 'glowing' ? 1 : 0,
      diffuse: 1,
    };
  }
}
