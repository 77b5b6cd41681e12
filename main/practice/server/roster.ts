// Accounts and their characters. They last as long as the server runs.

import { MAX_NAME_LENGTH } from '../../../shared/ipc/limits.ts';
import { add, rotate } from '../../../shared/space/frame.ts';
import { landblockOf, outdoorPosition, type Position } from '../../../shared/space/position.ts';
import { CREATE_RESULT } from '../../protocol/index.ts';
import { dressingFor, SPAWN, TOWNSFOLK } from '../world/content.ts';
import type { Identity } from './actor.ts';
import { ROLES } from './life/cast.ts';

export const CHARACTER_SLOTS = 11;
const MAX_ACCOUNTS = 1000;
const FIRST_PLAYER_GUID = 0x50000001;
/** How far to the right of the spawn each newcomer starts, so that none stands inside another. */
const STARTING_LINE_M = [0, 1.2, -1.2, 2.4, -2.4];

export interface Character extends Identity {
  position: Position;
  /** Where recall and death lead. As on ACE, it is at first where they started. */
  sanctuary: Position;
  logins: number;
  deaths: number;
}

export interface Account {
  readonly name: string;
  readonly password: string;
  readonly characters: Character[];
}

function startingPlace(index: number): Position {
  const aside = STARTING_LINE_M[index % STARTING_LINE_M.length] ?? 0;
  const origin = add(SPAWN.origin, rotate([aside, 0, 0], SPAWN.rotation));
  return outdoorPosition(landblockOf(SPAWN.cell), { ...SPAWN, origin }) ?? SPAWN;
}

export class Roster {
  readonly #accounts = new Map<string, Account>();
  readonly #names = new Set<string>();

  /** A name that is new makes an account, as on ACE. */
  accountFor(typed: string, password: string): Account | undefined {
    const name = typed.toLowerCase();
    if (!this.#accounts.has(name) && password !== '' && this.#accounts.size < MAX_ACCOUNTS) {
      this.#accounts.set(name, { name, password, characters: [] });
    }
    return this.#accounts.get(name);
  }

  create(account: Account, name: string): { result: number; character?: Character } {
    const key = name.toLowerCase();
    if (
      name === '' ||
      name.length > MAX_NAME_LENGTH ||
      account.characters.length >= CHARACTER_SLOTS
    ) {
      return { result: CREATE_RESULT.invalid };
    }
    if ([...TOWNSFOLK, ...ROLES].some((person) => person.name.toLowerCase() === key)) {
      return { result: CREATE_RESULT.nameBanned };
    }
    if (this.#names.has(key)) return { result: CREATE_RESULT.nameInUse };
    const index = this.#names.size;
    const guid = FIRST_PLAYER_GUID + index;
    const position = startingPlace(index);
    const character = {
      guid,
      name,
      dressing: dressingFor(index),
      position,
      sanctuary: position,
      logins: 0,
      deaths: 0,
    };
    this.#names.add(key);
    account.characters.push(character);
    return { result: CREATE_RESULT.ok, character };
  }
}
