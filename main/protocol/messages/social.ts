// Friends, squelches, being away, and consent to loot a corpse.

import { bool32, list, struct, u32 } from '../../../shared/codec/index.ts';
import { action, empty, event, message, QUEUE } from '../layout.ts';
import { clientText, serverText } from '../parts/text.ts';
import { hashEntries, hashTable, oneObject, onePlayerName, u32List } from '../parts/values.ts';

const friend = oneObject.and({
  online: bool32,
  appearsOffline: bool32,
  name: serverText,
  friends: u32List,
  friendOf: u32List,
});

/** Each filter has a bit for each chat type. */
const squelch = struct({ filters: u32List, name: serverText, wholeAccount: bool32 });
const squelching = struct({ squelched: bool32 });

export const server = {
  /** `updateType` is 0 for the whole list, 1 added, 2 removed and 4 logged in or out. */
  FriendsListUpdate: event(0x0021, struct({ friends: list(u32, friend), updateType: u32 })),
  SetSquelchDB: event(
    0x01f4,
    struct({
      accounts: hashEntries(0, struct({ account: serverText, guid: u32 })),
      characters: hashTable(32, squelch),
      everyone: squelch,
    }),
  ),
};

export const client = {
  /** ACE answers that it is not in use, and reads none of it. */
  FriendsOld: message(0xf7cd, QUEUE.control, empty.trailing({ command: u32, name: clientText })),
  SetAfkMode: action(0x000f, struct({ away: bool32 })),
  SetAfkMessage: action(0x0010, struct({ text: clientText })),
  RemoveFriend: action(0x0017, oneObject),
  AddFriend: action(0x0018, onePlayerName),
  RemoveAllFriends: action(0x0025, empty),
  ModifyCharacterSquelch: action(
    0x0058,
    squelching.include(oneObject).include(onePlayerName).and({ chatType: u32 }),
  ),
  ModifyAccountSquelch: action(0x0059, squelching.include(onePlayerName)),
  ModifyGlobalSquelch: action(0x005b, squelching.and({ chatType: u32 })),
  ClearPlayerConsentList: action(0x0216, empty),
  DisplayPlayerConsentList: action(0x0217, empty),
  RemoveFromPlayerConsentList: action(0x0218, onePlayerName),
  AddPlayerPermission: action(0x0219, onePlayerName),
  RemovePlayerPermission: action(0x021a, onePlayerName),
};
