// Assets are plain data baked from DAT records. They survive CBOR and structured clone.

import { hex } from '../hex.ts';
import type { LandblockCollision, SolidShape } from './collision.ts';
import type { CreationRules } from './creation.ts';
import type { EffectTable, EmitterAsset, Script } from './effects.ts';
import { iconKey } from './icon.ts';
import type { Interior } from './interior.ts';
import type { LandblockView, Landscape } from './landscape.ts';
import type { FloorPlan, MapTile } from './maps.ts';
import type { MeshAsset, Model, TextureAsset } from './model.ts';
import type { AnimationAsset, MotionSet } from './motion.ts';
import type { Newcomer } from './newcomer.ts';
import type { Poses } from './poses.ts';
import type { AssetRequest } from './request-schema.ts';
import type { PaletteAsset, Sheet } from './sheet.ts';
import type { SkillRules } from './skills.ts';
import type { Almanac, SkyArt } from './sky.ts';
import type { LandSounds, Sounds, WaveAsset } from './sound.ts';
import type { Spellcraft } from './spells.ts';

interface AssetsByKind {
  collision: LandblockCollision;
  shape: SolidShape;
  motion: MotionSet;
  animation: AnimationAsset;
  landscape: Landscape;
  almanac: Almanac;
  sky: SkyArt;
  landblock: LandblockView;
  rooms: Interior;
  dungeon: Interior;
  'floor-plan': FloorPlan;
  'map-tile': MapTile;
  model: Model;
  mesh: MeshAsset;
  texture: TextureAsset;
  sheet: Sheet;
  'own-palette': Pick<TextureAsset, 'palette'>;
  palette: PaletteAsset;
  newcomer: Newcomer;
  skills: SkillRules;
  spells: Spellcraft;
  poses: Poses;
  creation: CreationRules;
  icon: TextureAsset;
  script: Script;
  effects: EffectTable;
  emitter: EmitterAsset;
  wave: WaveAsset;
  sounds: Sounds;
  'interface-sounds': Sounds;
  'land-sounds': LandSounds;
}

export type RequestOf<Kind extends AssetRequest['kind']> = Extract<AssetRequest, { kind: Kind }>;

export type AssetOf<Request extends AssetRequest> = AssetsByKind[Request['kind']];

export type AssetOutcome<Request extends AssetRequest = AssetRequest> =
  | { readonly ok: true; readonly asset: AssetOf<Request> }
  | { readonly ok: false; readonly reason: string };

/** The part of an AbortSignal that a load uses. */
export interface Cancellation {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

export const CANCELLED = { ok: false, reason: 'it is no longer wanted' } as const;

export interface AssetSource {
  /** Never rejects. A load that is called off gives `CANCELLED` at once. */
  load<Request extends AssetRequest>(
    request: Request,
    signal?: Cancellation,
  ): Promise<AssetOutcome<Request>>;
}

/** Equal for requests that give the same asset, and fit for a log line. */
export function assetKey(request: AssetRequest): string {
  switch (request.kind) {
    case 'sky':
      return `sky ${request.dayGroup}`;
    case 'almanac':
    case 'landscape':
    case 'newcomer':
    case 'skills':
    case 'spells':
    case 'poses':
    case 'creation':
    case 'interface-sounds':
      return request.kind;
    case 'collision':
    case 'landblock':
    case 'rooms':
    case 'dungeon':
    case 'floor-plan':
    case 'land-sounds':
      return `${request.kind} ${hex(request.landblock, 4)}`;
    case 'map-tile':
      return `map-tile ${request.column},${request.row} of ${request.span}`;
    case 'motion':
      return `motion ${hex(request.table)}`;
    case 'animation':
    case 'model':
    case 'shape':
    case 'mesh':
    case 'own-palette':
    case 'palette':
    case 'script':
    case 'effects':
    case 'emitter':
    case 'wave':
    case 'sounds':
      return `${request.kind} ${hex(request.id)}`;
    case 'icon':
      return iconKey(request);
    case 'sheet':
      return `sheet ${hex(request.id)} of ${request.form}`;
    case 'texture':
      return [
        `texture ${hex(request.id)}`,
        ...(request.clipMap ? ['clipped'] : []),
        ...(request.palette === 0 ? [] : [`in ${hex(request.palette)}`]),
        ...request.subPalettes.map((dye) => `${hex(dye.palette)}@${dye.offset}+${dye.count}`),
      ].join(' ');
  }
}
