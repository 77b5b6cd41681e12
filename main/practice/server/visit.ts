// A player's stay in the world. It hands each of their actions to the services that want it.

import { CHAT_TYPE, type ClientMessage, type ServerMessage } from '../../protocol/index.ts';
import type { Actor } from './actor.ts';
import { characterService, describeCharacter } from './character/index.ts';
import { combatService } from './combat/index.ts';
import { travelCommands } from './commands.ts';
import { companyService } from './company/index.ts';
import { marketService } from './market/index.ts';
import { Footwork } from './movement.ts';
import { Outing } from './outing/index.ts';
import { Player, Players } from './player.ts';
import { possessionsService } from './possessions/index.ts';
import { Roster, type Character } from './roster.ts';
import type { Service } from './service.ts';
import type { Zone } from './zone.ts';

/** A longer command is cut, since parts of it may have to fit a message on their way back out. */
const MAX_COMMAND_LENGTH = 2000;

function essentials(player: Player): Service {
  return {
    handlers: {
      PingRequest: () => player.reply({ name: 'PingResponse', fields: {} }),
      ConfirmationResponse: (fields) => player.questions.hear(fields),
    },
    leave() {
      player.errand.stop();
      player.questions.abandon();
    },
  };
}

export class Visit {
  readonly player: Player;
  readonly #services: readonly Service[];

  constructor(
    character: Character,
    zone: Zone,
    send: (message: ServerMessage) => void,
    roster = new Roster(),
  ) {
    const player = new Player(character, zone, roster);
    const { actor } = player;
    this.player = player;
    this.#services = [
      essentials(player),
      new Footwork(player),
      travelCommands(player),
      ...characterService(player),
      ...possessionsService(player),
      ...marketService(player),
      ...combatService(player),
      ...companyService(player),
      new Outing(player),
    ];
    const fields = this.#services.reduce(
      (description, service) => service.describe?.(description) ?? description,
      describeCharacter(player),
    );
    send({ name: 'PlayerDescription', fields });
    send({ name: 'PlayerCreate', fields: { guid: actor.guid } });
    send(actor.creation());
    const tell = (message: ServerMessage) => {
      send(message);
      for (const service of this.#services) service.overhear?.(message);
    };
    zone.admit(actor, tell, () => this.#leave());
    zone.one(Players).add(player);
    for (const service of this.#services) service.enter?.();
    zone.add(actor);
    player.inform('Welcome to the practice world. The townsfolk will talk if you come close.');
  }

  get actor(): Actor {
    return this.player.actor;
  }

  /** Nothing is heard from a character who has left the world and awaits the character list. */
  receive({ name, fields }: ClientMessage): void {
    if (!this.player.zone.has(this.actor)) return;
    if (name === 'Talk' && fields.text.startsWith('@')) {
      return this.#obey(fields.text.slice(1, MAX_COMMAND_LENGTH));
    }
    for (const { handlers } of this.#services) handlers?.[name]?.(fields as never);
  }

  logOut(): void {
    this.player.journeys.logOut();
  }

  #obey(line: string): void {
    const [, word = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line) ?? [];
    const verb = word.toLowerCase();
    for (const { commands } of this.#services) {
      if (commands && Object.hasOwn(commands, verb)) return commands[verb]?.(rest);
    }
    this.player.inform(`Unknown command: ${word}`, CHAT_TYPE.help);
  }

  #leave(): void {
    this.player.zone.one(Players).remove(this.player);
    for (const service of this.#services) service.leave?.();
  }
}
