// Commands that everyone may use: ACE's for teleporting, and one of our own for the sky.

import { CHAT_TYPE } from '../../protocol/index.ts';
import { HOURS_PER_DAY, skyTimeS, WEATHERS } from '../world/sky/clock.ts';
import type { Actor } from './actor.ts';
import type { Player } from './player.ts';
import type { Service } from './service.ts';
import { parseDestination } from './teleloc.ts';

function parseSky(text: string): number | undefined {
  const [, digits, word = 'fair'] = /^(\d+(?:\.\d+)?)(?:\s+(\w+))?\s*$/.exec(text) ?? [];
  const [hour, weather] = [Number(digits), WEATHERS.find((each) => each === word.toLowerCase())];
  return weather && hour <= HOURS_PER_DAY ? skyTimeS(hour, weather) : undefined;
}

export function travelCommands(player: Player): Service {
  const { actor, zone } = player;
  const withNamed =
    (verb: string, action: (other: Actor) => void) =>
    (name: string): void => {
      const other = zone.playerNamed(name);
      if (other) return action(other);
      player.inform(
        name ? `No player called ${name} is online.` : `@${verb} takes a player's name.`,
      );
    };
  return {
    commands: {
      teleloc(rest): void {
        const destination = parseDestination(rest);
        if (destination) return zone.teleport(actor, destination);
        player.inform('@teleloc takes a place as /loc prints it.');
      },
      teleto: withNamed('teleto', (other) => zone.teleport(actor, other.position)),
      teletome: withNamed('teletome', (other) => {
        zone.teleport(other, actor.position);
        zone.inform(other, `${actor.name} has brought you to them.`, CHAT_TYPE.magic);
      }),
      sky(rest): void {
        const timeS = parseSky(rest);
        if (timeS !== undefined) return zone.setClock(timeS);
        player.inform(
          `@sky takes an hour from 0 to 24, and then perhaps one of: ${WEATHERS.join(', ')}.`,
        );
      },
    },
  };
}
