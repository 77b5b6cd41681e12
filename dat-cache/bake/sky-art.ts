// Merges a day group's models into one mesh, so that the whole sky is one draw. Whatever can't be
// read is left out, since a placeholder here would fill the screen.

import {
  PLACEHOLDER_FINISH,
  placementPose,
  RESTING_PLACEMENT,
  type MeshSection,
  type Paint,
} from '../../shared/assets/index.ts';
import { MAX_SKY_PIECES, SKY_BLENDS, type DayGroup, type SkyArt } from '../../shared/assets/sky.ts';
import { add, IDENTITY, length, rotate, type Frame, type Vec3 } from '../../shared/space/frame.ts';
import type { Image } from '../pixels/image.ts';
import { bakeAlmanac } from './almanac.ts';
import { bakeMesh, bakeModel } from './model.ts';
import type { RecordSource } from './record-source.ts';
import { findImage, stackOf, swatch } from './texture-stack.ts';

/** Retail's days use about a dozen. */
const MAX_TEXTURES = 32;
/** A part that stays this near the eye only anchors a script. */
const ANCHOR_REACH_M = 2;

interface PlacedSection {
  readonly section: MeshSection;
  readonly frame: Frame;
  readonly scale: Vec3;
}

export function bakeSkyArt(source: RecordSource, dayGroup: number): SkyArt {
  const group = bakeAlmanac(source).dayGroups[dayGroup];
  if (!group) throw new Error(`the region has no day group ${dayGroup}`);
  const layers = new Layers(source);
  const pieces: SkyArt['pieces'][number][] = [];
  const positions: number[] = [];
  const normals: number[] = [];
  const mappings: number[] = [];
  const finishes: number[] = [];
  const indices: number[] = [];
  for (const { object, model, scrolls } of candidatesOf(group)) {
    if (pieces.length === MAX_SKY_PIECES) break;
    const indicesBefore = indices.length;
    for (const { section, frame, scale } of source.tolerate(() => sectionsOf(source, model)) ??
      []) {
      const { paint, blend, opacity, luminosity } = section.finish;
      const layer = section.finish === PLACEHOLDER_FINISH ? undefined : layers.of(paint);
      if (layer === undefined) continue;
      const clipped = paint.kind === 'texture' && paint.clipMap && blend === 'opaque';
      const tiles = scrolls || (paint.kind === 'texture' && paint.repeats);
      const finish = [opacity, luminosity, SKY_BLENDS.indexOf(clipped ? 'alpha' : blend), +tiles];
      const first = positions.length / 3;
      for (const index of section.indices) indices.push(first + index);
      for (let vertex = 0; vertex < section.positions.length / 3; vertex++) {
        const [x, y, z] = vectorAt(section.positions, vertex);
        const stretched: Vec3 = [x * scale[0], y * scale[1], z * scale[2]];
        positions.push(...add(frame.origin, rotate(stretched, frame.rotation)));
        normals.push(...rotate(vectorAt(section.normals, vertex), frame.rotation));
        mappings.push(...section.uvs.subarray(vertex * 2, vertex * 2 + 2), layer, pieces.length);
        finishes.push(...finish);
      }
    }
    if (indices.length > indicesBefore) pieces.push({ object, model });
  }
  return {
    pieces,
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    mappings: Float32Array.from(mappings),
    finishes: Float32Array.from(finishes),
    indices: Uint32Array.from(indices),
    textures: stackOf(layers.images),
  };
}

function vectorAt(values: Float32Array, index: number): Vec3 {
  return [values[index * 3] ?? 0, values[index * 3 + 1] ?? 0, values[index * 3 + 2] ?? 0];
}

/** Every model that each object shows in a day. Those that go over the land come last. */
function candidatesOf({ objects, times }: DayGroup) {
  const changes = times.flatMap((time) => time.changes);
  return objects
    .flatMap(({ model: own, inFront, scroll }, object) => {
      const others = changes.flatMap((change) => (change.object === object ? change.model : []));
      const scrolls = scroll.some((speed) => speed !== 0);
      return [...new Set([own, ...others])].map((model) => ({ object, model, inFront, scrolls }));
    })
    .filter(({ model }) => model !== 0)
    .toSorted((a, b) => +a.inFront - +b.inFront);
}

function sectionsOf(source: RecordSource, id: number): PlacedSection[] {
  const model = bakeModel(source, id);
  const pose = placementPose(model, RESTING_PLACEMENT);
  return model.parts.flatMap(({ gfxObj, scale }, part) => {
    const frame = pose[part] ?? IDENTITY;
    const { sections, centre, radiusM } = bakeMesh(source, gfxObj);
    const reachM = length(frame.origin) + (length(centre) + radiusM) * Math.max(...scale);
    return reachM < ANCHOR_REACH_M ? [] : sections.map((section) => ({ section, frame, scale }));
  });
}

class Layers {
  readonly images: Image[] = [];
  readonly #source: RecordSource;
  readonly #known = new Map<string, number | undefined>();

  constructor(source: RecordSource) {
    this.#source = source;
  }

  of(paint: Paint): number | undefined {
    const key = paint.kind === 'colour' ? paint.colour.join() : `${paint.id} ${paint.clipMap}`;
    if (!this.#known.has(key) && this.images.length < MAX_TEXTURES) {
      const image =
        paint.kind === 'colour'
          ? swatch([...paint.colour.map((part) => part * 255), 255])
          : findImage(this.#source, paint.id, paint.clipMap);
      this.#known.set(key, image && this.images.push(image) - 1);
    }
    return this.#known.get(key);
  }
}
