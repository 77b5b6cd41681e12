// All that a player does with things.

import { RESIDENTS, WEENIES } from '../../catalogue/index.ts';
import type { Player } from '../player.ts';
import type { Service } from '../service.ts';
import type { Zone } from '../zone.ts';
import { appraising } from './appraisal.ts';
import { writing } from './books.ts';
import { Chest } from './chest.ts';
import { giving } from './giving.ts';
import { GroundContainer } from './ground-container.ts';
import { Hands } from './hands.ts';
import { Item, makeItem } from './item.ts';
import { moving } from './moving.ts';
import { SHORTCUT_SLOTS } from './saved.ts';
import { using } from './using.ts';
import { wielding } from './wielding.ts';

const FIRST_FURNITURE_GUID = 0x7a9b4301;

export function furnish(zone: Zone): void {
  const sign = new Item(FIRST_FURNITURE_GUID, RESIDENTS.sign.weenie);
  sign.position = RESIDENTS.sign.home;
  zone.add(sign);
  zone.add(new Chest(FIRST_FURNITURE_GUID + 1, RESIDENTS.chest, zone));
}

/** ACE's `@ci`, which takes a name here as well. */
function conjure(player: Player, line: string): void {
  const [, wanted = '', digits = '1'] =
    /^(.*?)(?:\s+(\d+))?$/s.exec(line.trim().toLowerCase()) ?? [];
  const weenie = WEENIES.find(({ id, className, properties }) =>
    [String(id), className, properties.name.toLowerCase()].includes(wanted),
  );
  if (weenie?.properties.burden === undefined || Number(digits) === 0) {
    return player.inform("@ci takes an item's name or number, and then perhaps how many.");
  }
  const item = makeItem(player.zone, weenie.id, Number(digits));
  const lack = player.possessions.lackFor([item]);
  if (lack) player.inform(`You have too little ${lack} for ${item.countedName}.`);
  else player.possessions.stow(item);
}

function carrying(player: Player): Service {
  const { possessions, zone } = player;
  const { pack, shortcuts } = possessions;
  return {
    describe: (description) => ({
      ...description,
      options: {
        ...description.options,
        shortcuts: Array.from(shortcuts, ([slot, guid]) => ({ slot, guid, spell: 0, layer: 0 })),
      },
      inventory: pack.inventory,
      equipped: possessions.wielded.map(({ guid, location, properties }) => ({
        ...{ guid, location },
        coverage: properties.clothingPriority ?? 0,
      })),
    }),
    enter() {
      for (const item of [...pack.items, ...possessions.wielded]) {
        player.reply(item.creation(), ...item.unpacking());
      }
    },
    leave() {
      GroundContainer.viewedBy(player)?.close();
      for (const item of possessions.wielded) zone.agenda.cancel(item);
      possessions.keep();
    },
    handlers: {
      AddShortCut({ slot, guid }) {
        if (slot < SHORTCUT_SLOTS) shortcuts.set(slot, guid);
        possessions.keep();
      },
      RemoveShortCut({ slot }) {
        shortcuts.delete(slot);
        possessions.keep();
      },
    },
    commands: { ci: (line) => conjure(player, line) },
  };
}

export function possessionsService(player: Player): Service[] {
  const hands = new Hands(player);
  return [
    ...[carrying, using, writing, appraising].map((service) => service(player)),
    ...[moving, wielding, giving].map((service) => service(hands)),
  ];
}
