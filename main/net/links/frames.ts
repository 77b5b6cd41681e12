// The community's WebSocket framing: each binary message is a big-endian port, then a datagram.

/** A message to this port is the will: datagrams that the far side delivers if the socket closes. */
export const WILL_PORT = 0;
/** Room for a will of many datagrams. */
export const MAX_FRAME_BYTES = 16 * 1024;

export interface Frame {
  readonly port: number;
  readonly bytes: Uint8Array;
}

export function encodeFrame({ port, bytes }: Frame): Buffer {
  const message = Buffer.alloc(2 + bytes.length);
  message.writeUInt16BE(port);
  message.set(bytes, 2);
  return message;
}

/** Undefined for a text message or a short one, which the framing says to ignore. */
export function decodeFrame(message: unknown, isBinary: boolean): Frame | undefined {
  if (!isBinary || !Buffer.isBuffer(message) || message.length < 2) return undefined;
  return { port: message.readUInt16BE(), bytes: new Uint8Array(message.subarray(2)) };
}

export function encodeWill(frames: readonly Frame[]): Buffer {
  const entries = frames.map((frame) => {
    const length = Buffer.alloc(2);
    length.writeUInt16BE(frame.bytes.length);
    return Buffer.concat([length, encodeFrame(frame)]);
  });
  return encodeFrame({ port: WILL_PORT, bytes: Buffer.concat(entries) });
}

/** A last entry that claims more bytes than follow is dropped. */
export function decodeWill(body: Uint8Array): Frame[] {
  const view = new DataView(body.buffer, body.byteOffset, body.byteLength);
  const frames: Frame[] = [];
  for (let at = 0; at + 4 <= body.length;) {
    const end = at + 4 + view.getUint16(at);
    if (end > body.length) break;
    frames.push({ port: view.getUint16(at + 2), bytes: body.subarray(at + 4, end) });
    at = end;
  }
  return frames;
}
