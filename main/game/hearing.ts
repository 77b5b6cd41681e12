// The server's messages that become lines of chat.

import type { ChatLine } from '../../shared/ipc/chat.ts';
import { CHAT_TYPE, type ServerMessage } from '../protocol/index.ts';
import { errorLine } from './error-words/index.ts';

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
    case 'PlayerKilled':
      // The victim and the killer are each sent a notice of their own as well.
      if (fields.victim === player || fields.killer === player) return undefined;
      return { channel: 'system', text: fields.text.trimEnd() };
    case 'VictimNotification':
    case 'KillerNotification':
    case 'CommunicationTransientString':
      return { channel: 'system', text: fields.text.trimEnd() };
    case 'PopupString':
      return { channel: 'notice', text: fields.text.trimEnd() };
    case 'UseDone':
    case 'WeenieError':
      return errorLine(fields.error);
    case 'WeenieErrorWithString':
      return errorLine(fields.error, fields.text);
    default:
      return undefined;
  }
}
