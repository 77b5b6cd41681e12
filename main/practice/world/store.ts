// Keeps generated files as derived data. They are built in a draft folder and renamed into place,
// so other clients see each file whole or not at all, and no lock is needed.

import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, UserError } from '../../../shared/errors.ts';

export interface Recipe {
  readonly version: number;
  readonly seed: number;
  readonly fileNames: readonly string[];
  /** Fills a folder. The same version and seed must give the same bytes. */
  write(dir: string): Promise<void>;
}

const DRAFT = 'draft-';
const CHECKSUMS = 'SHA256SUMS';
/** A draft this old belongs to a client that died. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

function folderOf({ version, seed }: Recipe): string {
  return `v${version}-seed${seed}`;
}

async function checksumsOf(dir: string, { fileNames }: Recipe): Promise<string> {
  const lines = fileNames.map(async (name) => {
    const bytes = await readFile(join(dir, name));
    return `${createHash('sha256').update(bytes).digest('hex')}  ${name}\n`;
  });
  return (await Promise.all(lines)).join('');
}

async function isSound(dir: string, recipe: Recipe): Promise<boolean> {
  try {
    return (await readFile(join(dir, CHECKSUMS), 'utf8')) === (await checksumsOf(dir, recipe));
  } catch {
    return false;
  }
}

function statIfPresent(path: string) {
  return stat(path).catch(() => undefined);
}

/** Windows refuses to remove files that another client has open. They go another day. */
async function removeIfPossible(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true }).catch(() => undefined);
}

/**
 * Replaces the files that differ, the checksums last. Every client writes the same bytes, so their
 * renames may come in any order, and a client that is reading never finds a file missing.
 */
async function publish(draft: string, dir: string, { fileNames }: Recipe): Promise<void> {
  if ((await statIfPresent(dir))?.isFile()) await removeIfPossible(dir);
  await mkdir(dir, { recursive: true });
  for (const name of [...fileNames, CHECKSUMS]) {
    const [from, to] = [join(draft, name), join(dir, name)];
    if ((await statIfPresent(to))?.isDirectory()) await removeIfPossible(to);
    const bytes = await readFile(from);
    const isInPlace = async () => (await readFile(to).catch(() => undefined))?.equals(bytes);
    if (await isInPlace()) continue;
    try {
      await rename(from, to);
    } catch (error) {
      // On Windows, another client may have just put the same file there and opened it.
      if (!(await isInPlace())) throw error;
    }
  }
}

async function build(root: string, recipe: Recipe): Promise<void> {
  const draft = join(root, DRAFT + randomUUID());
  try {
    await mkdir(draft, { recursive: true });
    await recipe.write(draft);
    await writeFile(join(draft, CHECKSUMS), await checksumsOf(draft, recipe));
    await publish(draft, join(root, folderOf(recipe)), recipe);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new UserError(`The practice world cannot be saved in ${root} (${messageOf(error)}).`);
  } finally {
    await removeIfPossible(draft);
  }
}

/** Newer versions are left alone, so that two installs don't undo each other's work. */
async function removeLeftovers(root: string, recipe: Recipe): Promise<void> {
  for (const name of await readdir(root)) {
    const path = join(root, name);
    const version = Number(/^v(\d+)-seed\d+$/.exec(name)?.[1]);
    const draft = name.startsWith(DRAFT) ? await statIfPresent(path) : undefined;
    const isStale = version <= recipe.version && name !== folderOf(recipe);
    const isAbandoned = draft && Date.now() - draft.mtimeMs > ABANDONED_AFTER_MS;
    if (isStale || isAbandoned) await removeIfPossible(path);
  }
}

/** The folder under `root` that holds the recipe's files, which are built if missing or damaged. */
export async function keepFiles(root: string, recipe: Recipe): Promise<string> {
  const dir = join(root, folderOf(recipe));
  if (!(await isSound(dir, recipe))) await build(root, recipe);
  await removeLeftovers(root, recipe);
  return dir;
}
