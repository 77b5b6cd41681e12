// Where a player's DAT files are: in a usual place, or near the one that they named.

import { readdirSync, statSync, type Dirent } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { OLDER_NAMES } from '../../../dat-cache/container/dat-folder.ts';
import { DAT_KINDS } from '../../../dat-cache/container/layout.ts';
import { UserError } from '../../../shared/errors.ts';
import type { HostContext } from '../runtime/context.ts';
import { typedPath } from '../runtime/typed-path.ts';
import { namesIn } from '../store/files.ts';

/** From a Wine prefix, the game is at drive_c/Program Files/Turbine/Asheron's Call. */
const MAX_DEPTH = 4;
const MAX_FOLDERS = 400;
const GAME = "Asheron's Call";
const NAMES = Object.values(DAT_KINDS).map(({ fileName }) => fileName.toLowerCase());

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  readonly env: HostContext['env'];
}

export function thisMachine(env: Machine['env'] = process.env): Machine {
  return { platform: process.platform, home: env.HOME ?? homedir(), env };
}

/** The C: drive, or that of each Wine prefix: Wine's own, Lutris's, Bottles', CrossOver's, Whisky's. */
export function windowsDrives({ platform, home, env }: Machine): string[] {
  if (platform === 'win32') return [join(env.SystemDrive ?? 'C:', '/')];
  const shelves = [
    'Games',
    '.local/share/wineprefixes',
    '.local/share/bottles/bottles',
    '.var/app/com.usebottles.bottles/data/bottles/bottles',
    '.cxoffice',
    'Library/Application Support/CrossOver/Bottles',
    'Library/Containers/com.isaacmarovitz.Whisky/Bottles',
  ].map((shelf) => join(home, shelf));
  return [
    ...(env.WINEPREFIX ? [env.WINEPREFIX] : []),
    join(home, '.wine'),
    join(home, 'Library/Application Support/betterac/prefix'),
    ...shelves.flatMap((shelf) => namesIn(shelf).map((name) => join(shelf, name))),
  ].map((prefix) => join(prefix, 'drive_c'));
}

function holdsAny(names: readonly string[], wanted: readonly string[]): boolean {
  return names.some((name) => wanted.includes(name.toLowerCase()));
}

/** The usual folders that hold DAT files of any era, likeliest first. */
export function findDatFolders(machine = thisMachine()): string[] {
  const onDrive = ['', 'Program Files (x86)', 'Program Files']
    .map((parent) => join(parent, 'Turbine', GAME))
    .concat(join('Games', GAME), join('ACE', 'Dats'));
  const folders = [
    ...windowsDrives(machine).flatMap((drive) => onDrive.map((path) => join(drive, path))),
    ...['Documents', 'Games', ''].map((parent) => join(machine.home, parent, GAME)),
  ];
  return [...new Set(folders)].filter((dir) => holdsAny(namesIn(dir), [...NAMES, ...OLDER_NAMES]));
}

function entriesOf(dir: string): Dirent[] {
  try {
    return readdirSync(dir, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The nearest folders that hold such files, from `top` down. Links and hidden ones are passed over. */
function nearest(top: string, wanted: readonly string[]): string[] {
  let level = [top];
  let left = MAX_FOLDERS;
  for (let depth = 0; depth <= MAX_DEPTH; depth++) {
    const listed = level.slice(0, left).map((dir) => ({ dir, entries: entriesOf(dir) }));
    left -= listed.length;
    const found = listed.filter(({ entries }) =>
      holdsAny(
        entries.map(({ name }) => name),
        wanted,
      ),
    );
    if (found.length > 0) return found.map(({ dir }) => dir).sort();
    level = listed.flatMap(({ dir, entries }) =>
      entries
        .filter((entry) => entry.isDirectory() && !/^(\.|windows$)/i.test(entry.name))
        .map(({ name }) => join(dir, name)),
    );
  }
  return [];
}

/** The folder that a typed or picked path names, or in which the file that it names lies. */
export function folderOf(text: string): string {
  const path = typedPath(text);
  try {
    return statSync(path).isDirectory() ? path : dirname(path);
  } catch {
    return /\.dat$/i.test(path) ? dirname(path) : path;
  }
}

/**
 * The DAT folder that a player means, though they may have quoted it, or named a file in it or a
 * folder above it. Throws a `UserError` if they could mean several.
 */
export function resolveDatDir(text: string): string {
  if (text.trim() === '') throw new UserError('Say which folder holds your DAT files.');
  const top = folderOf(text);
  const modern = nearest(top, NAMES);
  const [first = top, second] = modern.length > 0 ? modern : nearest(top, OLDER_NAMES);
  if (second === undefined) return first;
  throw new UserError(`There are DAT files in both ${first} and ${second}; choose one folder.`);
}
