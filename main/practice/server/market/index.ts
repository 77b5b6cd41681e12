import { RESIDENTS } from '../../catalogue/index.ts';
import type { Player } from '../player.ts';
import type { Service } from '../service.ts';
import type { Zone } from '../zone.ts';
import { salvaging } from './salvage.ts';
import { shopping } from './shopping.ts';
import { trading } from './trade.ts';
import { Vendor } from './vendor.ts';

const FIRST_VENDOR_GUID = 0x7a9b4381;

export function openShops(zone: Zone): void {
  for (const [index, resident] of [RESIDENTS.outfitter, RESIDENTS.warden].entries()) {
    zone.add(new Vendor(FIRST_VENDOR_GUID + index, resident, zone));
  }
}

export function marketService(player: Player): Service[] {
  return [shopping(player), trading(player), salvaging(player)];
}
