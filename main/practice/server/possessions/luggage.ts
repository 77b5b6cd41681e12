// A character's things, to and from their saved form.

import { STARTER_GEAR, weenieOf } from '../../catalogue/index.ts';
import { chosenClothes } from '../character/looks.ts';
import type { Character } from '../character/saved.ts';
import type { Zone } from '../zone.ts';
import { makeItem, type Item } from './item.ts';
import { ownProperties, type SavedItem } from './saved.ts';

/** The guid in each slot. */
export type Shortcuts = Map<number, number>;

export function starterKit(character: Character): SavedItem[] {
  const clothes = chosenClothes(character).map(({ weenie, dye, shade }) => ({
    ...{ weenie, own: { dye, shade } },
    location: weenieOf(weenie)?.properties.validLocations,
  }));
  const gear = STARTER_GEAR.map(({ weenie, count }) => ({
    weenie: weenie.id,
    own: { stackSize: count },
  }));
  return [...gear, ...clothes];
}

export function packUp(item: Item, shortcuts: Shortcuts): SavedItem {
  const { weenie, properties, location, pages, contents } = item;
  const usual: Readonly<Record<string, unknown>> = weenie.properties;
  const own = Object.entries(ownProperties.parse(properties)).filter(
    ([name, value]) => value !== usual[name],
  );
  const slots = [...shortcuts.keys()].filter((slot) => shortcuts.get(slot) === item.guid);
  return {
    ...{ weenie: weenie.id, own: Object.fromEntries(own) },
    ...(location !== 0 && { location }),
    ...(pages && { pages }),
    ...(slots.length > 0 && { shortcuts: slots }),
    ...(contents && { contents: contents.items.map((each) => packUp(each, shortcuts)) }),
  };
}

/** What the catalogue no longer has is left behind. */
export function unpack(saved: readonly SavedItem[], zone: Zone, shortcuts: Shortcuts): Item[] {
  return saved
    .filter(({ weenie }) => weenieOf(weenie))
    .map(({ weenie, own: { stackSize, ...own }, location = 0, pages, ...more }) => {
      const item = makeItem(zone, weenie, stackSize, own);
      item.location = location;
      item.pages = pages ?? item.pages;
      for (const slot of more.shortcuts ?? []) shortcuts.set(slot, item.guid);
      for (const each of unpack(more.contents ?? [], zone, shortcuts)) {
        item.contents?.insert(each, Infinity);
      }
      return item;
    });
}
