// Keeps passwords out of what is recorded: the login's, those typed into a server's commands, and
// any chat that repeats one. Only chat is touched, so a replay still gives the same receipts.

import { encodeWindows1252 } from '../../../shared/codec/text.ts';
import { passwordsIn } from '../../../shared/typed-passwords.ts';
import type { Fragment } from '../../net/fragments.ts';
import { decodePacket, encodePacket, Flag, hasFlag } from '../../net/packet.ts';
import { GAME_ACTION, GAME_EVENT, QUEUE } from '../../protocol/layout.ts';
import { SERVER_LAYOUTS } from '../../protocol/tables.ts';

/** Anything shorter turns up in ordinary words, where masking it would give it away. */
const MIN_ECHO_BYTES = 4;
const MAX_SECRETS = 64;
const ASTERISK = 0x2a;

/** Emotes, speech, the server's own lines, and chat rooms. */
const CHAT_OPCODES = [0x01e0, 0x01e2, 0x02bb, 0x02bc, 0xf7e0, 0xf7de];
/** The game events that can repeat what a player has typed. */
const WORDY_EVENTS = [
  'PopupString',
  'ChannelBroadcast',
  'WeenieErrorWithString',
  'Tell',
  'CommunicationTransientString',
  'CharacterConfirmationRequest',
  'FellowshipFullUpdate',
  'AllegianceUpdate',
  'AllegianceInfoResponse',
  'IdentifyObjectResponse',
  'BookDataResponse',
  'BookPageDataResponse',
  'GetInscriptionResponse',
] as const;
const WORDY_TYPES = WORDY_EVENTS.map((name) => SERVER_LAYOUTS[name].type);
const EVENT_TYPE_AT = 12;

const stars = (text: string) => '*'.repeat(text.length);
const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

function beginsChat(body: Buffer): boolean {
  if (body.length < 4) return false;
  const opcode = body.readUInt32LE(0);
  // A replay reads none of what the client sent, so any action can be masked.
  if (opcode !== GAME_EVENT) return opcode === GAME_ACTION || CHAT_OPCODES.includes(opcode);
  return body.length >= EVENT_TYPE_AT + 4 && WORDY_TYPES.includes(body.readUInt32LE(EVENT_TYPE_AT));
}

/** A later fragment does not say what it is part of, but objects come on a queue of their own. */
function mayBeChat({ index, body, queue }: Fragment): boolean {
  return index === 0 ? beginsChat(asBuffer(body)) : queue !== QUEUE.world;
}

/** A secret can lie across two fragments, so a piece of one at either end is masked too. */
function maskIn(body: Buffer, secret: Buffer, { index, count }: Fragment): void {
  for (let at = body.indexOf(secret); at >= 0; at = body.indexOf(secret, at + 1)) {
    body.fill(ASTERISK, at, at + secret.length);
  }
  for (let size = Math.min(secret.length - 1, body.length); size >= MIN_ECHO_BYTES; size--) {
    const [head, tail] = [body.subarray(0, size), body.subarray(-size)];
    if (index > 0 && head.equals(secret.subarray(-size))) head.fill(ASTERISK);
    if (index < count - 1 && tail.equals(secret.subarray(0, size))) tail.fill(ASTERISK);
  }
}

type EffectOf = (line: string) => string | undefined;

export class Secrets {
  /** As typed, and as the wire spells it. */
  readonly #known = new Map<string, readonly Buffer[]>();
  /** The first and last four bytes of each spelling, with which most datagrams are ruled out. */
  #ends: Buffer[] = [];
  readonly #password: string;
  readonly #effectOf: EffectOf;

  /** `effectOf` is that of the present `Play`, if there is one. */
  constructor(password: string, effectOf: EffectOf = () => undefined) {
    this.#effectOf = effectOf;
    this.#password = password;
    this.#add(password);
  }

  /** Learns any password in a typed line. Call it before the line is sent. */
  learn(line: string): void {
    const given = passwordsIn(line);
    if (given === undefined) return;
    // The whole comes first, since it may be made of words that are too short to look for.
    this.#add(line.trim().slice(-Math.max(given.length, MIN_ECHO_BYTES)));
    for (const word of given.split(/[\s"]+/)) this.#add(word);
  }

  /** Where masking would change what the line does in the world, only that part of it is kept. */
  maskLine(line: string): string {
    const given = passwordsIn(line) ?? '';
    const masked = this.maskText(
      given ? line.trimEnd().slice(0, -given.length) + stars(given) : line,
    );
    const effect = masked === line ? undefined : this.#effectOf(line);
    return effect === undefined || effect === this.#effectOf(masked) ? masked : effect;
  }

  maskText(text: string): string {
    return [...this.#known.keys()].reduce((masked, each) => masked.replaceAll(each, stars), text);
  }

  /** The same datagram, or a copy with its chat masked and its checksum made good. */
  maskDatagram(datagram: Uint8Array): Uint8Array {
    const bytes = asBuffer(datagram);
    if (!this.#ends.some((end) => bytes.includes(end))) return datagram;
    const received = decodePacket(new Uint8Array(datagram));
    const keyed = received && hasFlag(received.packet, Flag.keyed);
    // The client drops such a datagram unread, as it does an empty one.
    if (!received || (!keyed && received.key !== 0)) return new Uint8Array();
    for (const fragment of received.packet.fragments) {
      if (!mayBeChat(fragment)) continue;
      for (const secret of [...this.#known.values()].flat()) {
        maskIn(asBuffer(fragment.body), secret, fragment);
      }
    }
    return encodePacket(received.packet, keyed ? received.key : undefined);
  }

  #add(secret: string): void {
    if (secret.length < MIN_ECHO_BYTES) return;
    if (this.#known.size >= MAX_SECRETS) {
      this.#known.delete(this.#known.keys().find((known) => known !== this.#password) ?? '');
    }
    this.#known.set(secret, [asBuffer(encodeWindows1252(secret)), Buffer.from(secret, 'utf16le')]);
    this.#ends = [...this.#known.values()]
      .flat()
      .flatMap((bytes) => [bytes.subarray(0, MIN_ECHO_BYTES), bytes.subarray(-MIN_ECHO_BYTES)]);
  }
}
