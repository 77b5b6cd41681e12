// What to tell someone on their first outing. A hint's first line is its title, and a key in
// brackets is retail's default, which the window replaces with the player's own.

import { EQUIP, STANCE } from '../../../protocol/index.ts';
import {
  ITEMS,
  MEADOW,
  MEADOW_PORTALS,
  MONSTERS,
  RESIDENTS,
  type Weenie,
} from '../../catalogue/index.ts';
import { GRIMOIRE } from '../../tables/magic.ts';
import { TOWNS } from '../../world/waypoints.ts';
import type { Player } from '../player.ts';
import { distanceM } from '../thing.ts';

export type Step = 'shop' | 'sword' | 'loot' | 'bow' | 'spell' | 'recall';

const NEAR_M = 150;
const WEAPONS = [ITEMS.sword, ITEMS.bow, ITEMS.wand];
const ENOUGH_ARROWS = 20;

const nameOf = ({ properties }: Weenie) => properties.name;
const OUTFITTER = nameOf(RESIDENTS.outfitter.weenie);
const PREY = nameOf(MONSTERS.puffcap);
const LIST = new Intl.ListFormat('en-GB');
const listed = (weenies: Weenie[]) => LIST.format(weenies.map((weenie) => `the ${nameOf(weenie)}`));

const isNear = ({ actor }: Player, place: keyof typeof RESIDENTS) =>
  distanceM(actor, { position: RESIDENTS[place].home }) < NEAR_M;
const owns = ({ possessions }: Player, { id }: Weenie) =>
  possessions.carried.some(({ weenie }) => weenie.id === id);

const knownSpells = ({ character }: Player) =>
  (character.spellbook?.known ?? []).flatMap((id) => GRIMOIRE.get(id) ?? []);

/** A bolt if they know one, or else a spell that needs no target. */
export function spellToTry(player: Player) {
  const ofKind = (kind: 'bolt' | 'enchant') =>
    knownSpells(player).find(({ effect }) => effect.kind === kind);
  return ofKind('bolt') ?? ofKind('enchant');
}

export function isKittedOut(player: Player): boolean {
  const arrows = player.possessions.carried.filter(({ weenie }) => weenie.id === ITEMS.arrow.id);
  const count = arrows.reduce((sum, stack) => sum + stack.count, 0);
  return count >= ENOUGH_ARROWS && WEAPONS.every((weenie) => owns(player, weenie));
}

function wayToTown(player: Player): string | undefined {
  if (isNear(player, 'outfitter')) return undefined;
  return isNear(player, 'warden')
    ? `Back to town\nThe ${MEADOW_PORTALS.back.name} stands beside the signpost.`
    : `Your first outing\nIt starts in ${TOWNS.larkhaven.name}. Walk into this town's portal, ` +
        `and in the halls beyond take the portal to ${TOWNS.larkhaven.name}.`;
}

function wayToMeadow(player: Player): string | undefined {
  if (isNear(player, 'warden')) return undefined;
  return (
    wayToTown(player) ??
    `Take the portal\nThe rose portal is to the left of Odile's stall, and purple on the radar. ` +
      `Turn to it, and run in. It leads to ${MEADOW.name}.`
  );
}

function shopping(player: Player, hasMetOutfitter: boolean): string {
  if (!hasMetOutfitter) {
    return (
      `Your first outing\n[W] runs, [A] and [D] turn, and a drag looks around. ` +
      `${OUTFITTER} keeps the stall just inside the town gate. Double-click her to shop.`
    );
  }
  const unbought = WEAPONS.filter((weenie) => !owns(player, weenie));
  return unbought.length > 0
    ? `Buy your weapons\nIn Odile's list, double-click ${listed(unbought)}.`
    : `Buy arrows\nClick ${nameOf(ITEMS.arrow)}, set the amount to ${ENOUGH_ARROWS} or more, and press Buy.`;
}

/** What is still to be done before they can fight with these. */
function arming(player: Player, title: string, needs: readonly (readonly [Weenie, number])[]) {
  const lacking = needs.flatMap(([weenie, slot]) => (player.possessions.at(slot) ? [] : weenie));
  const gone = lacking.filter((weenie) => !owns(player, weenie));
  if (gone.length > 0) {
    return `${title}\nYou have no ${LIST.format(gone.map(nameOf))}. ${OUTFITTER} sells more, in town.`;
  }
  if (lacking.length > 0) {
    return `${title}\nOpen your inventory with [F12], and double-click ${listed(lacking)}.`;
  }
  if (player.actor.stance !== STANCE.nonCombat) return undefined;
  return `${title}\nPress [\`] to get ready to fight.`;
}

function swordplay(player: Player): string {
  const title = 'Fight with a sword';
  return (
    arming(player, title, [[ITEMS.sword, EQUIP.melee]]) ??
    `${title}\nClick a ${PREY}, ahead of you, and press [End]. You will run to it, and strike until ` +
      `it falls. [Ins] and [PgUp] set how hard.`
  );
}

function archery(player: Player): string {
  const title = 'Shoot with a bow';
  const needs = [
    [ITEMS.arrow, EQUIP.ammunition],
    [ITEMS.bow, EQUIP.missile],
  ] as const;
  return (
    arming(player, title, needs) ?? `${title}\nClick another ${PREY}, and shoot it down with [End].`
  );
}

function magic(player: Player): string {
  const title = 'Cast a spell';
  const spell = spellToTry(player);
  const cast = `click ${spell?.record.name ?? 'a spell'} on the spell bar`;
  return (
    arming(player, title, [[ITEMS.wand, EQUIP.held]]) ??
    (spell?.effect.kind === 'bolt'
      ? `${title}\nSelect a monster with a click or with ['], and ${cast}. [End] casts it again.`
      : `${title}\nTo cast on yourself, ${cast}.`)
  );
}

export function hintFor(step: Step | undefined, player: Player, hasMetOutfitter: boolean): string {
  switch (step) {
    case 'shop':
      return wayToTown(player) ?? shopping(player, hasMetOutfitter);
    case 'sword':
      return wayToMeadow(player) ?? swordplay(player);
    case 'loot':
      return (
        wayToMeadow(player) ?? 'Take the spoils\nDouble-click the corpse, and take what it holds.'
      );
    case 'bow':
      return wayToMeadow(player) ?? archery(player);
    case 'spell':
      return wayToMeadow(player) ?? magic(player);
    case 'recall':
      return 'Recall home\nPress [Enter], type /ls, and stand still until the tunnel takes you.';
    case undefined:
      return (
        'Home again\nThat was your first outing. Odile buys what you found, [F9] spends your ' +
        'experience, [F10] shows the island, and [F1] lists every key.'
      );
  }
}
