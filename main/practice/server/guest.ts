// One logged-in client: the DAT check, its characters, and its way into and out of the world.

import {
  CHARACTER_ERROR,
  CREATE_RESULT,
  DAT_FILE,
  type ClientFields,
  type ClientMessage,
  type ServerMessage,
} from '../../protocol/index.ts';
import { ITERATIONS } from '../world/content.ts';
import { savedCharacter } from './character/saved.ts';
import {
  CHARACTER_SLOTS,
  type Account,
  type Character,
  type Roster,
  type Verdict,
} from './roster.ts';
import { Visit } from './visit.ts';
import type { Zone } from './zone.ts';

const SERVER_NAME = 'Practice world';
/** ACE answers a log-off no sooner than this, nor before the character has left the world. */
const LOG_OFF_MS = 6000;

export interface Line {
  /** `guid` is the player's, or 0 before they enter the world. */
  send(message: ServerMessage, guid: number): void;
  terminate(lastMessage: ServerMessage): void;
}

interface Stay {
  readonly character: Character;
  readonly visit: Visit;
  leavesAtMs?: number;
}

/** Only the totals count, and a cell file that is still to be downloaded is excused. */
function datVerdict({ files }: ClientFields<'DDD_InterrogationResponse'>): string | undefined {
  const differences = (['portal', 'cell', 'language'] as const).map((kind) => {
    const { fileType, fileId } = DAT_FILE[kind];
    const file = files.find((given) => given.fileType === fileType && given.fileId === fileId);
    return !file || (kind === 'cell' && file.total === 0) ? 0 : file.total - ITERATIONS[kind];
  });
  if (differences.some((by) => by > 0)) return ' because they are newer than its own';
  return differences.some((by) => by < 0) ? ' because they are older than its own' : undefined;
}

/** A client may report anything, and only a real place can be saved and returned to. */
function notePlace({ character, visit }: Stay): void {
  const { position } = visit.actor;
  if (position === character.position) return;
  if (savedCharacter.shape.position.safeParse(position).success) character.position = position;
}

function entryOf({ guid, name, goneAtS }: Character) {
  return { guid, name, greyedOutS: goneAtS === undefined ? 0 : 1 };
}

export class Guest {
  readonly account: Account;
  readonly #line: Line;
  readonly #roster: Roster;
  readonly #zone: Zone;
  #stay: Stay | undefined;
  /** The guids in the client's list, in its order. A deletion names a place in it. */
  #listed: number[] = [];

  constructor(account: Account, line: Line, roster: Roster, zone: Zone) {
    this.account = account;
    this.#line = line;
    this.#roster = roster;
    this.#zone = zone;
  }

  /** Who is in the world, if anyone is. */
  get playing(): Character | undefined {
    return this.#stay?.character;
  }

  welcome(): void {
    this.#listCharacters();
    const fields = { region: 1, nameLanguage: 1, product: 1, languages: [0, 1] };
    this.#send({ name: 'DDD_Interrogation', fields });
  }

  /** A message that doesn't suit the moment vanishes, as on ACE. */
  receive(message: ClientMessage, nowMs: number): void {
    const stay = this.#stay;
    if (!stay) return this.#receiveInLobby(message);
    if (message.name !== 'CharacterLogOff') return stay.visit.receive(message);
    if (stay.leavesAtMs !== undefined) return;
    stay.leavesAtMs = nowMs + LOG_OFF_MS;
    stay.visit.logOut();
  }

  tick(nowMs: number): void {
    const stay = this.#stay;
    if (stay) notePlace(stay);
    if (!stay || nowMs < (stay.leavesAtMs ?? Infinity) || this.#zone.has(stay.visit.actor)) return;
    this.leaveWorld();
    this.#send({ name: 'CharacterLogOff', fields: {} });
    this.#listCharacters();
  }

  leaveWorld(): void {
    if (!this.#stay) return;
    notePlace(this.#stay);
    this.#zone.remove(this.#stay.visit.actor);
    this.#stay = undefined;
  }

  #receiveInLobby({ name, fields }: ClientMessage): void {
    switch (name) {
      case 'DDD_InterrogationResponse': {
        const reason = datVerdict(fields);
        if (reason) return this.#line.terminate({ name: 'AccountBoot', fields: { reason } });
        return this.#send({ name: 'DDD_EndDDD', fields: {} });
      }
      case 'CharacterCreate': {
        if (fields.account !== this.account.name) return;
        const verdict = this.#roster.create(this.account, fields.name, fields);
        if (verdict.character) this.#listed.push(verdict.character.guid);
        // ACE checks the name twice, and answers each time.
        if (verdict.result === CREATE_RESULT.nameInUse) this.#answer(verdict);
        return this.#answer(verdict);
      }
      case 'CharacterDelete':
        return this.#delete(fields);
      case 'CharacterRestore': {
        const character = this.#owned(fields.guid);
        if (character?.goneAtS !== undefined) return this.#answer(this.#roster.restore(character));
        return this.#refuse(CHARACTER_ERROR.characterNotOwned);
      }
      case 'CharacterEnterWorldRequest':
        return this.#send({ name: 'CharacterEnterWorldServerReady', fields: {} });
      case 'CharacterEnterWorld':
        return this.#enter(fields);
      default:
    }
  }

  #enter({ guid, account }: ClientFields<'CharacterEnterWorld'>): void {
    const character = this.#owned(guid);
    if (!character || character.goneAtS !== undefined || account !== this.account.name) {
      return this.#refuse(CHARACTER_ERROR.characterNotOwned);
    }
    character.playedAtS = this.#roster.nowS;
    const visit = new Visit(
      character,
      this.#zone,
      (message) => this.#line.send(message, guid),
      this.#roster,
    );
    this.#stay = { character, visit };
  }

  #delete({ account, slot }: ClientFields<'CharacterDelete'>): void {
    const character = this.#owned(this.#listed[slot] ?? 0);
    if (!character || character.goneAtS !== undefined || account !== this.account.name) {
      return this.#refuse(CHARACTER_ERROR.deleteFailed);
    }
    this.#roster.delete(character);
    this.#send({ name: 'CharacterDelete', fields: {} });
    this.#sendList();
  }

  #owned(guid: number): Character | undefined {
    return this.#roster.charactersOf(this.account).find((owned) => owned.guid === guid);
  }

  #answer({ result, character }: Verdict): void {
    const fields = { result, character: character && entryOf(character) };
    this.#send({ name: 'CharacterCreateResponse', fields });
  }

  #refuse(error: number): void {
    this.#send({ name: 'CharacterError', fields: { error } });
  }

  #sendList(): void {
    const characters = this.#roster.charactersOf(this.account);
    this.#listed = characters.map(({ guid }) => guid);
    this.#send({
      name: 'CharacterList',
      fields: {
        characters: characters.map(entryOf),
        slots: CHARACTER_SLOTS,
        account: this.account.name,
        useTurbineChat: true,
        hasThroneOfDestiny: true,
      },
    });
  }

  #listCharacters(): void {
    this.#sendList();
    const connections = this.#zone.players.length;
    this.#send({
      name: 'ServerName',
      fields: { connections, maxConnections: -1, name: SERVER_NAME },
    });
  }

  #send(message: ServerMessage): void {
    this.#line.send(message, 0);
  }
}
