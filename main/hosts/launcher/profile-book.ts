// The player's profiles with their passwords, which are sealed on disk and never shown to the page.

import { messageOf } from '../../../shared/errors.ts';
import {
  accountFor,
  sameServer,
  type AccountKey,
  type LauncherViews,
} from '../../../shared/ipc/views/launcher.ts';
import { StoredFile, type Edit } from '../store/stored-file.ts';
import type { Keystore } from './desktop.ts';
import { keepAccount, keepServer, PROFILES_FORMAT, type Profiles } from './profiles.ts';
import type { ThwargData } from './thwarg.ts';

export interface Login {
  readonly server: string;
  readonly account: string;
  readonly password: string;
  readonly datDir: string;
}

interface Parts {
  readonly dataDir: string;
  readonly keystore: Keystore | undefined;
  readonly onNotice: (text: string) => void;
  readonly show: (views: Pick<LauncherViews, 'servers' | 'accounts'>) => void;
}

export class ProfileBook {
  readonly #parts: Parts;
  readonly #file: StoredFile<Profiles>;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#file = new StoredFile(parts.dataDir, PROFILES_FORMAT, parts.onNotice);
    this.#publish();
  }

  get last(): Profiles['last'] {
    return this.#file.current.last;
  }

  datDirFor(server: string): string | undefined {
    const { servers, last } = this.#file.current;
    return servers.find(({ address }) => sameServer(address, server))?.datDir ?? last?.datDir;
  }

  /** Rejects with a `UserError` if the keystore won't give it. */
  async passwordFor(key: AccountKey): Promise<string | undefined> {
    const sealed = accountFor(this.#file.current.accounts, key)?.sealedPassword;
    return sealed && this.#parts.keystore?.open(sealed);
  }

  change(...edits: readonly Edit<Profiles>[]): void {
    this.#file.change((profiles) => edits.reduce((before, edit) => edit(before), profiles));
    this.#publish();
  }

  /**
   * For a login that a server has accepted. A password is sealed afresh each time, which keeps up
   * with a keystore's new keys. With no `remember`, or no keystore, a saved one is left as it is.
   */
  async record(login: Login, remember: boolean | undefined, typed: boolean): Promise<void> {
    const { server, account, datDir } = login;
    // Whatever stands before an @ may be a password.
    if (server.includes('@')) return;
    const sealedPassword = remember ? await this.#seal(login.password) : undefined;
    const known = accountFor(this.#file.current.accounts, { server, account });
    // A password that was typed for this server must not replace one that goes with any.
    const own = !known || (sealedPassword !== undefined && typed);
    const forgets = remember === false && this.#parts.keystore !== undefined;
    this.change(
      keepServer({ address: server, datDir }),
      keepAccount({
        account,
        server: own ? server : known.server,
        ...((forgets || sealedPassword) && { sealedPassword }),
      }),
      (profiles) => ({ ...profiles, last: { server, account, datDir } }),
    );
  }

  async import({ servers, accounts }: ThwargData, passwords: boolean): Promise<void> {
    const edits = servers.map(keepServer);
    let sealing = passwords;
    for (const { account, alias, password } of accounts) {
      const sealedPassword: string | undefined =
        sealing && password ? await this.#seal(password) : undefined;
      if (password && !sealedPassword) sealing = false;
      const extras = { ...(alias && { alias }), ...(sealedPassword && { sealedPassword }) };
      edits.push(keepAccount({ account, ...extras }));
    }
    this.change(...edits);
  }

  /** Takes up what other clients have saved. */
  async refresh(): Promise<void> {
    await this.#file.refresh();
    this.#publish();
  }

  saved(): Promise<void> {
    return this.#file.saved();
  }

  async #seal(password: string): Promise<string | undefined> {
    try {
      return await this.#parts.keystore?.seal(password);
    } catch (error) {
      this.#parts.onNotice(messageOf(error));
      return undefined;
    }
  }

  #publish(): void {
    const { servers, accounts } = this.#file.current;
    const canOpen = this.#parts.keystore !== undefined;
    this.#parts.show({
      servers: servers.map(({ title, address, id, datDir }) => ({ title, address, id, datDir })),
      accounts: accounts.map(({ account, server, alias, sealedPassword }) => ({
        ...{ account, server, alias },
        passwordSaved: canOpen && sealedPassword !== undefined,
      })),
    });
  }
}
