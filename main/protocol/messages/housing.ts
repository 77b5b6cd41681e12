// Buying and keeping a house, and who may come in.

import { bool32, i32, list, position, struct, u32, u8 } from '../../../shared/codec/index.ts';
import { action, empty, event } from '../layout.ts';
import { houseRestrictions } from '../parts/description.ts';
import { serverText } from '../parts/text.ts';
import { hashTable, oneError, oneObject, onePlayerName, u32List } from '../parts/values.ts';

const ACCESS_VERSION = 0x10000002;

const payments = list(
  u32,
  struct({ needed: i32, paid: i32, wcid: u32, name: serverText, pluralName: serverText }),
);

/** A limit of -1 is no limit. */
const profile = struct({
  crystal: u32,
  house: u32,
  owner: u32,
  flags: u32,
  minLevel: i32,
  maxLevel: i32,
  minRank: i32,
  maxRank: i32,
  rentFree: bool32,
  houseType: u32,
  ownerName: serverText,
  price: payments,
  rent: payments,
});

const ownHouse = struct({
  boughtUnixTimeS: u32,
  rentUnixTimeS: u32,
  houseType: u32,
  rentFree: bool32,
  price: payments,
  rent: payments,
  position,
});

const guestList = empty.filler(u32, ACCESS_VERSION).and({
  flags: u32,
  monarch: u32,
  guests: hashTable(64, struct({ storage: bool32, name: serverText })),
  roommates: u32List,
});

const payment = struct({ crystal: u32, items: u32List });
const permission = struct({ allowed: bool32 });

export const server = {
  HouseProfile: event(0x021d, profile),
  HouseData: event(0x0225, ownHouse),
  HouseStatus: event(0x0226, oneError),
  UpdateRentTime: event(0x0227, struct({ rentUnixTimeS: u32 })),
  UpdateRentPayment: event(0x0228, struct({ rent: payments })),
  HouseUpdateRestrictions: event(0x0248, struct({ sequence: u8, guid: u32, houseRestrictions })),
  UpdateHAR: event(0x0257, guestList),
  HouseTransaction: event(0x0259, oneError),
  AvailableHouses: event(0x0271, struct({ houseType: u32, cells: u32List, total: i32 })),
};

export const client = {
  BuyHouse: action(0x021c, payment),
  HouseQuery: action(0x021e, empty),
  AbandonHouse: action(0x021f, empty),
  RentHouse: action(0x0221, payment),
  AddPermanentGuest: action(0x0245, onePlayerName),
  RemovePermanentGuest: action(0x0246, onePlayerName),
  SetOpenHouseStatus: action(0x0247, struct({ open: bool32 })),
  ChangeStoragePermission: action(0x0249, onePlayerName.include(permission)),
  BootSpecificHouseGuest: action(0x024a, onePlayerName),
  RemoveAllStoragePermission: action(0x024c, empty),
  RequestFullGuestList: action(0x024d, empty),
  QueryLord: action(0x0258, oneObject),
  AddAllStoragePermission: action(0x025c, empty),
  RemoveAllPermanentGuests: action(0x025e, empty),
  BootEveryone: action(0x025f, empty),
  SetHooksVisibility: action(0x0266, struct({ visible: bool32 })),
  ModifyAllegianceGuestPermission: action(0x0267, permission),
  ModifyAllegianceStoragePermission: action(0x0268, permission),
  ListAvailableHouses: action(0x0270, struct({ houseType: u32 })),
};
