// Kept apart from the command schemas, so that the page can use them without loading zod.

export const MAX_CHAT_LENGTH = 1000;
export const MAX_NAME_LENGTH = 32;
/** A server address, account, password or folder. */
export const MAX_FIELD_LENGTH = 4096;
/** How many lines the chat box keeps. */
export const CHAT_HISTORY_LINES = 500;
/** And of each channel, however old, so that a fight does not push out the tells. */
export const CHAT_HISTORY_LINES_A_CHANNEL = 100;
/** A screenshot crosses the port in pieces, since the browser host limits a command to 64 KB. */
export const SCREENSHOT_PART_BYTES = 48 * 1024;
