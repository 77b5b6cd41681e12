/** One of the server's two ports, as an offset from the first, P. */
export type PortOffset = 0 | 1;

export interface Datagram {
  readonly port: PortOffset;
  readonly bytes: Uint8Array;
}

/** ACE reads no more than this of a datagram, and has never been seen to send more. */
export const MAX_DATAGRAM_BYTES = 1024;
