// Allegiances: the tree of patrons and vassals under a monarch.

import {
  array,
  bool32,
  f64,
  list,
  mapped,
  position,
  struct,
  u16,
  u32,
  u8,
} from '../../../shared/codec/index.ts';
import { action, empty, event } from '../layout.ts';
import { clientText, serverText } from '../parts/text.ts';
import { hashTable, oneError, oneObject, onePlayerName } from '../parts/values.ts';

const HIERARCHY_VERSION = 11;
const HAS_AGE = 0x4;

/** Of the other flags, 0x1 is logged in and 0x10 may pass experience up. */
const member = oneObject
  .and({
    pendingExperience: u32,
    passedUpExperience: u32,
    flags: u32,
    gender: u8,
    heritage: u8,
    rank: u16,
  })
  .flagged('flags', 0x8, { level: u32 })
  .and({ loyalty: u16, leadership: u16 })
  .flagged('flags', HAS_AGE, { onlineS: u32, swornS: u32 })
  .when(({ flags }) => !(flags & HAS_AGE), { legacyOnlineS: f64 })
  .and({ name: serverText });

const storedProfile = struct({ totalMembers: u32, totalVassals: u32, listed: u16 })
  .filler(u16, HIERARCHY_VERSION)
  .and({
    officers: hashTable(23, u32, 0x100),
    officerTitles: list(u32, serverText),
    monarchBroadcasts: struct({ lastUnixTimeS: u32, today: u32 }),
    speakerBroadcasts: struct({ lastUnixTimeS: u32, today: u32 }),
    motd: serverText,
    motdAuthor: serverText,
    chatRoom: u32,
    hometown: position,
    name: serverText,
    namedUnixTimeS: u32,
    locked: bool32,
    approvedVassal: u32,
  })
  .when(({ listed }) => listed > 0, { monarch: member })
  .using(({ listed }) => ({
    members: array(struct({ patron: u32 }).include(member), Math.max(0, listed - 1)),
  }));

/** Lists only the monarch and the player's own patron, self and vassals. */
const profile = mapped(
  storedProfile,
  ({ listed, monarch, ...rest }) => ({ ...rest, ...(listed > 0 && { monarch }) }),
  (value) => ({ ...value, listed: value.members.length + (value.monarch ? 1 : 0) }),
);

export const server = {
  AllegianceUpdate: event(0x0020, struct({ rank: u32, profile })),
  AllegianceAllegianceUpdateDone: event(0x01c8, oneError),
  AllegianceLoginNotification: event(0x027a, oneObject.and({ online: bool32 })),
  AllegianceInfoResponse: event(0x027c, oneObject.and({ profile })),
};

export const client = {
  SwearAllegiance: action(0x001d, oneObject),
  BreakAllegiance: action(0x001e, oneObject),
  AllegianceUpdateRequest: action(0x001f, struct({ panelOpen: bool32 })),
  QueryAllegianceName: action(0x0030, empty),
  ClearAllegianceName: action(0x0031, empty),
  SetAllegianceName: action(0x0033, struct({ name: clientText })),
  SetAllegianceOfficer: action(0x003b, onePlayerName.and({ level: u32 })),
  SetAllegianceOfficerTitle: action(0x003c, struct({ level: u32, title: clientText })),
  ListAllegianceOfficerTitles: action(0x003d, empty),
  ClearAllegianceOfficerTitles: action(0x003e, empty),
  DoAllegianceLockAction: action(0x003f, struct({ action: u32 })),
  SetAllegianceApprovedVassal: action(0x0040, onePlayerName),
  AllegianceChatGag: action(0x0041, onePlayerName.and({ gagged: bool32 })),
  DoAllegianceHouseAction: action(0x0042, struct({ action: u32 })),
  SetMotd: action(0x0254, struct({ text: clientText })),
  QueryMotd: action(0x0255, empty),
  ClearMotd: action(0x0256, empty),
  BreakAllegianceBoot: action(0x0277, onePlayerName.and({ wholeAccount: bool32 })),
  AllegianceInfoRequest: action(0x027b, onePlayerName),
  AllegianceChatBoot: action(0x02a0, onePlayerName.and({ reason: clientText })),
  AddAllegianceBan: action(0x02a1, onePlayerName),
  RemoveAllegianceBan: action(0x02a2, onePlayerName),
  ListAllegianceBans: action(0x02a3, empty),
  RemoveAllegianceOfficer: action(0x02a5, onePlayerName),
  ListAllegianceOfficers: action(0x02a6, empty),
  ClearAllegianceOfficers: action(0x02a7, empty),
};
