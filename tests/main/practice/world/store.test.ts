import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { keepFiles } from '../../../../main/practice/world/store.ts';
import { UserError } from '../../../../shared/errors.ts';
import { tempDir } from '../../../support/temp.ts';

function recipeOf(version = 2, seed = 7) {
  const fileNames = ['a.dat', 'b.dat'];
  const contents = fileNames.map((name) => `${name} ${version} ${seed}`);
  const write = vi.fn(async (dir: string) => {
    for (const [n, name] of fileNames.entries())
      await writeFile(join(dir, name), contents[n] ?? '');
  });
  const found = (dir: string) => fileNames.map((name) => readFileSync(join(dir, name), 'utf8'));
  return { version, seed, fileNames, write, contents, found };
}

describe('keeping generated files', () => {
  it('builds them once', async () => {
    const [root, recipe] = [join(tempDir(), 'new', 'root'), recipeOf()];
    const dir = await keepFiles(root, recipe);
    expect(await keepFiles(root, recipe)).toBe(dir);
    expect(recipe.write).toHaveBeenCalledTimes(1);
    expect(recipe.found(dir)).toEqual(recipe.contents);
    expect(readdirSync(root)).toEqual([basename(dir)]);
  });

  it.each<[string, (dir: string) => void]>([
    ['a missing file', (dir) => rmSync(join(dir, 'a.dat'))],
    ['a truncated file', (dir) => truncateSync(join(dir, 'b.dat'), 3)],
    ['one changed byte', (dir) => writeFileSync(join(dir, 'b.dat'), 'B', { flag: 'r+' })],
    ['missing checksums', (dir) => rmSync(join(dir, 'SHA256SUMS'))],
    ['garbled checksums', (dir) => writeFileSync(join(dir, 'SHA256SUMS'), '\0\0')],
    [
      'a folder in place of a file',
      (dir) => {
        rmSync(join(dir, 'a.dat'));
        mkdirSync(join(dir, 'a.dat'));
      },
    ],
    [
      'a file in place of the folder',
      (dir) => {
        rmSync(dir, { recursive: true });
        writeFileSync(dir, '');
      },
    ],
  ])('repairs %s', async (_, damage) => {
    const [root, recipe] = [tempDir(), recipeOf()];
    damage(await keepFiles(root, recipe));
    await keepFiles(root, recipe);
    expect(recipe.found(await keepFiles(root, recipe))).toEqual(recipe.contents);
    expect(recipe.write).toHaveBeenCalledTimes(2);
  });

  it.each([
    [3, 7],
    [2, 8],
  ])('replaces them for version %i and seed %i', async (version, seed) => {
    const [root, recipe] = [tempDir(), recipeOf(version, seed)];
    const old = await keepFiles(root, recipeOf());
    expect(recipe.found(await keepFiles(root, recipe))).toEqual(recipe.contents);
    expect(existsSync(old)).toBe(false);
  });

  it('removes abandoned drafts, and leaves newer versions, live drafts and strangers', async () => {
    const root = tempDir();
    const kept = ['draft-live', 'notes', 'v10-seed7'];
    for (const name of [...kept, 'draft-dead']) mkdirSync(join(root, name));
    for (const name of ['draft-dead', 'notes']) utimesSync(join(root, name), 1000, 1000);
    const dir = await keepFiles(root, recipeOf());
    expect(readdirSync(root).sort()).toEqual([...kept, basename(dir)]);
  });

  it('gives whole files to each of several clients that start at once', async () => {
    const [root, recipe] = [tempDir(), recipeOf()];
    const clients = Array.from({ length: 8 }, async () =>
      recipe.found(await keepFiles(root, recipe)),
    );
    for (const found of await Promise.all(clients)) expect(found).toEqual(recipe.contents);
    expect(readdirSync(root)).toHaveLength(1);
  });

  it('leaves nothing behind when a build fails halfway', async () => {
    const root = tempDir();
    const write = async (dir: string) => {
      await writeFile(join(dir, 'a.dat'), 'half');
      throw new RangeError('broken');
    };
    await expect(keepFiles(root, { ...recipeOf(), write })).rejects.toThrow(RangeError);
    expect(readdirSync(root)).toEqual([]);
  });

  it('says where it cannot write', async () => {
    const root = join(tempDir(), 'file');
    writeFileSync(root, '');
    const outcome = keepFiles(root, recipeOf());
    await expect(outcome).rejects.toThrow(UserError);
    await expect(outcome).rejects.toThrow(`cannot be saved in ${root}`);
  });
});
