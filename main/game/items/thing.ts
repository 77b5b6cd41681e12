// What can be told of a thing from its description alone.

import { figure } from '../../../shared/figure.ts';
import { DESCRIPTION_FLAG, ITEM_TYPE, type WeenieDescription } from '../../protocol/index.ts';
import { materialName } from './words/materials.ts';

/** An entity, or something that is only described, such as a vendor's ware. */
export interface Thing {
  readonly guid: number;
  readonly weenie: WeenieDescription;
}

export function countOf({ weenie }: Thing): number {
  return weenie.stackSize ?? 1;
}

export function hasFlag({ weenie }: Thing, flag: keyof typeof DESCRIPTION_FLAG): boolean {
  return (weenie.descriptionFlags & DESCRIPTION_FLAG[flag]) !== 0;
}

export function isCreature({ weenie }: Thing): boolean {
  return (weenie.itemType & ITEM_TYPE.creature) !== 0;
}

export function isPortable(thing: Thing): boolean {
  return !isCreature(thing) && !hasFlag(thing, 'stuck');
}

export function isContainer(thing: Thing): boolean {
  return !isCreature(thing) && (thing.weenie.itemCapacity ?? 0) > 0;
}

/** Packs and foci have a row of their own. */
export function takesPackSlot(thing: Thing): boolean {
  return isContainer(thing) || hasFlag(thing, 'needsPackSlot');
}

/** How many more of `thing` the other stack would take. */
export function roomFor(thing: Thing, stack: Thing): number {
  const { wcid, maxStackSize = 1 } = stack.weenie;
  const alike = stack.guid !== thing.guid && wcid === thing.weenie.wcid;
  return alike ? Math.max(0, maxStackSize - countOf(stack)) : 0;
}

function pluralOf({ name, pluralName }: WeenieDescription): string {
  return pluralName || `${name}${/(s|x|ch|sh)$/.test(name) ? 'es' : 's'}`;
}

/** With its material, which the server leaves to the client. */
export function nameOf({ weenie }: Thing, count = 1): string {
  const name = count === 1 ? weenie.name : pluralOf(weenie);
  const material = materialName(weenie.material);
  return material && !name.includes(material) ? `${material} ${name}` : name;
}

/** Such as `Oak Staff` or `25 Arrows`. */
export function labelOf(thing: Thing, count = countOf(thing)): string {
  return count === 1 ? nameOf(thing) : `${figure(count)} ${nameOf(thing, count)}`;
}
