import { release } from 'node:os';
import manifest from '../../../package.json' with { type: 'json' };

/** What is running, for recordings and bug reports. */
export function versions(): { readonly acdream: string } & Readonly<Record<string, string>> {
  const { node, v8, electron, chrome } = process.versions as Record<string, string | undefined>;
  const system = `${process.platform} ${release()} ${process.arch}`;
  const present = Object.entries({ node, v8, electron, chrome }).filter(([, version]) => version);
  return { acdream: manifest.version, ...Object.fromEntries(present), system };
}
