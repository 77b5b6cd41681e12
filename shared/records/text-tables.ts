// Tables that mostly hold text: UI strings, emotes, contracts and the rules for names.

import { list, position, recursive, struct, u16, u32, u8 } from '../codec/index.ts';
import {
  ids,
  obfuscatedText,
  packedTable,
  packedText,
  table,
  text,
  wideText,
} from './primitives.ts';

export const languageString = struct({ id: u32, text: packedText });

const phrase = struct({
  variableNames: list(u16, wideText),
  variables: list(u16, wideText),
  /** The pieces of text between the variables. */
  parts: list(u32, wideText),
  variableIds: ids,
  flags: u8,
});

export const stringTable = struct({ id: u32, language: u32, phrases: packedTable(u32, phrase) });

export const CHAT_POSE_TABLE_ID = 0x0e000007;

export const chatPoseTable = struct({
  id: u32,
  poses: table(text, text),
  emotes: table(text, struct({ toSelf: text, toOthers: text })),
});

const contract = struct({
  version: u32,
  contract: u32,
  name: text,
  description: text,
  progress: text,
  startNpc: text,
  endNpc: text,
  stampedFlag: text,
  startedFlag: text,
  finishedFlag: text,
  progressFlag: text,
  timerFlag: text,
  repeatFlag: text,
  startPosition: position,
  endPosition: position,
  questPosition: position,
});

export const contractTable = struct({ id: u32, contracts: table(u32, contract) });

/** Patterns that names may not match, by audience. */
export const tabooTable = struct({
  id: u32,
  audiences: packedTable(u32, packedTable(u32, list(u32, packedText))),
});

const nameRules = struct({
  maxRepeatedLetters: u32,
  maxVowelRun: u32,
  vowelWithinFirst: u32,
  vowelWithinEvery: u32,
  extraCharacters: wideText,
  letterGroups: list(u32, wideText),
});

export const nameFilterTable = struct({ id: u32, languages: packedTable(u32, nameRules) });

/** Weenies that should no longer exist. */
export const badDataTable = struct({ id: u32, weenies: table(u32, u32) });

interface MenuItem {
  readonly name: string;
  readonly weenie: number;
  readonly items: readonly MenuItem[];
}

/** The menu from which admins created objects. */
export const objectHierarchy = struct({
  id: u32,
  root: recursive<MenuItem>((self) =>
    struct({ name: obfuscatedText, weenie: u32, items: list(u32, self) }),
  ),
});
