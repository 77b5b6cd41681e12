// Commands that everyone may use: ACE's for teleporting, and one of our own for the sky.

import { CHAT_TYPE } from '../../protocol/index.ts';
import { HOURS_PER_DAY, skyTimeS, WEATHERS } from '../world/sky/clock.ts';
import type { Actor } from './actor.ts';
import { parseDestination } from './teleloc.ts';
import type { Zone } from './zone.ts';

function parseSky(text: string): number | undefined {
  const [, digits, word = 'fair'] = /^(\d+(?:\.\d+)?)(?:\s+(\w+))?\s*$/.exec(text) ?? [];
  const [hour, weather] = [Number(digits), WEATHERS.find((each) => each === word.toLowerCase())];
  return weather && hour <= HOURS_PER_DAY ? skyTimeS(hour, weather) : undefined;
}

/** `line` is what follows the `@`. */
export function obey(line: string, player: Actor, zone: Zone): void {
  const [, verb = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line) ?? [];
  const withNamed = (action: (other: Actor) => void) => {
    const other = zone.playerNamed(rest);
    if (other) action(other);
    else
      zone.inform(
        player,
        rest ? `No player called ${rest} is online.` : `@${verb} takes a player's name.`,
      );
  };
  switch (verb.toLowerCase()) {
    case 'teleloc': {
      const destination = parseDestination(rest);
      if (destination) return zone.teleport(player, destination);
      return zone.inform(player, '@teleloc takes a place as /loc prints it.');
    }
    case 'teleto':
      return withNamed((other) => zone.teleport(player, other.position));
    case 'teletome':
      return withNamed((other) => {
        zone.teleport(other, player.position);
        zone.inform(other, `${player.name} has brought you to them.`, CHAT_TYPE.magic);
      });
    case 'sky': {
      const timeS = parseSky(rest);
      if (timeS !== undefined) return zone.setClock(timeS);
      return zone.inform(
        player,
        `@sky takes an hour from 0 to 24, and then perhaps one of: ${WEATHERS.join(', ')}.`,
      );
    }
    default:
      return zone.inform(player, `Unknown command: ${verb}`, CHAT_TYPE.help);
  }
}
