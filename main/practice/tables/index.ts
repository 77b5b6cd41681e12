// The game's tables for the practice world, as portal records.

import type { NewEntry } from '../../../dat-cache/container/write-dat.ts';
import { encode, type Codec } from '../../../shared/codec/index.ts';
import {
  charGen,
  chatPoseTable,
  combatTable,
  enumIdMap,
  enumMapper,
  experienceTable,
  gfxObj,
  setup,
  skillTable,
  spellComponentTable,
  spellTable,
  stringTable,
  surface,
  vitalTable,
} from '../../../shared/records/index.ts';
import { COMBAT_TABLE } from './combat.ts';
import { CHAR_GEN } from './creation.ts';
import { EXPERIENCE } from './experience.ts';
import { TOKEN, TOKEN_SURFACE, tokenModel, tokenSetups } from './items.ts';
import { COMPONENT_TABLE, COMPONENT_WEENIES, SPELLS } from './magic.ts';
import { CHAT_POSES } from './poses.ts';
import { SKILLS, VITALS } from './skills.ts';
import { TITLE_KEYS, TITLE_WORDS } from './titles.ts';

export { CHAR_GEN, SKILLS };

function entry<T extends { readonly id: number }>(codec: Codec<T>, record: NoInfer<T>): NewEntry {
  return { id: record.id, bytes: encode(codec, record) };
}

export function languageEntries(): NewEntry[] {
  return [entry(stringTable, TITLE_WORDS)];
}

export function tableEntries(): NewEntry[] {
  return [
    entry(charGen, CHAR_GEN),
    entry(vitalTable, VITALS),
    entry(skillTable, SKILLS),
    entry(experienceTable, EXPERIENCE),
    entry(spellTable, SPELLS),
    entry(spellComponentTable, COMPONENT_TABLE),
    entry(enumIdMap, COMPONENT_WEENIES),
    entry(combatTable, COMBAT_TABLE),
    entry(chatPoseTable, CHAT_POSES),
    entry(enumMapper, TITLE_KEYS),
    entry(gfxObj, tokenModel()),
    { id: TOKEN.surface, bytes: encode(surface, TOKEN_SURFACE) },
    ...tokenSetups().map((record) => entry(setup, record)),
  ];
}
