/** What a line of chat is, which decides its colour and the filters that apply to it. */
export const CHAT_TYPE = {
  broadcast: 0x00,
  allChannels: 0x01,
  speech: 0x02,
  tell: 0x03,
  outgoingTell: 0x04,
  system: 0x05,
  combat: 0x06,
  magic: 0x07,
  channel: 0x08,
  channelSend: 0x09,
  social: 0x0a,
  socialSend: 0x0b,
  emote: 0x0c,
  advancement: 0x0d,
  abuse: 0x0e,
  help: 0x0f,
  appraisal: 0x10,
  spellcasting: 0x11,
  allegiance: 0x12,
  fellowship: 0x13,
  worldBroadcast: 0x14,
  combatEnemy: 0x15,
  combatSelf: 0x16,
  recall: 0x17,
  craft: 0x18,
  salvaging: 0x19,
  adminTell: 0x1f,
} as const;

/** The older channels, which a ChatChannel names. */
export const CHANNEL = {
  fellowship: 0x800,
  vassals: 0x1000,
  patron: 0x2000,
  monarch: 0x4000,
  coVassals: 0x1000000,
  allegianceBroadcast: 0x2000000,
  /** News for a fellowship, which has no speaker. */
  fellowshipBroadcast: 0x4000000,
} as const;

/** Those that a server opens only to its staff, by the names that its list of them gives. */
export const STAFF_CHANNEL = {
  Abuse: 0x001,
  Admin: 0x002,
  Audit: 0x004,
  Av1: 0x008,
  Av2: 0x010,
  Av3: 0x020,
  Sentinel: 0x200,
  Help: 0x400,
} as const;

/** What kind a chat room is. The three between `society` and `olthoi` are the societies' own. */
export const ROOM_TYPE = {
  allegiance: 1,
  general: 2,
  trade: 3,
  lfg: 4,
  roleplay: 5,
  society: 6,
  olthoi: 10,
} as const;

export const ROOM_FOUND_BY = { type: 1, id: 2 } as const;

export const FRIENDS_UPDATE = { all: 0, added: 1, removed: 2, status: 4 } as const;

/** The chat types that can be squelched. A squelch has one bit for each, by its number. */
export const SQUELCH_KINDS = {
  speech: CHAT_TYPE.speech,
  tell: CHAT_TYPE.tell,
  emote: CHAT_TYPE.emote,
  fellowship: CHAT_TYPE.fellowship,
  allegiance: CHAT_TYPE.allegiance,
  combat: CHAT_TYPE.combat,
  combat_self: CHAT_TYPE.combatSelf,
  combat_enemy: CHAT_TYPE.combatEnemy,
  magic: CHAT_TYPE.magic,
  spellcasting: CHAT_TYPE.spellcasting,
  appraisal: CHAT_TYPE.appraisal,
  recall: CHAT_TYPE.recall,
  craft: CHAT_TYPE.craft,
  salvaging: CHAT_TYPE.salvaging,
} as const;

export const SQUELCH_ALL = 0xffffffff;

export function squelchMask(chatType: number): number {
  return chatType === CHAT_TYPE.allChannels ? SQUELCH_ALL : 2 ** chatType;
}

export function isSquelched(mask: number, chatType: number): boolean {
  return (~mask & squelchMask(chatType)) === 0;
}

/** The property that names the head of a player's allegiance. */
export const MONARCH_PROPERTY = 26;
