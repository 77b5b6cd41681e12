// The server's messages that become lines of chat.

import { GROUP_NAMES, type Channel, type ChatLine, type Group } from '../../shared/ipc/chat.ts';
import { isPlayerGuid } from '../../shared/player-guid.ts';
import {
  CHANNEL,
  CHAT_TYPE,
  ROOM_TYPE,
  STAFF_CHANNEL,
  WEENIE_ERROR,
  type ServerFields,
  type ServerMessage,
} from '../protocol/index.ts';
import { errorLine } from './error-words/index.ts';

const BY_CHAT_TYPE: Readonly<Record<number, Channel>> = {
  [CHAT_TYPE.speech]: 'speech',
  [CHAT_TYPE.tell]: 'tell',
  [CHAT_TYPE.outgoingTell]: 'tell',
  [CHAT_TYPE.adminTell]: 'tell',
  [CHAT_TYPE.combat]: 'combat',
  [CHAT_TYPE.combatSelf]: 'attack',
  [CHAT_TYPE.combatEnemy]: 'defence',
  [CHAT_TYPE.magic]: 'magic',
  [CHAT_TYPE.spellcasting]: 'incantation',
  [CHAT_TYPE.channel]: 'group',
  [CHAT_TYPE.channelSend]: 'group',
  [CHAT_TYPE.social]: 'allegiance',
  [CHAT_TYPE.socialSend]: 'allegiance',
  [CHAT_TYPE.allegiance]: 'allegiance',
  [CHAT_TYPE.fellowship]: 'fellowship',
  [CHAT_TYPE.emote]: 'emote',
  [CHAT_TYPE.advancement]: 'advancement',
  [CHAT_TYPE.appraisal]: 'appraisal',
  [CHAT_TYPE.worldBroadcast]: 'announcement',
  [CHAT_TYPE.recall]: 'recall',
  [CHAT_TYPE.craft]: 'craft',
  [CHAT_TYPE.salvaging]: 'craft',
};

/** A channel is named for those who hear it, so the speaker is something else to them. */
const BY_CHANNEL: Readonly<Record<number, readonly [Group, standing?: string]>> = {
  [CHANNEL.fellowship]: ['fellowship'],
  [CHANNEL.fellowshipBroadcast]: ['fellowship'],
  [CHANNEL.allegianceBroadcast]: ['allegiance'],
  [CHANNEL.coVassals]: ['co-vassals'],
  [CHANNEL.vassals]: ['vassals', 'Your patron '],
  [CHANNEL.patron]: ['patron', 'Your vassal '],
  [CHANNEL.monarch]: ['monarch', 'Your follower '],
};

const STAFF_NAMES = new Map<number, string>(
  Object.entries(STAFF_CHANNEL).map(([name, id]) => [id, name]),
);

/** A server ends its news of one player killing another with this, for those who would not hear it. */
export const PK_DEATH_MARK = /\s*\[PKDe\]$/;

/** ACE sends these straight after a line of its own that says the same. */
const REPEATED_ERRORS: readonly number[] = [
  WEENIE_ERROR.alreadySworn,
  WEENIE_ERROR.oathIgnored,
  WEENIE_ERROR.fellowshipIgnored,
  WEENIE_ERROR.fellowshipDeclined,
];

/** Retail's link that starts a tell. */
const TELL_LINK = /<Tell:[^<>]{0,200}>([^<>]{1,100})<\\Tell>/g;

/** ACE marks the name of an Olthoi player with a last character that is no part of it. */
export function speakerName(senderName: string): string {
  return senderName.replace(/[\^&]$/, '');
}

/** No player may start a new line, and so make it seem that someone else has spoken. */
const oneLine = (text: string) => text.replace(/[\n\v\f\r\u0085\u2028\u2029]/g, ' ');

function naming(channel: Channel, before: string, sender: string, after: string, isPlayer = true) {
  const [name, from] = [oneLine(speakerName(sender)), before.length];
  const line: ChatLine = { channel, text: before + name + oneLine(after) };
  return isPlayer ? { ...line, speaker: { name, from, to: from + name.length } } : line;
}

/** `sender` is empty for the player's own words. */
function groupLine(channel: Channel, label: string, sender: string, text: string, standing = '') {
  return sender
    ? naming(channel, `[${label}] ${standing}`, sender, ` says, "${text}"`)
    : { channel, text: `[${label}] You say, "${oneLine(text)}"` };
}

