// The server's messages that become lines of chat.

import { hex } from '../../shared/hex.ts';
import type { ChatLine } from '../../shared/ipc/chat.ts';
import { CHAT_TYPE, WEENIE_ERROR, type ServerMessage } from '../protocol/index.ts';

const PROBLEMS: ReadonlyMap<number, string> = new Map([
  [WEENIE_ERROR.tooBusy, 'You are too busy to do that.'],
  [WEENIE_ERROR.movedTooFar, 'You moved too far away.'],
  [WEENIE_ERROR.teleportedTooRecently, 'You have only just come through a portal. Wait a moment.'],
  [WEENIE_ERROR.notOnline, 'Nobody of that name is online.'],
  [WEENIE_ERROR.recallsDisabled, 'You cannot recall until you have finished your training.'],
]);

function describeStatus(code: number, subject = ''): ChatLine | undefined {
  switch (code) {
    case 0:
    case WEENIE_ERROR.chatRoomsOpen:
    case WEENIE_ERROR.teleported:
      return undefined;
    case WEENIE_ERROR.joinedChannel:
      return { channel: 'system', text: `You joined the ${subject} channel.` };
    case WEENIE_ERROR.leftChannel:
      return { channel: 'system', text: `You left the ${subject} channel.` };
    case WEENIE_ERROR.killedYourself:
      return { channel: 'system', text: 'You died by your own hand.' };
    default: {
      const text = PROBLEMS.get(code) ?? `The server answered ${hex(code, 4)}. ${subject}`.trim();
      return { channel: 'problem', text };
    }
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
    case 'PlayerKilled':
      // The victim and the killer are each sent a notice of their own as well.
      if (fields.victim === player || fields.killer === player) return undefined;
      return { channel: 'system', text: fields.text.trimEnd() };
    case 'VictimNotification':
    case 'KillerNotification':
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
