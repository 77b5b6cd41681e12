// Accounts and their characters.

import { readyMade } from '../../../shared/formulas/creation-choices.ts';
import { creationProblem, type Choices } from '../../../shared/formulas/creation.ts';
import { MAX_NAME_LENGTH } from '../../../shared/ipc/limits.ts';
import { CREATE_RESULT } from '../../protocol/index.ts';
import { CREATION } from '../tables/creation.ts';
import { TOWNSFOLK } from '../world/content.ts';
import { newborn } from './character/newborn.ts';
import type { Character } from './character/saved.ts';
import { ROLES } from './life/cast.ts';

export type { Character };

export const CHARACTER_SLOTS = 11;
export const FIRST_PLAYER_GUID = 0x50000001;
const MAX_ACCOUNTS = 1000;
/** ACE's usual time in which a deleted character can be restored. */
const RESTORABLE_S = 3600;

export interface Account {
  readonly name: string;
  /** What `Keeper.seal` made of its password. */
  readonly secret: string;
}

/** The account of the player who runs the server, with a password that lasts only as long. */
export interface Passkey {
  readonly account: string;
  readonly password: string;
}

/** What a host that saves the roster does differently. */
export interface Keeper {
  readonly passkey?: Passkey | undefined;
  seal(password: string): string;
  opens(secret: string, password: string): boolean;
  /** Other servers may be adding to the same file. */
  newGuid(): number;
}

function unsaved(): Keeper {
  let guid = FIRST_PLAYER_GUID;
  return {
    seal: (password) => password,
    opens: (secret, password) => secret === password,
    newGuid: () => guid++,
  };
}

export interface Verdict {
  readonly result: number;
  readonly character?: Character;
}

export class Roster {
  readonly accounts = new Map<string, Account>();
  /** By guid, with those that await deletion. */
  readonly records = new Map<number, Character>();
  readonly isSaved: boolean;
  readonly #keeper: Keeper;
  readonly #owner: Account | undefined;
  #nowS = 0;

  constructor(keeper?: Keeper) {
    this.isSaved = keeper !== undefined;
    this.#keeper = keeper ?? unsaved();
    this.#owner = keeper?.passkey && { name: keeper.passkey.account, secret: '' };
  }

  /** In Unix time, if the roster is saved. */
  get nowS(): number {
    return this.#nowS;
  }

  /** Without those that await deletion. */
  get characters(): Character[] {
    return [...this.records.values()].filter(({ goneAtS }) => goneAtS === undefined);
  }

  accountOf(guid: number): Account | undefined {
    const name = this.records.get(guid)?.account;
    return name === undefined ? undefined : this.#account(name);
  }

  /** The last played comes first, as on ACE. */
  charactersOf({ name }: Pick<Account, 'name'>): Character[] {
    const owned = [...this.records.values()].filter(({ account }) => account === name);
    return owned.sort((a, b) => b.playedAtS - a.playedAtS);
  }

  /** A name that is new makes an account, as on ACE. */
  accountFor(typed: string, password: string): Account | undefined {
    const name = typed.toLowerCase();
    if (!this.#account(name) && password !== '' && this.accounts.size < MAX_ACCOUNTS) {
      this.accounts.set(name, { name, secret: this.#keeper.seal(password) });
    }
    return this.#account(name);
  }

  admits(account: Account, password: string): boolean {
    if (account === this.#owner) return password === this.#keeper.passkey?.password;
    return this.#keeper.opens(account.secret, password);
  }

  create(
    account: Account,
    name: string,
    choices: Choices | undefined = readyMade(CREATION),
  ): Verdict {
    const full = this.charactersOf(account).length >= CHARACTER_SLOTS;
    const misnamed = name === '' || name.length > MAX_NAME_LENGTH;
    if (full || misnamed || !choices || creationProblem(CREATION, choices)) {
      return { result: CREATE_RESULT.invalid };
    }
    if (isAmong([...TOWNSFOLK, ...ROLES], name)) return { result: CREATE_RESULT.nameBanned };
    if (isAmong(this.characters, name)) return { result: CREATE_RESULT.nameInUse };
    let guid = this.#keeper.newGuid();
    while (this.records.has(guid)) guid = this.#keeper.newGuid();
    const character = newborn({ guid, account: account.name, name }, choices, this.records.size);
    this.records.set(guid, character);
    return { result: CREATE_RESULT.ok, character };
  }

  /** `wanted`, with a number after it if it is taken. */
  freeName(wanted: string): string {
    let name = wanted;
    for (let count = 2; isAmong(this.characters, name); count++) name = `${wanted} ${count}`;
    return name;
  }

  /** Their name is free at once. */
  delete(character: Character): void {
    character.goneAtS = this.#nowS + RESTORABLE_S;
  }

  restore(character: Character): Verdict {
    if (isAmong(this.characters, character.name)) return { result: CREATE_RESULT.nameInUse };
    delete character.goneAtS;
    return { result: CREATE_RESULT.ok, character };
  }

  tick(nowS: number): void {
    if (Math.floor(nowS) !== Math.floor(this.#nowS)) {
      for (const { guid, goneAtS = Infinity } of this.records.values()) {
        if (nowS > goneAtS) this.records.delete(guid);
      }
    }
    this.#nowS = nowS;
  }

  #account(name: string): Account | undefined {
    return name === this.#owner?.name ? this.#owner : this.accounts.get(name);
  }
}

function isAmong(people: readonly { readonly name: string }[], name: string): boolean {
  return people.some((person) => person.name.toLowerCase() === name.toLowerCase());
}
