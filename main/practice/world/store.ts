// The practice DATs as derived data. They are built in a draft folder and renamed into place, so
// other clients see each file whole or not at all, and no lock is needed.

import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAT_KINDS } from '../../../dat-cache/container/layout.ts';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { FILE_KINDS, generatePracticeDats } from './generate.ts';
import { GENERATOR_VERSION, WORLD_SEED } from './version.ts';

const CURRENT = `v${GENERATOR_VERSION}-seed${WORLD_SEED}`;
const ANY_VERSION = /^v\d+-seed\d+$/;
const DRAFT = 'draft-';
const CHECKSUMS = 'SHA256SUMS';
/** A draft this old belongs to a client that died. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

async function checksumsOf(dir: string): Promise<string> {
  const lines = FILE_KINDS.map(async (kind) => {
    const { fileName } = DAT_KINDS[kind];
    const bytes = await readFile(join(dir, fileName));
    return `${createHash('sha256').update(bytes).digest('hex')}  ${fileName}\n`;
  });
  return (await Promise.all(lines)).join('');
}

async function isSound(dir: string): Promise<boolean> {
  try {
    return (await readFile(join(dir, CHECKSUMS), 'utf8')) === (await checksumsOf(dir));
  } catch {
    return false;
  }
}

/** Windows refuses to remove files that another client has open. They go another day. */
async function removeIfPossible(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true }).catch(() => undefined);
}

/**
 * Replaces the files one at a time, the checksums last. Every client writes the same bytes, so
 * their renames may come in any order, and a client that is reading never finds a file missing.
 */
async function publish(draft: string, dir: string): Promise<void> {
  const isFolder = await stat(dir).then(
    (found) => found.isDirectory(),
    () => true,
  );
  if (!isFolder) await removeIfPossible(dir);
  await mkdir(dir, { recursive: true });
  for (const name of [...FILE_KINDS.map((kind) => DAT_KINDS[kind].fileName), CHECKSUMS]) {
    const [from, to] = [join(draft, name), join(dir, name)];
    const existing = await readFile(to).catch(() => undefined);
    if (!existing?.equals(await readFile(from))) await rename(from, to);
  }
}

async function build(root: string, onProgress: (fraction: number) => void): Promise<void> {
  const draft = join(root, DRAFT + randomUUID());
  const dir = join(root, CURRENT);
  try {
    await generatePracticeDats(draft, onProgress);
    await writeFile(join(draft, CHECKSUMS), await checksumsOf(draft));
    await publish(draft, dir);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    if (await isSound(dir)) return;
    throw new UserError(`The practice world cannot be saved in ${root} (${messageOf(error)}).`);
  } finally {
    await removeIfPossible(draft);
  }
}

async function removeLeftovers(root: string): Promise<void> {
  for (const name of await readdir(root)) {
    const path = join(root, name);
    const isAbandoned = () =>
      stat(path).then(
        ({ mtimeMs }) => Date.now() - mtimeMs > ABANDONED_AFTER_MS,
        () => false,
      );
    const isOldVersion = ANY_VERSION.test(name) && name !== CURRENT;
    if (isOldVersion || (name.startsWith(DRAFT) && (await isAbandoned()))) {
      await removeIfPossible(path);
    }
  }
}

/** The folder of practice DATs under `cacheDir`. Progress is reported only if they must be built. */
export async function ensurePracticeDats(
  cacheDir: string,
  onProgress: (fraction: number) => void,
): Promise<string> {
  const root = join(cacheDir, 'practice-dats');
  const dir = join(root, CURRENT);
  if (!(await isSound(dir))) await build(root, onProgress);
  await removeLeftovers(root);
  return dir;
}
