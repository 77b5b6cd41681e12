import { mkdirSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diagnoseDats } from '../../../../main/hosts/launcher/dat-diagnosis.ts';
import { findDatFolders, resolveDatDir } from '../../../../main/hosts/launcher/dat-search.ts';
import { makeDat } from '../../../support/dat.ts';
import { tempDir } from '../../../support/temp.ts';

const GAME = "Turbine/Asheron's Call";

function install(...path: string[]) {
  const dir = join(...path);
  mkdirSync(dir, { recursive: true });
  makeDat(dir, 'portal', [], 2072);
  makeDat(dir, 'cell', [], 982);
  makeDat(dir, 'language', [], 994);
  return dir;
}

test('a folder is found however it is typed or picked', () => {
  const prefix = tempDir();
  const dir = install(prefix, 'drive_c', GAME);
  renameSync(join(dir, 'client_portal.dat'), join(dir, 'CLIENT_Portal.DAT'));
  writeFileSync(join(dir, 'acclient.exe'), '');
  for (const typed of [
    ...[`${dir}/`, ` "${dir}" `, `${dir}"`, `'${dir.replace("'", "'\\''")}'`],
    ...[join(dir, 'acclient.exe'), join(dir, 'client_portal.dat'), join(dir, '..'), prefix],
  ]) {
    expect(diagnoseDats(typed), typed).toMatchObject({ dir, problem: undefined });
  }
  const other = install(dir, '..', 'Custom');
  expect(() => resolveDatDir(prefix)).toThrow(`both ${dir} and ${other}`);
});

test('each file that is missing, cut short or of another era is named', () => {
  const dir = install(tempDir());
  const states = () => diagnoseDats(dir).files.map(({ state }) => state);
  expect(states()).toEqual(['sound', 'sound', 'sound', 'absent']);
  makeDat(dir, 'portal', [], 1500);
  expect(diagnoseDats(dir).problem).toBeUndefined();
  expect(diagnoseDats(dir).files[0].text).toMatch(/client_portal.dat is at iteration 1500.*2072/);
  for (const name of ['client_cell_1.dat', 'client_local_English.dat']) rmSync(join(dir, name));
  expect(diagnoseDats(dir).problem).toMatch(/^client_cell_1.dat and client_local_English.dat are/);
  truncateSync(join(dir, 'client_portal.dat'), 1000);
  expect(diagnoseDats(dir).problem).toMatch(/client_portal.dat is truncated/);
  renameSync(join(dir, 'client_portal.dat'), join(dir, 'portal.dat'));
  expect(diagnoseDats(dir).problem).toMatch(/before Throne of Destiny/);
  expect(diagnoseDats(join(dir, 'nowhere')).problem).toMatch(/nowhere does not exist/);
});

test("the usual folders include Wine's prefixes, and Windows' own drive", () => {
  const [home, prefix, drive] = [tempDir(), tempDir(), tempDir()];
  const wine = [
    install(prefix, 'drive_c', 'ACE/Dats'),
    install(home, '.wine/drive_c', GAME),
    install(home, 'Games/any-name/drive_c/Program Files (x86)', GAME),
  ];
  const documents = install(home, "Documents/Asheron's Call");
  mkdirSync(join(home, "Games/Asheron's Call"));
  const env = { WINEPREFIX: prefix, SystemDrive: drive };
  const windows = install(drive, GAME);
  expect(findDatFolders({ platform: 'linux', home, env })).toEqual([...wine, documents]);
  expect(findDatFolders({ platform: 'win32', home, env })).toEqual([windows, documents]);
});
