// Whom a player can name: any character, online or not, and the scripted players.

import { isPlayerGuid } from '../../../../shared/player-guid.ts';
import type { ServerMessage } from '../../../protocol/index.ts';
import { Players, type Player } from '../player.ts';
import type { Character } from '../roster.ts';
import type { Zone } from '../zone.ts';
import type { SavedCompany } from './saved.ts';

/** Longer text is cut, since it has to fit a message on its way back out. */
const MAX_TEXT_LENGTH = 2000;

export interface Someone {
  readonly guid: number;
  readonly name: string;
}

export const clipped = (text: string) => text.slice(0, MAX_TEXT_LENGTH);

export function companyOf(character: Character): SavedCompany {
  return (character.company ??= { friends: [], squelches: [], filters: 0 });
}

export function onlineAs(zone: Zone, { guid }: Pick<Someone, 'guid'>): Player | undefined {
  return zone.one(Players).withGuid(guid);
}

/** Only those with a client hear it. */
export function sendToAll(zone: Zone, hearers: readonly Someone[], ...messages: ServerMessage[]) {
  for (const hearer of hearers) onlineAs(zone, hearer)?.reply(...messages);
}

export function scriptedPlayers(zone: Zone): Someone[] {
  return zone.things.filter((thing) => isPlayerGuid(thing.guid) && !onlineAs(zone, thing));
}

export function everyone({ roster, zone }: Player): Someone[] {
  return [...roster.characters, ...scriptedPlayers(zone)];
}

export function named<One extends Someone>(folk: readonly One[], name: string): One | undefined {
  const wanted = name.trim().toLowerCase();
  return folk.find((one) => one.name.toLowerCase() === wanted);
}
