import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, SetupError } from '../setup/processes.js';

const FOLDER = join(ROOT, 'tests', 'bench');
const ENDING = '.bench.ts';

interface Benchmark {
  measure(): Promise<Record<string, number>>;
}

export async function run(args: readonly string[]): Promise<void> {
  const names = readdirSync(FOLDER).flatMap((file) =>
    file.endsWith(ENDING) ? file.slice(0, -ENDING.length) : [],
  );
  const [name, ...extra] = args.filter((arg) => arg !== '--json');
  if (name === undefined || !names.includes(name) || extra.length > 0) {
    throw new SetupError(`Name one benchmark (${names.join(', ')}), and perhaps --json.`);
  }
  const benchmark = (await import(pathToFileURL(join(FOLDER, name + ENDING)).href)) as Benchmark;
  const figures = Object.entries(await benchmark.measure()).map(
    ([label, value]) => [label, Number(value.toFixed(2))] as const,
  );
  const lines = args.includes('--json')
    ? [JSON.stringify(Object.fromEntries(figures))]
    : figures.map(([label, value]) => `${label}: ${value}`);
  process.stdout.write(`${lines.join('\n')}\n`);
}
