// Main's side of the launcher: what its form starts with, and the answers to its questions.

import { messageOf, UserError } from '../../../shared/errors.ts';
import type { Command } from '../../../shared/ipc/commands.ts';
import type { LauncherRequest } from '../../../shared/ipc/commands/launcher.ts';
import { sameAccount, type LauncherViews } from '../../../shared/ipc/views/launcher.ts';
import type { PlayOptions } from '../cli/window-options.ts';
import type { HostContext } from '../runtime/context.ts';
import { fetchServers, listUrl } from './community-list.ts';
import { diagnoseDats } from './dat-diagnosis.ts';
import { findDatFolders, folderOf, thisMachine, type Machine } from './dat-search.ts';
import type { Desktop } from './desktop.ts';
import { ProfileBook, type Login } from './profile-book.ts';
import { forgetAccount, forgetServer, keepServer } from './profiles.ts';
import { findThwarg, readThwarg } from './thwarg.ts';

const PROBLEMS_SHOWN = 5;

export interface Attempt {
  /** With its password, from wherever that is kept. Rejects with a `UserError`. */
  plan(): Promise<Login>;
  /** The server has let the account in. */
  accepted(): void;
}

export class Launcher {
  readonly #context: HostContext;
  readonly #desktop: Desktop;
  readonly #machine: Machine;
  readonly #show: (views: Partial<LauncherViews>) => void;
  readonly #book: ProfileBook;
  readonly #closing = new AbortController();
  readonly #saving = new Set<Promise<void>>();
  /** Its password is held only until a server accepts it. */
  #login: Login;
  #fetching = false;

  constructor(
    context: HostContext,
    desktop: Desktop,
    options: PlayOptions,
    show: (views: Partial<LauncherViews>) => void,
  ) {
    const { keystore, pickFolder } = desktop;
    this.#context = context;
    this.#desktop = desktop;
    this.#machine = thisMachine(context.env);
    this.#show = show;
    this.#book = new ProfileBook({ ...context, keystore, show });
    const last = this.#book.last;
    const server = options.server ?? last?.server ?? '';
    const account = options.account ?? last?.account ?? '';
    const datDir = options.datDir?.trim() ? options.datDir : (this.#book.datDirFor(server) ?? '');
    this.#login = { server, account, datDir, password: '' };
    this.fill({});
    show({
      desktop: { picksFolders: !!pickFolder, savesPasswords: !!keystore },
      serverList: { kind: 'unasked', host: this.#listHost() },
    });
  }

  /** What the form holds. */
  get login(): Login {
    return this.#login;
  }

  fill(changes: Partial<Login>): void {
    this.#login = { ...this.#login, ...changes };
    const { password, ...shown } = this.#login;
    this.#show({ login: { ...shown, passwordHeld: password !== '' } });
  }

  /** For when the launcher comes into view. A Mac asks before it lets us look in Documents. */
  open(): void {
    if (this.#login.datDir === '') this.fill({ datDir: this.#usualDatFolders()[0] ?? '' });
    this.#await(this.#book.refresh());
  }

  attempt({
    server,
    account,
    datDir,
    password,
    remember,
  }: Extract<Command, { name: 'log-in' }>): Attempt {
    const held = sameAccount(this.#login, { server, account }) ? this.#login.password : '';
    const typed = password || held;
    let login = { server, account, datDir, password: typed };
    this.fill(login);
    return {
      plan: async () => {
        login = { ...login, password: typed || ((await this.#book.passwordFor(login)) ?? '') };
        if (login.password === '') throw new UserError(`Type the password for ${account}.`);
        return login;
      },
      accepted: () => {
        this.fill({ password: '' });
        const kept = { ...login, datDir: diagnoseDats(datDir).dir };
        this.#await(this.#book.record(kept, remember, typed !== ''));
      },
    };
  }

  answer(request: LauncherRequest): void {
    switch (request.name) {
      case 'check-dats':
        return this.#checkDats(request.typed);
      case 'pick-folder':
        return void this.#pick(request.purpose);
      case 'keep-server':
        return this.#book.change(keepServer(request));
      case 'forget-server':
        return this.#book.change(forgetServer(request.address));
      case 'forget-account':
        return this.#book.change(forgetAccount(request));
      case 'fetch-server-list':
        return void this.#fetchList();
      case 'find-thwarg':
        return this.#offerThwarg(request.path);
      case 'import-thwarg':
        return this.#await(this.#book.import(readThwarg(request.path), request.passwords));
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#saving);
    await this.#book.saved();
  }

  /** Closing waits for it. */
  #await(work: Promise<void>): void {
    this.#saving.add(work);
    void work.then(() => this.#saving.delete(work));
  }

  #usualDatFolders(): string[] {
    return findDatFolders(this.#machine).filter((dir) => !diagnoseDats(dir).problem);
  }

  #checkDats(typed: string): void {
    const diagnosis = typed.trim() === '' ? undefined : diagnoseDats(typed);
    const others = diagnosis && !diagnosis.problem ? [] : this.#usualDatFolders();
    this.#show({ dats: { typed, diagnosis, others } });
  }

  async #pick(purpose: 'dats' | 'thwarg'): Promise<void> {
    const { home, env } = this.#machine;
    const { datDir } = this.#login;
    const path = await (purpose === 'dats'
      ? this.#desktop.pickFolder?.('Choose your DAT folder', datDir ? folderOf(datDir) : home)
      : this.#desktop.pickFolder?.("Choose ThwargLauncher's folder", env.APPDATA ?? home));
    if (path === undefined) return;
    if (purpose === 'dats') this.fill({ datDir: path });
    else this.#offerThwarg(path);
  }

  #listHost(): string {
    const url = listUrl(this.#context.env);
    return URL.parse(url)?.host ?? url;
  }

  async #fetchList(): Promise<void> {
    if (this.#fetching) return;
    this.#fetching = true;
    const host = this.#listHost();
    this.#show({ serverList: { kind: 'loading', host } });
    try {
      const list = await fetchServers(listUrl(this.#context.env), this.#closing.signal);
      const problems = list.problems.slice(0, PROBLEMS_SHOWN);
      this.#show({ serverList: { kind: 'ready', servers: list.servers, problems } });
    } catch (error) {
      this.#show({ serverList: { kind: 'failed', host, problem: messageOf(error) } });
    }
    this.#fetching = false;
  }

  #offerThwarg(typed: string): void {
    const path = typed.trim() || (findThwarg(this.#machine) ?? '');
    const { servers = [], accounts = [], problems = [] } = path ? readThwarg(path) : {};
    this.#show({
      thwarg: {
        path,
        servers: servers.map(({ title }) => title),
        accounts: accounts.map(({ account }) => account),
        problems: problems.slice(0, PROBLEMS_SHOWN),
      },
    });
  }
}
