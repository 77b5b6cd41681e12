import type { Facing, Lamp, MeshAsset, Model } from '../../shared/assets/index.ts';
import {
  degradeInfo,
  gfxObj,
  recordKind,
  setup,
  unpackFrames,
  type GfxObj,
  type Setup,
} from '../../shared/records/index.ts';
import { length, scale, subtract } from '../../shared/space/frame.ts';
import { rgbOf } from './finish.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { damaged, type RecordSource } from './record-source.ts';

const UNSCALED = [1, 1, 1] as const;
/** Retail lets a light that never moves reach this many times its falloff. */
const REACH_PER_FALLOFF = 1.3;
const MAX_LAMP_REACH_M = 30;
/** Retail measures the distances of a DegradeInfo from this far away. */
const UNDEGRADED_M = 50;
/** Retail has up to six or so. */
const MAX_LEVELS = 16;
/** By a level's mode. */
const FACINGS: Readonly<Record<number, Facing>> = { 2: 'viewer', 3: 'x', 4: 'y', 5: 'z' };

/** Nothing for a model that is a bare GfxObj. */
export function setupOf(source: RecordSource, id: number): Setup | undefined {
  return recordKind('portal', id).codec === gfxObj ? undefined : source.need('portal', setup, id);
}

function lampsOf(record: Setup | undefined): Lamp[] {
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
    script: record?.defaultScript ?? 0,
    lamps: lampsOf(record),
  };
}

/**
 * With a DegradeInfo, the nearest level is often a finer mesh than the one that a Setup names. For
 * a marker that only the game's editors showed, it is nothing.
 */
export function bakeMesh(source: RecordSource, id: number): MeshAsset {
  const named = source.need('portal', gfxObj, id);
  const chain = named.degradeInfo;
  const listed =
    (chain ? source.tolerate(() => source.need('portal', degradeInfo, chain).levels) : []) ?? [];
  // A level ends at its ideal distance, so one with none is never chosen unless it is the last.
  const levels = listed
    .filter(({ idealDistanceM }, index) => idealDistanceM > 0 || index === listed.length - 1)
    .slice(0, MAX_LEVELS)
    .map((level) => {
      const find = () =>
        source.tolerate(() => source.need('portal', gfxObj, level.gfxObj)) ?? named;
      const mesh = meshOf(source, level.gfxObj === 0 ? undefined : find());
      return { ...level, mesh, facing: FACINGS[level.mode] ?? 'fixed' };
    });
  const [nearest, ...rest] = levels;
  if (!nearest) return meshOf(source, named);
  const { centre } = nearest.mesh;
  const reaches = levels
    .filter(({ mesh }) => mesh.sections.length > 0)
    .map(({ mesh }) => length(subtract(mesh.centre, centre)) + mesh.radiusM);
  const farther = rest.map(({ mesh, facing }, index) => {
    const { idealDistanceM, maxDistanceM } = levels[index] ?? nearest;
    const latestFromM = UNDEGRADED_M + Math.max(idealDistanceM, maxDistanceM);
    return {
      sections: mesh.sections,
      facing,
      idealFromM: UNDEGRADED_M + idealDistanceM,
      latestFromM,
    };
  });
  return { ...nearest.mesh, radiusM: Math.max(0, ...reaches), facing: nearest.facing, farther };
}

function meshOf(source: RecordSource, record: GfxObj | undefined): MeshAsset {
  const builder = new MeshBuilder();
  try {
    if (record) builder.add({ ...record, polygons: record.polygons?.values() ?? [] });
  } catch (cause) {
    throw damaged('portal', record?.id ?? 0, cause);
  }
  return builder.build(source);
}
