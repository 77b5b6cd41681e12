import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fetchServers } from '../../../../main/hosts/launcher/community-list.ts';
import { parseServers } from '../../../../main/hosts/launcher/server-items.ts';
import { findThwarg, readThwarg } from '../../../../main/hosts/launcher/thwarg.ts';
import { tempDir } from '../../../support/temp.ts';
import { SERVERS_XML, serveList, THWARG } from './samples.ts';

const listOf = (items: string) => `<ArrayOfServerItem>${items}</ArrayOfServerItem>`;
const NEVER = new AbortController().signal;

function copyTo(...path: string[]) {
  cpSync(THWARG, join(...path), { recursive: true });
  return join(...path);
}

test.each([
  ['as written', (text) => text],
  ['with a BOM and CRLF', (text) => `\uFEFF${text.replace(/\r?\n/g, '\r\n')}`],
  ['as UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['as UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])("ThwargLauncher's files read %s", (_, save) => {
  const dir = copyTo(tempDir());
  for (const name of ['Accounts.txt', 'Servers/UserServerList.xml']) {
    writeFileSync(join(dir, name), save(readFileSync(join(dir, name), 'utf8')));
  }
  expect(readThwarg(dir)).toEqual({
    servers: [
      {
        id: '11111111-1111-1111-1111-111111111111',
        title: 'Salt & Stone',
        address: 'salt.example.test:9000',
        description: 'A quiet café of a world.',
        tags: ['ACE'],
      },
      {
        title: 'Old Harbour',
        address: 'harbour.example.test:9050',
        description: '',
        tags: ['GDLE', 'PvP'],
      },
    ],
    accounts: [
      { account: 'ann', alias: 'Main', password: 'a,b=c^e' },
      { account: 'zoë', alias: '', password: 'second secret' },
    ],
    problems: [],
  });
});

test('its folder is found under its old name and in Wine, or from near it', () => {
  const home = tempDir();
  const dir = copyTo(home, '.wine/drive_c/users/ann/AppData/Roaming/ACAccountManager');
  expect(findThwarg({ platform: 'darwin', home, env: {} })).toBe(dir);
  expect(findThwarg({ platform: 'win32', home, env: { APPDATA: join(dir, '..') } })).toBe(dir);
  for (const near of ['..', 'Servers'])
    expect(readThwarg(join(dir, near))).toEqual(readThwarg(dir));
  expect(readThwarg(home).problems).toEqual([expect.stringContaining('no Accounts.txt')]);
});

test('a bad line, entry or file costs only itself, and no password is quoted', () => {
  const dir = copyTo(tempDir());
  writeFileSync(join(dir, 'Accounts.txt'), 'Version=2\nNam=bob,Password=hush\nName=cy,Password=x');
  writeFileSync(join(dir, 'Servers/UserServerList.xml'), SERVERS_XML.replace('9050', '70000'));
  expect(readThwarg(dir)).toMatchObject({
    servers: [{ title: 'Salt & Stone' }],
    accounts: [{ account: 'cy' }],
    problems: [
      expect.stringMatching(/^Old Harbour was left out.*70000/),
      'Line 2 of the accounts has no Name, so it was left out.',
    ],
  });
  writeFileSync(join(dir, 'Accounts.txt'), 'bob,hush');
  const { servers, problems } = readThwarg(dir);
  expect([servers.length, problems[1]]).toEqual([1, expect.stringMatching(/begin with Version=2/)]);
});

test.each([
  [`<!DOCTYPE a [<!ENTITY b "c">]>${SERVERS_XML}`, /DOCTYPE/],
  [SERVERS_XML.slice(0, SERVERS_XML.indexOf('<server_port>')), /cut short/],
  ['<html><body>Sign in to this network</body></html>', /not a list of servers/],
  [listOf('<a>'.repeat(10_000)), /not sound XML/],
  [listOf('<ServerItem><name>a</name></ServerItem>'.repeat(1001)), /over 1000 servers/],
])('a list that is not sound is refused with its cause (%#)', (xml, cause) => {
  expect(() => parseServers(xml)).toThrow(cause);
});

test('a full list may have as many ampersands as it likes', () => {
  const item = '<ServerItem><name>a&amp;b&amp;c</name><server_host>::1</server_host></ServerItem>';
  const { servers } = parseServers(listOf(item.repeat(1000)));
  expect([servers.length, servers[999].title]).toEqual([1000, 'a&b&c']);
});

test.each([
  ['&lt;&#233;&#xE9;&#x1F600;&gt;', '<éé😀>'],
  ['&amp;#233;', '&#233;'],
  ['&#0;&#xD800;&#1114112;&constructor;', '&#0;&#xD800;&#1114112;&constructor;'],
])('the references in %s are read once, if they name characters', (written, title) => {
  const item = `<ServerItem><name>${written}</name><server_host>::1</server_host></ServerItem>`;
  expect(parseServers(listOf(item)).servers[0].title).toBe(title);
});

test('a download is bounded in size and time', async () => {
  const from = async (answer, limitMs?) =>
    fetchServers((await serveList(answer)).url, NEVER, limitMs);
  expect((await from(undefined)).servers).toHaveLength(2);
  await expect(from((reply) => reply.writeHead(404).end())).rejects.toThrow(/HTTP 404/);
  await expect(from((reply) => reply.write(Buffer.alloc(2 ** 21)))).rejects.toThrow(/over 1 MB/);
  await expect(from((reply) => reply.write('<'), 50)).rejects.toThrow(/took over 0.05 s/);
});
