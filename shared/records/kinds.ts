// Which kind of record an id names. Ids overlap between files, so the file's kind comes first.

import type { Codec } from '../codec/index.ts';
import { animation } from './animation.ts';
import { CHAR_GEN_ID, charGen } from './char-gen.ts';
import { clothingTable } from './clothing-table.ts';
import { combatTable } from './combat-table.ts';
import { degradeInfo } from './degrade-info.ts';
import { enumIdMap, enumMapper } from './enum-maps.ts';
import { envCell } from './env-cell.ts';
import { environment } from './environment.ts';
import { EXPERIENCE_TABLE_ID, experienceTable } from './experience-table.ts';
import { gfxObj } from './gfx-obj.ts';
import { iteration, ITERATION_ID } from './iteration.ts';
import { landBlockInfo } from './land-block-info.ts';
import { landBlock } from './land-block.ts';
import { motionTable } from './motion-table.ts';
import { palette, paletteSet } from './palette.ts';
import { particleEmitter } from './particle-emitter.ts';
import { physicsScript, physicsScriptTable } from './physics-script.ts';
import { region } from './region.ts';
import { renderSurface } from './render-surface.ts';
import { scene } from './scene.ts';
import { setup } from './setup.ts';
import { SKILL_TABLE_ID, skillTable, VITAL_TABLE_ID, vitalTable } from './skill-table.ts';
import { soundTable } from './sound-table.ts';
import {
  SPELL_COMPONENT_TABLE_ID,
  SPELL_TABLE_ID,
  spellComponentTable,
  spellTable,
} from './spell-table.ts';
import { surfaceTexture } from './surface-texture.ts';
import { surface } from './surface.ts';
import {
  badDataTable,
  CHAT_POSE_TABLE_ID,
  chatPoseTable,
  contractTable,
  languageString,
  nameFilterTable,
  objectHierarchy,
  stringTable,
  tabooTable,
} from './text-tables.ts';
import { wave } from './wave.ts';

export type DatKind = 'portal' | 'cell' | 'language' | 'highres';

export interface RecordKind {
  readonly name: string;
  /** Absent for the kinds that only the retail client's UI and renderer use. */
  readonly codec?: Codec<unknown>;
}

const BY_ID = new Map<number, RecordKind>([
  [CHAR_GEN_ID, { name: 'CharGen', codec: charGen }],
  [VITAL_TABLE_ID, { name: 'VitalTable', codec: vitalTable }],
  [SKILL_TABLE_ID, { name: 'SkillTable', codec: skillTable }],
  [CHAT_POSE_TABLE_ID, { name: 'ChatPoseTable', codec: chatPoseTable }],
  [0x0e00000d, { name: 'ObjectHierarchy', codec: objectHierarchy }],
  [SPELL_TABLE_ID, { name: 'SpellTable', codec: spellTable }],
  [SPELL_COMPONENT_TABLE_ID, { name: 'SpellComponentTable', codec: spellComponentTable }],
  [EXPERIENCE_TABLE_ID, { name: 'ExperienceTable', codec: experienceTable }],
  [0x0e00001a, { name: 'BadDataTable', codec: badDataTable }],
  [0x0e00001d, { name: 'ContractTable', codec: contractTable }],
  [0x0e00001e, { name: 'TabooTable', codec: tabooTable }],
  [0x0e000020, { name: 'NameFilterTable', codec: nameFilterTable }],
  [0x0e010001, { name: 'QualityFilter' }],
  [0x0e010002, { name: 'QualityFilter' }],
]);

const BY_TOP_BYTE = new Map<number, RecordKind>([
  [0x01, { name: 'GfxObj', codec: gfxObj }],
  [0x02, { name: 'Setup', codec: setup }],
  [0x03, { name: 'Animation', codec: animation }],
  [0x04, { name: 'Palette', codec: palette }],
  [0x05, { name: 'SurfaceTexture', codec: surfaceTexture }],
  [0x06, { name: 'RenderSurface', codec: renderSurface }],
  [0x07, { name: 'RenderSurface', codec: renderSurface }],
  [0x08, { name: 'Surface', codec: surface }],
  [0x09, { name: 'MotionTable', codec: motionTable }],
  [0x0a, { name: 'Wave', codec: wave }],
  [0x0d, { name: 'Environment', codec: environment }],
  [0x0f, { name: 'PaletteSet', codec: paletteSet }],
  [0x10, { name: 'ClothingTable', codec: clothingTable }],
  [0x11, { name: 'GfxObjDegradeInfo', codec: degradeInfo }],
  [0x12, { name: 'Scene', codec: scene }],
  [0x13, { name: 'Region', codec: region }],
  [0x14, { name: 'MasterInputMap' }],
  [0x15, { name: 'RenderTexture' }],
  [0x16, { name: 'RenderMaterial' }],
  [0x17, { name: 'MaterialModifier' }],
  [0x18, { name: 'MaterialInstance' }],
  [0x20, { name: 'SoundTable', codec: soundTable }],
  [0x21, { name: 'LayoutDesc' }],
  [0x22, { name: 'EnumMapper', codec: enumMapper }],
  [0x23, { name: 'StringTable', codec: stringTable }],
  [0x24, { name: 'StringTable', codec: stringTable }],
  [0x25, { name: 'EnumIDMap', codec: enumIdMap }],
  [0x26, { name: 'ActionMap' }],
  [0x27, { name: 'DualEnumIDMap', codec: enumIdMap }],
  [0x30, { name: 'CombatTable', codec: combatTable }],
  [0x31, { name: 'LanguageString', codec: languageString }],
  [0x32, { name: 'ParticleEmitter', codec: particleEmitter }],
  [0x33, { name: 'PhysicsScript', codec: physicsScript }],
  [0x34, { name: 'PhysicsScriptTable', codec: physicsScriptTable }],
  [0x39, { name: 'MasterProperty' }],
  [0x40, { name: 'Font' }],
  [0x41, { name: 'LanguageInfo' }],
  [0x78, { name: 'DBProperties' }],
]);

const UNKNOWN: RecordKind = { name: 'Unknown' };

export function recordKind(file: DatKind, id: number): RecordKind {
  // Its low half looks like a cell's, so it is tested first.
  if (id === ITERATION_ID) return { name: 'Iteration', codec: iteration };
  if (file !== 'cell') return BY_ID.get(id) ?? BY_TOP_BYTE.get(id >>> 24) ?? UNKNOWN;
  const low = id & 0xffff;
  if (low === 0xffff) return { name: 'LandBlock', codec: landBlock };
  if (low === 0xfffe) return { name: 'LandBlockInfo', codec: landBlockInfo };
  return low >= 0x100 ? { name: 'EnvCell', codec: envCell } : UNKNOWN;
}
