// Telling from its contents which way a packet went, since a server can be on any port and a
// capture can begin after the handshake.

import type { Packet } from '../packet.ts';
import { viewOf } from './frame.ts';

export type Direction = 'c2s' | 's2c';

/** Game actions, entering the world, making and restoring characters, and the DAT check. */
const CLIENT_OPCODES = [0xf7b1, 0xf7c8, 0xf657, 0xf656, 0xf7d9, 0xf7e6, 0xf7e3, 0xf6ea];
/** Logging off, deleting a character, chat channels, the DAT check's end, and two admin queries. */
const TWO_WAY_OPCODES = [0xf653, 0xf655, 0xf7de, 0xf7ea, 0xf7cc, 0xf7cd];

/** Undefined when either side could have sent it. */
export function directionOf(packet: Packet): Direction | undefined {
  if (packet.connectRequest) return 's2c';
  const { loginRequest, worldLoginRequest, connectResponse, command } = packet;
  if ((loginRequest ?? worldLoginRequest ?? connectResponse ?? command) !== undefined) return 'c2s';
  for (const { index, body } of packet.fragments) {
    if (index !== 0 || body.length < 4) continue;
    const opcode = viewOf(body).getUint32(0, true);
    if (!TWO_WAY_OPCODES.includes(opcode)) return CLIENT_OPCODES.includes(opcode) ? 'c2s' : 's2c';
  }
  if (packet.echoResponse) return 's2c';
  return packet.echoRequest === undefined ? undefined : 'c2s';
}
