// Vendors, and trade between players.

import { bool32, f32, f64, i32, list, mapped, struct, u32 } from '../../../shared/codec/index.ts';
import { action, empty, event } from '../layout.ts';
import { weenieDescription } from '../parts/description.ts';
import { serverText } from '../parts/text.ts';
import { oneError, oneObject } from '../parts/values.ts';

/** A signed 24-bit count, -1 for no end of them, under a byte that says a description follows. */
const stock = mapped(
  i32,
  (stored) => (stored << 8) >> 8,
  (count) => count | 0xff000000,
);

const shop = struct({
  vendor: u32,
  /** What the vendor will buy. */
  itemTypes: u32,
  minValue: i32,
  maxValue: i32,
  dealsInMagic: bool32,
  /** Multiples of an item's value: what the vendor pays, and what the vendor asks. */
  buyRate: f32,
  sellRate: f32,
  /** All empty where the vendor takes pyreals. */
  currency: struct({ wcid: u32, held: u32, pluralName: serverText }),
  items: list(u32, struct({ stock, guid: u32, weenie: weenieDescription })),
});

const order = struct({ vendor: u32, items: list(u32, struct({ amount: i32, guid: u32 })) });
const trader = struct({ player: u32 });

export const server = {
  ApproachVendor: event(0x0062, shop),
  RegisterTrade: event(0x01fd, struct({ initiator: u32, partner: u32, stamp: f64 })),
  CloseTrade: event(0x01ff, struct({ reason: u32 })),
  AddToTrade: event(0x0200, oneObject.and({ side: u32, slot: u32 })),
  AcceptTrade: event(0x0202, trader),
  DeclineTrade: event(0x0203, trader),
  ResetTrade: event(0x0205, trader),
  TradeFailure: event(0x0207, oneObject.include(oneError)),
  ClearTradeAcceptance: event(0x0208, empty),
};

export const client = {
  /** The retail client adds the currency's wcid, which ACE does not read. */
  Buy: action(0x005f, order.trailing({ currency: u32 })),
  Sell: action(0x0060, order),
  OpenTradeNegotiations: action(0x01f6, struct({ partner: u32 })),
  CloseTradeNegotiations: action(0x01f7, empty),
  AddToTrade: action(0x01f8, oneObject.and({ slot: u32 })),
  AcceptTrade: action(
    0x01fa,
    struct({
      partner: u32,
      stamp: f64,
      status: u32,
      initiator: u32,
      initiatorAccepts: bool32,
      partnerAccepts: bool32,
    }),
  ),
  DeclineTrade: action(0x01fb, empty),
  ResetTrade: action(0x0204, empty),
};
