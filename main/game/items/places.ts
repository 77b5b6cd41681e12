// Where on the body a thing goes, and what has to come off first.

import { PLACES, type Place } from '../../../shared/ipc/views/items.ts';
import { EQUIP } from '../../protocol/index.ts';
import { hasFlag, type Thing } from './thing.ts';

const LOCATIONS: Readonly<Record<Place, number>> = {
  head: EQUIP.head,
  chest: EQUIP.chest,
  abdomen: EQUIP.abdomen,
  'upper-arms': EQUIP.upperArms,
  'lower-arms': EQUIP.lowerArms,
  hands: EQUIP.hands,
  'upper-legs': EQUIP.upperLegs,
  'lower-legs': EQUIP.lowerLegs,
  feet: EQUIP.feet,
  shirt: EQUIP.chestWear,
  trousers: EQUIP.upperLegWear,
  cloak: EQUIP.cloak,
  neck: EQUIP.neck,
  trinket: EQUIP.trinket,
  'left-wrist': EQUIP.leftWrist,
  'right-wrist': EQUIP.rightWrist,
  'left-finger': EQUIP.leftFinger,
  'right-finger': EQUIP.rightFinger,
  'blue-sigil': EQUIP.blueSigil,
  'yellow-sigil': EQUIP.yellowSigil,
  'red-sigil': EQUIP.redSigil,
  weapon: EQUIP.mainHand,
  'off-hand': EQUIP.shield,
  ammunition: EQUIP.ammunition,
};

/** Underwear for the arms alone counts as a shirt, and any other as trousers. */
const ARM_WEAR = 0x18;

const lowest = (bits: number) => (bits & -bits) >>> 0;

export function locationOf({ weenie }: Thing): number {
  return weenie.wieldedLocation ?? 0;
}

export function placesAt(location: number): Place[] {
  const places = PLACES.filter((place) => LOCATIONS[place] & location);
  if (places.length > 0 || location === 0) return places;
  return [location & ARM_WEAR ? 'shirt' : 'trousers'];
}

/** A one-handed weapon goes in either hand. */
function validLocationsOf({ weenie: { validLocations = 0 } }: Thing): number {
  return validLocations === EQUIP.melee ? EQUIP.melee | EQUIP.shield : validLocations;
}

export function placesFor(thing: Thing): Place[] {
  return placesAt(validLocationsOf(thing));
}

/** Clothes and armour cover all of their locations at once. Anything else takes one. 0 is none. */
export function locationFor(thing: Thing, worn: readonly Thing[], place?: Place): number {
  const valid = validLocationsOf(thing);
  if (place && !placesFor(thing).includes(place)) return 0;
  if (valid & EQUIP.body) return valid;
  if (place) return lowest(valid & LOCATIONS[place]);
  if (valid & EQUIP.shield && hasFlag(thing, 'wieldLeft')) return EQUIP.shield;
  if (valid & EQUIP.mainHand) return lowest(valid & EQUIP.mainHand);
  const taken = worn.reduce((all, other) => all | locationOf(other), 0);
  return lowest(valid & ~taken) || lowest(valid);
}

interface Wielding {
  readonly thing: Thing;
  readonly location: number;
}

function isLauncher({ thing, location }: Wielding): boolean {
  return location === EQUIP.missile && Boolean(thing.weenie.ammoType);
}

/** A thrown weapon leaves room for a shield, but not for a second weapon. */
function excludes(main: Wielding, other: Wielding): boolean {
  if (other.location === EQUIP.ammunition) {
    return isLauncher(main) && main.thing.weenie.ammoType !== other.thing.weenie.ammoType;
  }
  if (other.location !== EQUIP.shield || !(main.location & EQUIP.mainHand)) return false;
  if (main.location !== EQUIP.missile) return main.location !== EQUIP.melee;
  return isLauncher(main) || other.thing.weenie.validLocations !== EQUIP.shield;
}

function clash(a: Wielding, b: Wielding): boolean {
  const [over, under] = [a.thing.weenie.coverage, b.thing.weenie.coverage];
  // Boots and trousers share a location, and go on together since they cover different layers.
  if (over && under && a.location & EQUIP.body) return (over & under) !== 0;
  const sameHand = a.location & EQUIP.mainHand && b.location & EQUIP.mainHand;
  return Boolean(sameHand || a.location & b.location) || excludes(a, b) || excludes(b, a);
}

/** In order: ammunition is last, since to take it from a drawn bow ends the fight. */
export function inTheWayOf(thing: Thing, location: number, worn: readonly Thing[]): Thing[] {
  const turn = (other: Thing) => Number(locationOf(other) === EQUIP.ammunition);
  return worn
    .filter(({ guid }) => guid !== thing.guid)
    .filter((other) => clash({ thing, location }, { thing: other, location: locationOf(other) }))
    .sort((a, b) => turn(a) - turn(b));
}
