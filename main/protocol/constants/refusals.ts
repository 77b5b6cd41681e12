// Why a server turns a player or a new character away, or turns down what they ask.

/** What WeenieError and UseDone carry. Some are only news. */
export const WEENIE_ERROR = {
  tooBusy: 0x1d,
  cancelled: 0x36,
  leftTheWorld: 0x3b,
  teleported: 0x3c,
  killedYourself: 0x4a,
  alreadySworn: 0x40b,
  noAllegiance: 0x414,
  fellowshipIgnored: 0x417,
  notLeader: 0x41d,
  fellowshipFull: 0x41e,
  channelClosed: 0x423,
  craftFailedQuietly: 0x436,
  noHouse: 0x47f,
  oathIgnored: 0x48e,
  movedTooFar: 0x498,
  noSuchPlace: 0x499,
  teleportedTooRecently: 0x4a7,
  fellowshipDeclined: 0x4db,
  fellowshipOpened: 0x50b,
  fellowshipClosed: 0x50c,
  newLeader: 0x50d,
  passedLeadership: 0x50e,
  noFellowship: 0x50f,
  hooksFullQuietly: 0x511,
  joinedChannel: 0x51b,
  leftChannel: 0x51c,
  chatRoomsOpen: 0x51d,
  blocked: 0x51f,
  notOnline: 0x52b,
  noAuthority: 0x535,
  recallsDisabled: 0x55d,
  away: 0x55e,
} as const;

export const CHARACTER_ERROR = {
  accountInUse: 0x01,
  accountUnreadable: 0x03,
  serverLost: 0x04,
  logOffFailed: 0x05,
  deleteFailed: 0x06,
  serverCrashed: 0x08,
  accountInvalid: 0x09,
  noSuchAccount: 0x0a,
  enterFailed: 0x0b,
  stressAccount: 0x0c,
  characterInWorld: 0x0d,
  accountMissing: 0x0e,
  characterNotOwned: 0x0f,
  characterStuckInWorld: 0x10,
  characterTooOld: 0x11,
  characterDamaged: 0x12,
  startServerDown: 0x13,
  noPlace: 0x14,
  serverFull: 0x15,
  characterSaving: 0x17,
  subscriptionEnded: 0x18,
} as const;

const CHARACTER_ERROR_TEXT: Record<keyof typeof CHARACTER_ERROR, string> = {
  accountInUse: 'This account is already logged in; wait a minute and try again.',
  accountUnreadable: 'The server could not read this account.',
  serverLost: 'The server ended the connection.',
  logOffFailed: 'The server could not take this character out of the world.',
  deleteFailed: 'The server refused to delete this character.',
  serverCrashed: 'The server stopped unexpectedly.',
  accountInvalid: 'The server does not accept this account name, or the password is missing.',
  noSuchAccount: 'The server has no account of this name.',
  enterFailed: 'The server could not bring this character into the world.',
  stressAccount: 'This account is for load testing and cannot enter the world.',
  characterInWorld: 'This character has not left the world yet; wait a minute and try again.',
  accountMissing: "The server cannot find this character's account.",
  characterNotOwned: 'This character belongs to another account or is being deleted.',
  characterStuckInWorld: 'The server still holds a character of this account in the world.',
  characterTooOld: 'This character is too old for the server to load.',
  characterDamaged: "The server's copy of this character is damaged.",
  startServerDown: 'The part of the world where this character stands is not running.',
  noPlace: 'The server found nowhere to put this character.',
  serverFull: 'The server is full, closed or shutting down.',
  characterSaving: 'The server is still saving this character; try again shortly.',
  subscriptionEnded: "This account's subscription has run out.",
};

export const CREATE_RESULT = {
  ok: 1,
  pending: 2,
  nameInUse: 3,
  nameBanned: 4,
  invalid: 5,
  databaseDown: 6,
  notAdmin: 7,
} as const;

const CREATE_RESULT_TEXT: Record<keyof typeof CREATE_RESULT, string> = {
  ok: 'The character is ready.',
  pending: 'The server is not making characters of this kind now.',
  nameInUse: 'Another character already has this name.',
  nameBanned: 'The server does not allow this name.',
  invalid: "This character breaks the server's rules for a new one.",
  databaseDown: 'The server could not save this character.',
  notAdmin: 'This account may not make a staff character.',
};

function sentenceFor<Name extends string>(
  code: number,
  codes: Readonly<Record<Name, number>>,
  sentences: Readonly<Record<Name, string>>,
): string {
  const name = (Object.keys(codes) as Name[]).find((key) => codes[key] === code);
  return name ? sentences[name] : `The server refused, giving the unknown reason ${code}.`;
}

export function describeCharacterError(error: number): string {
  return sentenceFor(error, CHARACTER_ERROR, CHARACTER_ERROR_TEXT);
}

export function describeCreateResult(result: number): string {
  return sentenceFor(result, CREATE_RESULT, CREATE_RESULT_TEXT);
}
