// Someone in the world who has a client: all that the server's services share about them.

import { CHAT_TYPE, type ServerMessage } from '../../protocol/index.ts';
import { Actor } from './actor.ts';
import { Sheet } from './character/sheet.ts';
import { Errand } from './errand.ts';
import { Journeys } from './journeys.ts';
import { Possessions } from './possessions/possessions.ts';
import { Questions } from './questions.ts';
import type { Character, Roster } from './roster.ts';
import type { Zone } from './zone.ts';

export class Player {
  readonly character: Character;
  readonly zone: Zone;
  readonly roster: Roster;
  readonly actor: Actor;
  readonly sheet: Sheet;
  readonly questions: Questions;
  readonly journeys: Journeys;
  readonly errand: Errand;
  readonly possessions: Possessions;

  constructor(character: Character, zone: Zone, roster: Roster) {
    this.character = character;
    this.zone = zone;
    this.roster = roster;
    this.sheet = new Sheet(character);
    this.actor = new Actor(character, character.position, ++character.logins);
    this.questions = new Questions(this.actor, zone);
    this.journeys = new Journeys(this.actor, character, this.sheet, zone);
    this.errand = new Errand(this);
    this.possessions = new Possessions(this);
  }

  get guid(): number {
    return this.actor.guid;
  }

  get name(): string {
    return this.actor.name;
  }

  reply(...messages: ServerMessage[]): void {
    for (const message of messages) this.zone.sendTo(this.actor, message);
  }

  /** To them, and to all who know of them. */
  broadcast(...messages: ServerMessage[]): void {
    for (const message of messages) this.zone.broadcast(this.actor, message);
  }

  inform(text: string, chatType: number = CHAT_TYPE.broadcast): void {
    this.zone.inform(this.actor, text, chatType);
  }

  warn(text: string): void {
    this.reply({ name: 'CommunicationTransientString', fields: { text } });
  }

  /** One of the game's codes, and perhaps whom or what it concerns. */
  status(error: number, text?: string): void {
    this.reply(
      text === undefined
        ? { name: 'WeenieError', fields: { error } }
        : { name: 'WeenieErrorWithString', fields: { error, text } },
    );
  }
}

/** Those who are in the world now. */
export class Players {
  readonly #byGuid = new Map<number, Player>();

  get all(): Player[] {
    return [...this.#byGuid.values()];
  }

  withGuid(guid: number): Player | undefined {
    return this.#byGuid.get(guid);
  }

  named(name: string): Player | undefined {
    const wanted = name.trim().toLowerCase();
    return this.all.find((player) => player.name.toLowerCase() === wanted);
  }

  add(player: Player): void {
    this.#byGuid.set(player.guid, player);
  }

  remove(player: Player): void {
    this.#byGuid.delete(player.guid);
  }
}
