import { notice } from './output.ts';

/** Only for someone at a terminal: a script that reads the address opens it for itself. */
export async function openBrowser(url: string): Promise<void> {
  if (!process.stdout.isTTY) return;
  const { default: open } = await import('open');
  await open(url).catch(() => notice('No browser would open.'));
}
