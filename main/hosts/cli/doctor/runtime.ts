import { readFileSync } from 'node:fs';
import { messageOf } from '../../../../shared/errors.ts';
import { versions } from '../../store/versions.ts';
import type { Install } from '../install.ts';
import { fault, ok, warning, type Verdict } from './verdict.ts';

const NAMESPACE_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

async function checkSqlite(): Promise<Verdict> {
  try {
    const { default: Database } = await import('better-sqlite3');
    const database = new Database(':memory:');
    const version = database.prepare<[], string>('SELECT sqlite_version()').pluck().get();
    database.close();
    return ok(`SQLite ${version ?? ''} loads.`);
  } catch (error) {
    return fault(
      `SQLite, which holds the asset cache, does not load (${messageOf(error).split('\n', 1).join('')}).`,
      'Install acdream again. It needs an x64 or arm64 system, and on Linux glibc 2.34 or musl.',
    );
  }
}

export async function checkRuntime(): Promise<Verdict[]> {
  const { acdream, node = '', system = '' } = versions();
  return [ok(`acdream ${acdream} runs on Node ${node}, on ${system}.`), await checkSqlite()];
}

/** As Ubuntu does from 24.04, for any program that has no AppArmor profile. */
function forbidsSandbox(): boolean {
  try {
    return readFileSync(NAMESPACE_SWITCH, 'utf8').trim() === '1';
  } catch {
    return false;
  }
}

export function checkWindow(install: Install): Verdict[] {
  const state = install.shellState?.() ?? 'inside';
  const sandbox = warning(
    "This system forbids Electron's sandbox, so the window may open in your browser instead.",
    'Install the .deb package, which brings the permission with it.',
  );
  switch (state) {
    case 'inside':
      return [ok(`This is Electron ${process.versions.electron}.`)];
    case 'no-display':
      return [
        warning(
          'There is no display, so the window will be served to a browser on this computer.',
          'For a window of its own, start acdream from a desktop. "acdream headless" needs none.',
        ),
      ];
    case 'not-downloaded':
      return [
        warning(
          'Electron has not been downloaded.',
          'Run "acdream" while online to fetch it, or play in a browser with "acdream --browser".',
        ),
      ];
    case 'ready':
      return [forbidsSandbox() ? sandbox : ok('Electron is in place.')];
  }
}
