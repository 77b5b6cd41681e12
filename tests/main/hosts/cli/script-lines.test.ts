import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { scriptLines } from '../../../../main/hosts/cli/script-lines.ts';

const SCRIPT = '/loc\r\n\r\ndéjà vu\r\nlast';
const utf16 = Buffer.from(`\uFEFF${SCRIPT}`, 'utf16le');

const read = (chunks: Iterable<Uint8Array>) => Array.fromAsync(scriptLines(Readable.from(chunks)));

test.each([
  ['UTF-8', Buffer.from(SCRIPT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${SCRIPT}`)],
  ['old Mac line endings', Buffer.from(SCRIPT.replaceAll('\n', ''))],
  ['Windows-1252', Buffer.from(SCRIPT, 'latin1')],
  ['UTF-16', utf16],
  ['big-endian UTF-16', Buffer.from(utf16).swap16()],
])('%s reads the same, whole or a byte at a time', async (_, bytes) => {
  const lines = ['/loc', 'déjà vu', 'last'];
  expect(await read([bytes])).toEqual(lines);
  expect(await read(Array.from(bytes, (byte) => Uint8Array.of(byte)))).toEqual(lines);
});

test('a line with no end is refused', async () => {
  await expect(read([Buffer.alloc(70_000, 'a')])).rejects.toThrow(/line of over/);
});
