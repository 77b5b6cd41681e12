import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatError } from '../../../dat-cache/container/dat-error.ts';
import { DatFile } from '../../../dat-cache/container/dat-file.ts';
import { UserError } from '../../../shared/errors.ts';
import { ITERATIONS } from '../world/content.ts';
import { generatePracticeDats } from '../world/index.ts';
import { starterGearJson } from './starter-gear.ts';
import { worldSql } from './world-sql.ts';

const isDatName = (name: string) => name.toLowerCase().endsWith('.dat');

/** Retail's iterations are in the hundreds, so a file that has had no more than ours is ours. */
function isPracticeDat(path: string): boolean {
  let file: DatFile | undefined;
  try {
    file = DatFile.open(path);
    return file.kind !== 'highres' && file.iteration.total <= ITERATIONS[file.kind];
  } catch (error) {
    if (error instanceof DatError) return false;
    throw error;
  } finally {
    file?.close();
  }
}

/** Writes what ACE needs into `dir`, and returns the paths. No DAT but our own is replaced. */
export async function exportWorld(
  dir: string,
  onProgress: (fraction: number) => void,
): Promise<string[]> {
  const datPaths = () =>
    readdirSync(dir)
      .filter(isDatName)
      .sort()
      .map((name) => join(dir, name));
  try {
    mkdirSync(dir, { recursive: true });
    const foreign = datPaths().find((path) => !isPracticeDat(path));
    if (foreign)
      throw new UserError(
        `${foreign} is not from the practice world, so export to another folder.`,
      );
    await generatePracticeDats(dir, onProgress);
    const texts = new Map([
      [join(dir, 'practice-world.sql'), worldSql()],
      [join(dir, 'starterGear.json'), starterGearJson()],
    ]);
    for (const [path, text] of texts) writeFileSync(path, text);
    return [...datPaths(), ...texts.keys()];
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new UserError(`The practice world cannot be written to ${dir} (${error.message}).`);
  }
}
