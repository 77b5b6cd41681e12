import { hex } from '../../../../shared/hex.ts';
import { Capture, type CapturedMessage } from '../../../net/capture/index.ts';
import { decodeClientMessage, decodeServerMessage } from '../../../protocol/index.ts';
import { jsonLine, notice, printable, printLine } from '../output.ts';

const ENDINGS = {
  'cut-short': 'is cut short; its last packet was left out',
  damaged: 'is damaged; nothing after the damage was read',
};

const code = (value: number | undefined) => (value === undefined ? undefined : hex(value, 4));

function describe({ direction, bytes, session, unixS }: CapturedMessage) {
  const decoded = direction === 's2c' ? decodeServerMessage(bytes) : decodeClientMessage(bytes);
  const head = {
    direction,
    opcode: code(decoded.opcode) ?? null,
    type: code(decoded.type),
    session,
    unixS,
  };
  switch (decoded.kind) {
    case 'message':
      return { ...head, name: decoded.message.name, fields: decoded.message.fields };
    case 'unknown':
      return { ...head, name: 'Unknown', error: 'no layout is known for this message' };
    case 'malformed':
      return { ...head, name: decoded.name ?? 'Unknown', error: decoded.error };
  }
}

function forPeople(row: ReturnType<typeof describe>, startS: number): string {
  const time = (row.unixS - startS).toFixed(3).padStart(9);
  const codes = [row.opcode, row.type].filter(Boolean).join('/').padEnd(13);
  const detail = 'error' in row ? `NOT DECODED: ${row.error}` : jsonLine(row.fields);
  return printable(`${time}  #${row.session} ${row.direction}  ${codes}  ${row.name}  ${detail}`);
}

/** A login request is no message, so neither it nor its password ever comes this far. */
export async function printCapture(path: string, json: boolean): Promise<void> {
  const capture = new Capture(path);
  let messages = 0;
  let undecoded = 0;
  let startS: number | undefined;
  for (const message of capture.messages()) {
    const row = describe(message);
    messages++;
    if ('error' in row) undecoded++;
    startS ??= message.unixS;
    await printLine(json ? jsonLine(row) : forPeople(row, startS));
  }

  const { datagrams, badChecksums, sessions, unverified, malformed, incomplete } = capture.counts;
  if (capture.ending !== 'complete') notice(`${path} ${ENDINGS[capture.ending]}.`);
  if (datagrams === 0) notice(`${path} holds no Asheron's Call traffic.`);
  if (malformed > 0) {
    notice(
      `${path} has clipped or malformed datagrams (${malformed}), whose messages are missing; capture with no snapshot length.`,
    );
  }
  const summary = { datagrams, badChecksums, messages, undecoded };
  const details = { sessions, unverified, malformed, incomplete };
  await printLine(
    json
      ? jsonLine({ summary, details })
      : [
          `Sessions:  ${sessions}`,
          `Datagrams: ${datagrams} (${badChecksums} with a bad checksum, ${unverified} with no known key, ${malformed} malformed)`,
          `Messages:  ${messages} (${undecoded} not decoded), and ${incomplete} incomplete`,
        ].join('\n'),
  );
}
