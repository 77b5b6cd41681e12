/** An EnumMapper, in the portal file. */
export const TITLE_KEYS_ID = 0x22000041;
/** A StringTable in the language file, which has each title under the hash of its key. */
export const TITLE_WORDS_ID = 0x2300000e;
