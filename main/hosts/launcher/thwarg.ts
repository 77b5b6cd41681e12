// Reads ThwargLauncher's servers and accounts. Its files are never changed.

import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { MAX_FIELD_LENGTH } from '../../../shared/ipc/limits.ts';
import type { ListedServer } from '../../../shared/ipc/views/launcher.ts';
import { typedPath } from '../runtime/typed-path.ts';
import { namesIn } from '../store/files.ts';
import { readText } from '../store/text-file.ts';
import { windowsDrives, type Machine } from './dat-search.ts';
import { MAX_LIST_BYTES, MAX_LIST_ENTRIES, parseServers } from './server-items.ts';

/** Its folder, and what that was called before. */
const FOLDERS = ['ThwargLauncher', 'ACAccountManager'];
const ACCOUNTS = 'Accounts.txt';
const SERVERS = 'UserServerList.xml';
const ESCAPES: Readonly<Record<string, string>> = { '^e': '=', '^c': ',', '^u': '^' };

interface ThwargAccount {
  readonly account: string;
  readonly alias: string;
  readonly password: string;
}

export interface ThwargData {
  readonly servers: readonly ListedServer[];
  readonly accounts: readonly ThwargAccount[];
  /** They never quote a line, which could hold a password. */
  readonly problems: readonly string[];
}

function accountOf(line: string): ThwargAccount {
  const fields = new Map(
    line.split(',').map((pair) => {
      const [key = '', ...rest] = pair.split('=');
      const value = rest.join('=').replace(/\^[ecu]/g, (escape) => ESCAPES[escape] ?? escape);
      return [key.trim().toLowerCase(), value];
    }),
  );
  const field = (name: string) => fields.get(name) ?? '';
  return {
    account: field('name').trim(),
    alias: field('alias').trim(),
    password: field('password'),
  };
}

function parseAccounts(text: string): Partial<ThwargData> {
  const [first, ...lines] = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line, number: index + 1 }))
    .filter(({ line }) => !/^\s*([#']|$)/.test(line));
  if (first && !/^\s*Version\s*=\s*2\s*$/i.test(first.line)) {
    throw new UserError('it does not begin with Version=2');
  }
  if (lines.length > MAX_LIST_ENTRIES) {
    throw new UserError(`it has over ${MAX_LIST_ENTRIES} accounts`);
  }
  const problems: string[] = [];
  const accounts = lines.flatMap(({ line, number }) => {
    const entry = accountOf(line);
    if (entry.account && line.length <= MAX_FIELD_LENGTH) return entry;
    const why = entry.account ? 'is too long' : 'has no Name';
    problems.push(`Line ${number} of the accounts ${why}, so it was left out.`);
    return [];
  });
  return { accounts, problems };
}

function readFile(path: string): Partial<ThwargData> {
  try {
    const text = readText(path, MAX_LIST_BYTES);
    return /\.xml$/i.test(path) ? parseServers(text) : parseAccounts(text);
  } catch (error) {
    return { problems: [`${path} could not be read (${messageOf(error)}).`] };
  }
}

/** In any letter case, as on Windows. */
function below(dir: string, name: string): string[] {
  const match = namesIn(dir).find((each) => each.toLowerCase() === name.toLowerCase());
  return match === undefined ? [] : [join(dir, match)];
}

function filesIn(dir: string): string[] {
  return [
    ...below(dir, 'Servers').flatMap((each) => below(each, SERVERS)),
    ...below(dir, ACCOUNTS),
  ];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Its folder, the one above it, its `Servers`, or one file. */
function filesAt(path: string): string[] {
  if (isFile(path)) return [path];
  const folders = [
    /^servers$/i.test(basename(path)) ? dirname(path) : path,
    ...FOLDERS.flatMap((name) => below(path, name)),
  ];
  return folders.map(filesIn).find((files) => files.length > 0) ?? [];
}

export function findThwarg(machine: Machine): string | undefined {
  const wineProfiles = () =>
    windowsDrives(machine)
      .flatMap((drive) => namesIn(join(drive, 'users')).map((user) => join(drive, 'users', user)))
      .flatMap((user) => [join(user, 'AppData', 'Roaming'), join(user, 'Application Data')]);
  const roaming = machine.platform === 'win32' ? (machine.env.APPDATA ?? []) : wineProfiles();
  return [roaming]
    .flat()
    .flatMap((dir) => FOLDERS.map((name) => join(dir, name)))
    .find((dir) => filesIn(dir).length > 0);
}

/** A file that can't be read costs only itself. */
export function readThwarg(typed: string): ThwargData {
  const path = typedPath(typed);
  const parts = filesAt(path).map(readFile);
  const nothing = `There is no ${ACCOUNTS} or Servers/${SERVERS} in ${path}.`;
  return {
    servers: parts.flatMap(({ servers = [] }) => servers),
    accounts: parts.flatMap(({ accounts = [] }) => accounts),
    problems: parts.length === 0 ? [nothing] : parts.flatMap(({ problems = [] }) => problems),
  };
}
