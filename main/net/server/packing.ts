// How ACE lays one queue's messages into packets. Clients must cope with the order that results.

import {
  FRAGMENT_HEADER_BYTES,
  MAX_FRAGMENT_BODY_BYTES,
  PACKET_ROOM_BYTES,
  type Fragment,
  wireSize,
} from '../fragments.ts';

/** The one queue on which a message that does not fit holds back those after it. */
export const UI_QUEUE = 9;

const isTail = ({ index, count }: Fragment) => count > 1 && index === count - 1;

/** Takes from `unsent` the fragment that ACE would put into `roomBytes`: the tail for choice. */
function takeFitting(unsent: Fragment[], roomBytes: number): Fragment | undefined {
  const [first] = unsent;
  const last = unsent.at(-1);
  if (!first || !last) return undefined;
  // ACE reckons a full tail as empty, which is how a datagram comes to pass 484 bytes.
  const tailBytes = FRAGMENT_HEADER_BYTES + (last.body.length % MAX_FRAGMENT_BODY_BYTES);
  if (isTail(last) && tailBytes <= roomBytes) return unsent.pop();
  return wireSize(first) <= roomBytes ? unsent.shift() : undefined;
}

/** Whether what is left of a message is too much to share a packet. Only a tail is ever short. */
function fillsPacket(unsent: readonly Fragment[]): boolean {
  const [first, second] = unsent;
  return (first?.body.length ?? 0) + (second?.body.length ?? 0) >= PACKET_ROOM_BYTES;
}

/** The fragments of each packet, from the fragments of each message. Empties its input. */
export function packMessages(messages: Fragment[][], queue: number): Fragment[][] {
  const packets: Fragment[][] = [];
  const waiting = new Set(messages);
  for (const oldest of messages) {
    while (oldest.length > 0) {
      if (fillsPacket(oldest)) {
        packets.push(oldest.splice(0, 1));
        continue;
      }
      const packet: Fragment[] = [];
      let roomBytes = PACKET_ROOM_BYTES;
      for (const unsent of waiting) {
        const fragment = takeFitting(unsent, roomBytes);
        if (fragment) {
          packet.push(fragment);
          roomBytes -= wireSize(fragment);
        } else if (queue === UI_QUEUE) break;
        if (unsent.length === 0) waiting.delete(unsent);
      }
      packets.push(packet);
    }
    waiting.delete(oldest);
  }
  return packets;
}
