import { hex } from '../../shared/hex.ts';
import type { Decoded, ServerMessage } from '../protocol/index.ts';
import type { Trace } from '../world/trace.ts';

const code = (value: number | undefined) => (value === undefined ? undefined : hex(value, 4));

/** For a message that nothing acted on. Its contents are left out, since they may be chat. */
export function traceUnhandled(trace: Trace, decoded: Decoded<ServerMessage>, bytes: number): void {
  const message = decoded.kind === 'message' ? decoded.message : undefined;
  const fields = message?.fields;
  const guid = fields && 'guid' in fields ? fields.guid : undefined;
  trace.at(
    'opcode',
    guid,
  )?.({
    opcode: code(decoded.opcode),
    type: code(decoded.type),
    why: message ? 'unhandled' : decoded.kind,
    name: decoded.kind === 'malformed' ? decoded.name : message?.name,
    error: decoded.kind === 'malformed' ? decoded.error : undefined,
    bytes,
  });
}
