// The server's messages that become lines of chat.

import { hex } from '../../shared/hex.ts';
import type { ChatLine } from '../../shared/ipc/views.ts';
import { CHAT_TYPE, type ServerMessage } from '../protocol/index.ts';

const STATUS = { joined: 0x51b, left: 0x51c, roomsOpen: 0x51d, notOnline: 0x52b } as const;

function describeStatus(code: number, subject = ''): ChatLine | undefined {
  switch (code) {
    case 0:
    case STATUS.roomsOpen:
      return undefined;
    case STATUS.joined:
      return { channel: 'system', text: `You joined the ${subject} channel.` };
    case STATUS.left:
      return { channel: 'system', text: `You left the ${subject} channel.` };
    case STATUS.notOnline:
      return { channel: 'problem', text: 'Nobody of that name is online.' };
    default:
      return { channel: 'problem', text: `The server answered ${hex(code, 4)}. ${subject}`.trim() };
  }
}

export function lineHeard({ name, fields }: ServerMessage, player: number): ChatLine | undefined {
  switch (name) {
    case 'HearSpeech':
    case 'HearRangedSpeech': {
      const speaker = fields.sender === player ? 'You say' : `${fields.senderName} says`;
      const speech = { guid: fields.sender, words: fields.text };
      return { channel: 'speech', text: `${speaker}, "${fields.text}"`, speech };
    }
    case 'Tell': {
      const speaker = fields.sender === player ? 'You think' : `${fields.senderName} tells you`;
      return { channel: 'tell', text: `${speaker}, "${fields.text}"` };
    }
    case 'EmoteText':
    case 'SoulEmote':
      return { channel: 'emote', text: `${fields.senderName} ${fields.text}` };
    case 'ChannelBroadcast': {
      const speaker = fields.senderName ? `${fields.senderName} says` : 'You say';
      return { channel: 'group', text: `${speaker} on a channel, "${fields.text}"` };
    }
    case 'ServerMessage': {
      const channel = fields.chatType === CHAT_TYPE.outgoingTell ? 'tell' : 'system';
      return { channel, text: fields.text.trimEnd() };
    }
    case 'PopupString':
    case 'CommunicationTransientString':
      return { channel: 'system', text: fields.text.trimEnd() };
    case 'UseDone':
    case 'WeenieError':
      return describeStatus(fields.error);
    case 'WeenieErrorWithString':
      return describeStatus(fields.error, fields.text);
    default:
      return undefined;
  }
}
