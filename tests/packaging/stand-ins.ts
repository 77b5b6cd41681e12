// Zips in the shape of Electron's releases, with as much as electron-builder needs. None can run.

import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import manifest from '../../package.json' with { type: 'json' };

/** Gives the libraries that electron-builder itself uses. */
export const builderRequire = createRequire(import.meta.resolve('electron-builder'));

/** A mark, the format, the count, and each fuse as Electron ships it. */
const FUSES = Buffer.from('dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09101100011');
const NOTHING = new Uint8Array();
const LICENCES = { LICENSE: NOTHING, 'LICENSES.chromium.html': NOTHING };

function windowsProgram() {
  const { NtExecutable, NtExecutableResource, Resource } = builderRequire('resedit');
  const program = NtExecutable.createEmpty(false, false);
  const resources = NtExecutableResource.from(program);
  const english = { lang: 1033, codepage: 1200 };
  const version = Resource.VersionInfo.createEmpty();
  version.lang = english.lang;
  version.setStringValues(english, { ProductName: 'Electron' });
  version.outputToResourceEntries(resources.entries);
  resources.entries.push({ type: 10, id: 1, bin: new Uint8Array(FUSES).buffer, ...english });
  resources.outputResource(program);
  return new Uint8Array(program.generate());
}

function besideProgram(name: string, program: Uint8Array) {
  const locales = { 'en-US.pak': NOTHING, 'fr.pak': NOTHING };
  return { [name]: program, locales, resources: {}, ...LICENCES };
}

function macApp() {
  const plist = Buffer.from('<?xml version="1.0"?><plist version="1.0"><dict/></plist>');
  const contents = (name: string) => ({ 'Info.plist': plist, MacOS: { [name]: NOTHING } });
  const Frameworks = {
    'Electron Helper.app': { Contents: contents('Electron Helper') },
    'Electron Framework.framework': {
      'Electron Framework': FUSES,
      Versions: { A: { Resources: {} } },
      Resources: {},
    },
  };
  const Contents = { ...contents('Electron'), Resources: {}, Frameworks };
  return { 'Electron.app': { Contents }, ...LICENCES };
}

export function writeStandIn(dir: string, platform: string, arch: string) {
  const files = {
    linux: () => besideProgram('electron', FUSES),
    win32: () => besideProgram('electron.exe', windowsProgram()),
    darwin: macApp,
  }[platform]();
  const name = `electron-v${manifest.devDependencies.electron}-${platform}-${arch}.zip`;
  writeFileSync(join(dir, name), zipSync(files));
}
