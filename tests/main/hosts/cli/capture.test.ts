import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodePacket } from '../../../../main/net/packet.ts';
import { fromHex } from '../../../support/bytes.ts';
import { ethernetPcap, recordSession, type Udp } from '../../../support/captures.ts';
import { jsonLines, acdream } from '../../../support/cli.ts';
import { CREDENTIALS } from '../../../support/network.ts';
import { tempDir } from '../../../support/temp.ts';

function saved(bytes: Uint8Array) {
  const path = join(tempDir(), 'session.pcap');
  writeFileSync(path, bytes);
  return path;
}

function fromServer(hex: string, message: number): Udp {
  const fragments = [{ message, id: 0, count: 1, index: 0, queue: 9, body: fromHex(hex) }];
  const payload = encodePacket({ sequence: 50 + message, fragments }, 99);
  return { from: [2, 9001], to: [1, 50000], payload, atMs: message };
}

test('a message has fields only when it is read to its last byte', async () => {
  const messages = ['dff70000', 'dff7000001', '99990000', 'b0f70000010000000100000077770000', '01'];
  const { stdout, code } = await acdream([
    'capture',
    saved(ethernetPcap(messages.map(fromServer))),
    '--json',
  ]);
  const lines = jsonLines(stdout);
  expect(code).toBe(0);
  expect(lines.pop().summary).toEqual({ datagrams: 5, badChecksums: 0, messages: 5, undecoded: 4 });
  expect(lines.map((line) => [line.opcode, line.type, 'fields' in line, 'error' in line])).toEqual([
    ['0xF7DF', undefined, true, false],
    ['0xF7DF', undefined, false, true],
    ['0x9999', undefined, false, true],
    ['0xF7B0', '0x7777', false, true],
    [null, undefined, false, true],
  ]);
});

test('a file cut short is decoded with a notice, and no password is printed', async () => {
  const path = saved(ethernetPcap(recordSession().datagrams).subarray(0, -5));
  for (const flags of [[], ['--json']]) {
    const { stdout, stderr, code } = await acdream(['capture', path, ...flags]);
    expect([code, stderr]).toEqual([0, `${path} is cut short; its last packet was left out.\n`]);
    expect(stdout).toContain('0xF7B1');
    expect(stdout).not.toContain(CREDENTIALS.password);
  }
});

test('datagrams that a snapshot length clipped are pointed out', async () => {
  const [whole, other] = ['dff70000', 'dff70000'].map(fromServer);
  const path = saved(ethernetPcap([whole, { ...other, payload: other.payload.subarray(0, 30) }]));
  const { stderr, code } = await acdream(['capture', path, '--json']);
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/clipped or malformed datagrams \(1\)/),
  ]);
});

test('a missing file or a folder is one sentence and a failure', async () => {
  const dir = tempDir();
  const absent = join(dir, 'absent.pcap');
  expect(await Promise.all([acdream(['capture', absent]), acdream(['capture', dir])])).toEqual([
    { code: 1, stdout: '', stderr: `${absent} cannot be read: there is no such file.\n` },
    { code: 1, stdout: '', stderr: `${dir} cannot be read: it is a folder.\n` },
  ]);
});