function channelLine({ channel, senderName, text }: ServerFields<'ChannelBroadcast'>): ChatLine {
  const [group, standing] = BY_CHANNEL[channel] ?? [];
  const label = group ? GROUP_NAMES[group] : (STAFF_NAMES.get(channel) ?? 'Channel');
  if (channel === CHANNEL.fellowshipBroadcast) return serverLine('fellowship', text);
  return groupLine(group ?? 'group', label, senderName, text, standing);
}

function roomOf(roomType: number): Group {
  const rooms = Object.keys(ROOM_TYPE) as (keyof typeof ROOM_TYPE)[];
  return rooms.findLast((room) => ROOM_TYPE[room] <= roomType) ?? 'general';
}

/** A link goes to the name that it shows, whatever it says within. */
function serverLine(channel: Channel, marked: string): ChatLine {
  const [link] = marked.matchAll(TELL_LINK);
  const text = marked.replace(TELL_LINK, '$1').trimEnd();
  if (!link) return { channel, text };
  const [[, name = ''], from] = [link, link.index];
  return { channel, text, speaker: { name, from, to: from + name.length } };
}

function tellEcho(text: string): ChatLine {
  const [, before, name, after = ''] = /^(You tell )([^,]+)(, ".*)$/s.exec(text.trimEnd()) ?? [];
  return before && name ? naming('tell', before, name, after) : serverLine('tell', text);
}

export function lineHeard({ name, fields }: ServerMessage, player: number): ChatLine | undefined {
  const isOther = (guid: number) => guid !== player && isPlayerGuid(guid);
  switch (name) {
    case 'HearSpeech':
    case 'HearRangedSpeech': {
      const { sender, senderName, text, chatType } = fields;
      const channel = chatType === CHAT_TYPE.spellcasting ? 'incantation' : 'speech';
      const line =
        sender === player
          ? ({ channel, text: `You say, "${oneLine(text)}"` } as const)
          : naming(channel, '', senderName, ` says, "${text}"`, isOther(sender));
      return { ...line, speech: { guid: sender, words: text } };
    }
    case 'Tell': {
      const { sender, senderName, text } = fields;
      if (sender === player) return { channel: 'tell', text: `You think, "${oneLine(text)}"` };
      return isPlayerGuid(sender)
        ? naming('tell', '', senderName, ` tells you, "${text}"`)
        : serverLine('tell', `${senderName} tells you, "${text}"`);
    }
    case 'EmoteText':
    case 'SoulEmote': {
      const gap = /^['\u2019]s\b/.test(fields.text) ? '' : ' ';
      return naming('emote', '', fields.senderName, gap + fields.text, isOther(fields.sender));
    }
    case 'ChannelBroadcast':
      return channelLine(fields);
    case 'TurbineChat': {
      if (fields.kind !== 'line') return undefined;
      const { roomType, sender, senderName, text } = fields.line;
      const room = roomOf(roomType);
      return groupLine(room, GROUP_NAMES[room], sender === player ? '' : senderName, text);
    }
    case 'ServerMessage':
      if (fields.chatType === CHAT_TYPE.outgoingTell) return tellEcho(fields.text);
      return serverLine(
        BY_CHAT_TYPE[fields.chatType] ?? 'system',
        fields.text.replace(PK_DEATH_MARK, ''),
      );
    case 'PlayerKilled':
      // The victim and the killer are each sent a notice of their own as well.
      if (fields.victim === player || fields.killer === player) return undefined;
      return serverLine('combat', fields.text);
    case 'VictimNotification':
    case 'KillerNotification':
      return serverLine('combat', fields.text);
    case 'CommunicationTransientString':
      return serverLine('system', fields.text);
    case 'PopupString':
      return serverLine('notice', fields.text);
    case 'ChannelIndex':
      return serverLine(
        'group',
        `Channels: ${[...new Set(fields.channelsByRole.flat())].join(', ') || 'none'}.`,
      );
    case 'ChannelList':
      return serverLine('group', `Listening: ${fields.names.join(', ') || 'nobody'}.`);
    case 'QueryAgeResponse':
      return serverLine('system', `Time played: ${fields.age || 'none'}.`);
    case 'UseDone':
    case 'WeenieError':
      return errorLine(fields.error);
    case 'WeenieErrorWithString':
      return errorLine(fields.error, oneLine(fields.text));
    default:
      return undefined;
  }
}

/** Whether a message only says again what the one before it did. */
export function repeats({ name, fields }: ServerMessage, before?: ServerMessage): boolean {
  if (name === 'WeenieError') {
    return before?.name === 'ServerMessage' && REPEATED_ERRORS.includes(fields.error);
  }
  // ACE sends some lines twice, once for the chat box and once for the top of the screen.
  return (
    name === 'ServerMessage' &&
    before?.name === 'CommunicationTransientString' &&
    before.fields.text === fields.text
  );
}
