import type { WindowOptions } from './window-options.ts';

export type ShellOutcome =
  { readonly kind: 'closed' } | { readonly kind: 'unavailable'; readonly why: string };

type ShellState = 'ready' | 'not-downloaded' | 'no-display';

/** What differs between the ways in which acdream can be installed. */
export interface Install {
  /** The folder of the built page. */
  pageDir(): Promise<string>;
  /** Runs Electron with our own arguments until its window closes. */
  runShell(options: WindowOptions): Promise<ShellOutcome>;
  /** Whether Electron could be run now. Absent inside Electron. */
  shellState?(): ShellState;
  /** Shows the browser host's page to someone at a desktop. */
  browse(url: string): Promise<void>;
}
