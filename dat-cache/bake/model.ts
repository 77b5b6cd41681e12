import type { Lamp, MeshAsset, Model } from '../../shared/assets/index.ts';
import {
  degradeInfo,
  gfxObj,
  recordKind,
  setup,
  unpackFrames,
  type GfxObj,
  type Setup,
} from '../../shared/records/index.ts';
import { scale } from '../../shared/space/frame.ts';
import { rgbOf } from './finish.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { damaged, type RecordSource } from './record-source.ts';

const UNSCALED = [1, 1, 1] as const;
/** Retail lets a light that never moves reach this many times its falloff. */
const REACH_PER_FALLOFF = 1.3;
const MAX_LAMP_REACH_M = 30;

/** Nothing for a model that is a bare GfxObj. */
export function setupOf(source: RecordSource, id: number): Setup | undefined {
  return recordKind('portal', id).codec === gfxObj ? undefined : source.need('portal', setup, id);
}

export function lampsOf(record: Setup | undefined): Lamp[] {
  return [...(record?.lights.values() ?? [])]
    .filter(({ intensity, falloffM }) => intensity > 0 && falloffM > 0)
    .map((light) => ({
      point: light.frame.origin,
      colour: scale(rgbOf(light.color), Math.min(1, light.intensity)),
      reachM: Math.min(MAX_LAMP_REACH_M, light.falloffM * REACH_PER_FALLOFF),
    }))
    .filter(({ point }) => point.every(Number.isFinite));
}

export function bakeModel(source: RecordSource, id: number): Model {
  const record = setupOf(source, id);
  return {
    parts: (record?.parts ?? [id]).map((part, index) => ({
      gfxObj: part,
      scale: record?.scales?.[index] ?? UNSCALED,
    })),
    placements: new Map(
      [...(record?.placements ?? [])].map(([key, pose]) => [key, unpackFrames(pose.partFrames)]),
    ),
    holdingLocations: record?.holdingLocations ?? new Map(),
    heightM: record?.heightM ?? 0,
    radiusM: record?.radiusM ?? 0,
    motionTable: record?.defaultMotionTable ?? 0,
    animation: record?.defaultAnimation ?? 0,
    lamps: lampsOf(record),
  };
}

export function bakeMesh(source: RecordSource, id: number): MeshAsset {
  const record = closeUp(source, source.need('portal', gfxObj, id));
  const builder = new MeshBuilder();
  try {
    if (record) builder.add({ ...record, polygons: record.polygons?.values() ?? [] });
  } catch (cause) {
    throw damaged('portal', id, cause);
  }
  return builder.build(source);
}

/**
 * What retail draws at no distance, which is often a finer mesh than the one that a Setup names.
 * For a marker that only the game's editors showed, it is nothing.
 */
function closeUp(source: RecordSource, named: GfxObj): GfxObj | undefined {
  const id = named.degradeInfo;
  const levels = id ? source.tolerate(() => source.need('portal', degradeInfo, id).levels) : [];
  const level = levels?.find(({ idealDistanceM }) => idealDistanceM > 0) ?? levels?.at(-1);
  if (!level) return named;
  if (level.gfxObj === 0) return undefined;
  return source.tolerate(() => source.need('portal', gfxObj, level.gfxObj)) ?? named;
}
