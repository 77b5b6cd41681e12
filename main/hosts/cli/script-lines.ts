// A script's lines, from text as editors and shells really save it.

import { decodeWindows1252 } from '../../../shared/codec/text.ts';
import { UserError } from '../../../shared/errors.ts';

/** Far longer than a line of chat can be. */
const MAX_LINE_BYTES = 65_536;

/** Bytes are held as a binary string until their line is whole and its encoding can be judged. */
function decodeLine(binary: string): string {
  const bytes = Buffer.from(binary, 'latin1');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** Turns UTF-16, which Windows PowerShell writes and marks as such, into UTF-8. */
async function* narrowed(input: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let first = true;
  let wide: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of input) {
    if (first && chunk[0] === 0xff) wide = new TextDecoder('utf-16le');
    if (first && chunk[0] === 0xfe) wide = new TextDecoder('utf-16be');
    first = false;
    yield wide ? Buffer.from(wide.decode(chunk, { stream: true })) : Buffer.from(chunk);
  }
}

/** Takes UTF-8, marked UTF-16 or Windows-1252, with any line ending. Blank lines are left out. */
export async function* scriptLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of narrowed(input)) {
    const lines = (unfinished + chunk.toString('latin1')).split(/[\r\n]/);
    unfinished = lines.pop() ?? '';
    yield* lines.filter(Boolean).map(decodeLine);
    if (unfinished.length > MAX_LINE_BYTES) {
      throw new UserError(`The script has a line of over ${MAX_LINE_BYTES} bytes.`);
    }
  }
  if (unfinished) yield decodeLine(unfinished);
}
