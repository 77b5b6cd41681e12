import type { AssetOf, AssetRequest } from '../../shared/assets/index.ts';
import { bakeAlmanac } from './almanac.ts';
import { bakeCollision } from './collision.ts';
import { bakeCreation } from './creation.ts';
import { bakeEffectTable, bakeEmitter, bakeScript } from './effects.ts';
import { bakeFloorPlan } from './floor-plan.ts';
import { bakeIcon } from './icon.ts';
import { bakeInterior } from './interior.ts';
import { bakeLandblock } from './landblock.ts';
import { bakeLandscape } from './landscape.ts';
import { bakeMapTile } from './map-tile.ts';
import { bakeMesh, bakeModel } from './model.ts';
import { bakeAnimation, bakeMotion } from './motion.ts';
import { bakeNewcomer } from './newcomer.ts';
import { bakePoses } from './poses.ts';
import type { RecordSource } from './record-source.ts';
import { bakePalette, bakeSheet } from './sheet.ts';
import { bakeSkills } from './skills.ts';
import { bakeSkyArt } from './sky-art.ts';
import { bakeShape } from './solid-shape.ts';
import { bakeInterfaceSounds, bakeLandSounds, bakeSounds } from './sounds.ts';
import { bakeSpells } from './spells.ts';
import { bakeTexture, sharpestImage } from './texture.ts';
import { bakeWave } from './wave.ts';

/** Raise this whenever the same DATs would bake to something different. */
export const BAKER_VERSION = 14;

/** Throws if the asset can't be made at all. */
export function bake(source: RecordSource, request: AssetRequest): AssetOf<AssetRequest> {
  switch (request.kind) {
    case 'collision':
      return bakeCollision(source, request.landblock);
    case 'shape':
      return bakeShape(source, request.id);
    case 'motion':
      return bakeMotion(source, request.table);
    case 'animation':
      return bakeAnimation(source, request.id);
    case 'landscape':
      return bakeLandscape(source);
    case 'almanac':
      return bakeAlmanac(source);
    case 'sky':
      return bakeSkyArt(source, request.dayGroup);
    case 'landblock':
      return bakeLandblock(source, request.landblock);
    case 'rooms':
    case 'dungeon':
      return bakeInterior(source, request.landblock, request.kind);
    case 'floor-plan':
      return bakeFloorPlan(source, request.landblock);
    case 'map-tile':
      return bakeMapTile(source, request);
    case 'model':
      return bakeModel(source, request.id);
    case 'mesh':
      return bakeMesh(source, request.id);
    case 'newcomer':
      return bakeNewcomer(source);
    case 'skills':
      return bakeSkills(source);
    case 'spells':
      return bakeSpells(source);
    case 'poses':
      return bakePoses(source);
    case 'creation':
      return bakeCreation(source);
    case 'icon':
      return bakeIcon(source, request);
    case 'script':
      return bakeScript(source, request.id);
    case 'effects':
      return bakeEffectTable(source, request.id);
    case 'emitter':
      return bakeEmitter(source, request.id);
    case 'wave':
      return bakeWave(source, request.id);
    case 'sounds':
      return bakeSounds(source, request.id);
    case 'interface-sounds':
      return bakeInterfaceSounds(source);
    case 'land-sounds':
      return bakeLandSounds(source, request.landblock);
    case 'sheet':
      return bakeSheet(source, request);
    case 'own-palette':
      return { palette: sharpestImage(source, request.id).palette ?? 0 };
    case 'palette':
      return bakePalette(source, request.id);
    case 'texture':
      return bakeTexture(source, request);
  }
}
