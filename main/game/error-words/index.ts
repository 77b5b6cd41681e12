// The server's error codes in words. Some are only news, and some say nothing to a player.

import { hex } from '../../../shared/hex.ts';
import type { ChatLine } from '../../../shared/ipc/chat.ts';
import { WEENIE_ERROR } from '../../protocol/index.ts';
import { COMPANY_NEWS, COMPANY_REFUSALS } from './company.ts';
import { DEED_NEWS, DEED_REFUSALS } from './deeds.ts';
import { PLACE_NEWS, PLACE_REFUSALS } from './places.ts';
import type { Sentences } from './sentences.ts';
import { THING_NEWS, THING_REFUSALS } from './things.ts';

const SILENT: readonly number[] = [
  0,
  WEENIE_ERROR.leftTheWorld,
  WEENIE_ERROR.teleported,
  WEENIE_ERROR.chatRoomsOpen,
  WEENIE_ERROR.craftFailedQuietly,
  WEENIE_ERROR.hooksFullQuietly,
];

/** The ranges of codes for faults within the server, about which a player can do nothing. */
const FAULTS = [
  [0x01, 0x22],
  [0x25, 0x25],
  [0x2c, 0x35],
  [0x43, 0x43],
  [0x4b, 0x4b],
  [0x3ea, 0x3ec],
  [0x440, 0x443],
] as const;

const NEWS: Sentences = { ...COMPANY_NEWS, ...DEED_NEWS, ...PLACE_NEWS, ...THING_NEWS };
const REFUSALS: Sentences = {
  ...COMPANY_REFUSALS,
  ...DEED_REFUSALS,
  ...PLACE_REFUSALS,
  ...THING_REFUSALS,
};

/** `subject` is the name or text that came with the code. There is none for success. */
export function describeError(code: number, subject = ''): string | undefined {
  if (SILENT.includes(code)) return undefined;
  const sentence = NEWS[code] ?? REFUSALS[code];
  if (sentence) {
    return sentence.replaceAll(
      '%',
      (_, at: number) => subject.trim() || (at === 0 ? 'That one' : 'that one'),
    );
  }
  return FAULTS.some(([first, last]) => code >= first && code <= last)
    ? `The server ran into a fault of its own (${hex(code, 4)}).`
    : `The server answered ${hex(code, 4)}. ${subject}`.trim();
}

export function errorLine(code: number, subject?: string): ChatLine | undefined {
  const text = describeError(code, subject);
  return text === undefined ? undefined : { channel: code in NEWS ? 'system' : 'problem', text };
}
