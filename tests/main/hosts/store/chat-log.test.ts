import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Secrets } from '../../../../main/hosts/recording/secrets.ts';
import { ChatLog } from '../../../../main/hosts/store/chat-log.ts';
import { tempDir } from '../../../support/temp.ts';

test('/log keeps what is heard until it is typed again, less any password', () => {
  const dataDir = tempDir();
  const log = new ChatLog({ dataDir, onNotice: expect.unreachable }, new Secrets('open sesame'));
  const hear = (text) => log.take({ event: 'chat', line: { channel: 'speech', text } });
  hear('before');
  const { line } = log.take({ event: 'log' });
  hear('say open sesame\x1b[2J');
  log.take({ event: 'log' });
  hear('after');
  const path = join(dataDir, 'chat', ...readdirSync(join(dataDir, 'chat')));
  expect(line.text).toContain(path);
  expect(readFileSync(path, 'utf8')).toMatch(/^\S+Z say \*{11}\ufffd\[2J\n$/);
});
