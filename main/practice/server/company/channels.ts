// Talk among many: the channels of a fellowship and an allegiance, and the chat rooms.

import { CHARACTER_OPTIONS } from '../../../../shared/character-options.ts';
import {
  CHANNEL,
  CHAT_TYPE,
  ROOM_FOUND_BY,
  ROOM_TYPE,
  WEENIE_ERROR,
  type ClientFields,
} from '../../../protocol/index.ts';
import { Players, type Player } from '../player.ts';
import type { Service } from '../service.ts';
import { Fellowships } from './fellowships.ts';
import { clipped, onlineAs, type Someone } from './folk.ts';
import { Lineage } from './lineage.ts';
import { hears } from './squelches.ts';

const ROOMS = [
  { type: ROOM_TYPE.allegiance, name: 'Allegiance', option: 'hearAllegiance' },
  { type: ROOM_TYPE.general, name: 'General', option: 'hearGeneral' },
  { type: ROOM_TYPE.trade, name: 'Trade', option: 'hearTrade' },
  { type: ROOM_TYPE.lfg, name: 'LFG', option: 'hearLfg' },
  { type: ROOM_TYPE.roleplay, name: 'Roleplay', option: 'hearRoleplay' },
] as const;

type Room = (typeof ROOMS)[number];

/** An allegiance's room has its monarch's guid, and every other has its type for an id. */
function announce(player: Player, { name }: Room, joined: boolean): void {
  const { general, trade, lfg: lookingForGroup, roleplay, olthoi } = ROOM_TYPE;
  const societies = { society: 0, celestialHand: 7, eldrytchWeb: 8, radiantBlood: 9 };
  const allegiance = player.actor.monarch ?? 0;
  player.status(joined ? WEENIE_ERROR.joinedChannel : WEENIE_ERROR.leftChannel, name);
  player.reply({
    name: 'SetTurbineChatChannels',
    fields: { allegiance, general, trade, lookingForGroup, roleplay, olthoi, ...societies },
  });
}

export function joinAllegianceRoom(player: Player): void {
  if (player.sheet.hasOption('hearAllegiance')) announce(player, ROOMS[0], true);
}

/** Those whom a channel reaches besides the speaker, or the code of the refusal. */
function audienceOf(player: Player, channel: number): readonly Someone[] | number {
  if (channel === CHANNEL.fellowship) {
    return player.zone.one(Fellowships).of(player)?.fellows ?? WEENIE_ERROR.noFellowship;
  }
  const [lineage, { character }] = [new Lineage(player.roster), player];
  const [patron, vassals] = [lineage.patronOf(character), lineage.vassalsOf(character)];
  if (!patron && vassals.length === 0) return WEENIE_ERROR.noAllegiance;
  switch (channel) {
    case CHANNEL.vassals:
      return vassals.length > 0 ? vassals : WEENIE_ERROR.channelClosed;
    case CHANNEL.patron:
      return patron ? [patron] : WEENIE_ERROR.channelClosed;
    case CHANNEL.coVassals:
      return patron ? [patron, ...lineage.vassalsOf(patron)] : WEENIE_ERROR.channelClosed;
    case CHANNEL.monarch:
      return [lineage.headOf(character)];
    case CHANNEL.allegianceBroadcast:
      return patron ? WEENIE_ERROR.noAuthority : lineage.followersOf(character);
    default:
      return WEENIE_ERROR.channelClosed;
  }
}

function speakOnChannel(player: Player, { channel, text }: ClientFields<'ChatChannel'>): void {
  const audience = audienceOf(player, channel);
  if (typeof audience === 'number') return player.status(audience);
  const chatType = channel === CHANNEL.fellowship ? CHAT_TYPE.fellowship : CHAT_TYPE.allegiance;
  const send = (to: Player, senderName: string, on = channel) =>
    to.reply({
      name: 'ChannelBroadcast',
      fields: { channel: on, senderName, text: clipped(text) },
    });
  for (const one of audience) {
    const hearer = onlineAs(player.zone, one);
    if (!hearer || hearer === player || !hears(hearer, player, chatType)) continue;
    const isPatron = channel === CHANNEL.coVassals && one === audience[0];
    send(hearer, player.name, isPatron ? CHANNEL.patron : channel);
  }
  send(player, channel === CHANNEL.allegianceBroadcast ? player.name : '');
}

function speakInRoom(player: Player, { method, line }: ClientFields<'TurbineChat'>): void {
  const byId = line.room > ROOM_TYPE.olthoi ? ROOM_TYPE.allegiance : line.room;
  const room = ROOMS.find(
    ({ type }) => type === (method === ROOM_FOUND_BY.id ? byId : line.roomType),
  );
  const { monarch } = player.actor;
  const isAllegiance = room?.type === ROOM_TYPE.allegiance;
  if (!room || (isAllegiance && !monarch)) return;
  const chatType = isAllegiance ? CHAT_TYPE.allegiance : CHAT_TYPE.allChannels;
  const said = {
    room: isAllegiance ? (monarch ?? 0) : room.type,
    roomType: room.type,
    sender: player.guid,
    senderName: player.name,
    text: clipped(line.text),
  };
  for (const hearer of player.zone.one(Players).all) {
    const belongs = !isAllegiance || hearer.actor.monarch === monarch;
    if (!belongs || !hearer.sheet.hasOption(room.option) || !hears(hearer, player, chatType))
      continue;
    const fields = { kind: 'line', method: ROOM_FOUND_BY.type, line: said } as const;
    hearer.reply({ name: 'TurbineChat', fields });
  }
  const receipt = { context: line.context, result: 0 };
  player.reply({
    name: 'TurbineChat',
    fields: { kind: 'receipt', method: ROOM_FOUND_BY.type, receipt },
  });
}

export function channels(player: Player): Service {
  const open = () =>
    ROOMS.filter(({ type }) => type !== ROOM_TYPE.allegiance || player.actor.monarch);
  return {
    enter() {
      player.status(WEENIE_ERROR.chatRoomsOpen);
      for (const room of open())
        if (player.sheet.hasOption(room.option)) announce(player, room, true);
    },
    handlers: {
      ChatChannel: (fields) => speakOnChannel(player, fields),
      TurbineChat: (fields) => speakInRoom(player, fields),
      SetSingleCharacterOption({ option, on }) {
        const room = open().find((each) => each.option === CHARACTER_OPTIONS[option]);
        if (room) announce(player, room, on);
      },
    },
  };
}
