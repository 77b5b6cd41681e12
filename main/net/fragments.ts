// Messages travel as numbered fragments of at most 448 bytes.

import { bytes, struct, u16, u32, type Codec } from '../../shared/codec/index.ts';

export const FRAGMENT_HEADER_BYTES = 16;
export const MAX_FRAGMENT_BODY_BYTES = 448;
/** The room for fragments in one packet. */
export const PACKET_ROOM_BYTES = FRAGMENT_HEADER_BYTES + MAX_FRAGMENT_BODY_BYTES;
export const FIRST_SERVER_MESSAGE = 0;
export const FIRST_CLIENT_MESSAGE = 1;

export interface Fragment {
  /** The number of the message that this is part of. */
  readonly message: number;
  readonly id: number;
  readonly count: number;
  readonly index: number;
  readonly queue: number;
  readonly body: Uint8Array;
}

const stored = struct({
  message: u32,
  id: u32,
  count: u16,
  size: u16,
  index: u16,
  queue: u16,
}).using(({ size }) => ({ body: bytes(size - FRAGMENT_HEADER_BYTES) }));

export const wireSize = (fragment: Fragment) => FRAGMENT_HEADER_BYTES + fragment.body.length;

export const fragmentCodec: Codec<Fragment> = {
  read(reader) {
    const fragment = stored.read(reader);
    if (fragment.size > PACKET_ROOM_BYTES) reader.fail('a fragment is too long');
    if (fragment.index >= fragment.count) reader.fail('a fragment lies outside its message');
    return fragment;
  },
  write: (writer, fragment) => stored.write(writer, { ...fragment, size: wireSize(fragment) }),
};

export function splitMessage(
  whole: Uint8Array,
  label: Pick<Fragment, 'message' | 'id' | 'queue'>,
): Fragment[] {
  const count = Math.max(1, Math.ceil(whole.length / MAX_FRAGMENT_BODY_BYTES));
  return Array.from({ length: count }, (_, index) => {
    const start = index * MAX_FRAGMENT_BODY_BYTES;
    return { ...label, count, index, body: whole.subarray(start, start + MAX_FRAGMENT_BODY_BYTES) };
  });
}
